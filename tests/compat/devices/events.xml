<?xml version="1.0" encoding="utf-8"?>
<!-- SPDX-License-Identifier: Apache-2.0 -->
<!-- Events and the cores that have them. docs/side-files.md describes the format. -->
<extension>
  <!-- The architecture's common events, which any PMUv3 may implement. -->
  <events common="true">
    <event number="0x00" name="SW_INCR">Writes to PMSWINC_EL0 that name this counter.</event>
    <event number="0x01" name="L1I_CACHE_REFILL">Lines brought into the L1 instruction cache.</event>
    <event number="0x02" name="L1I_TLB_REFILL">Entries brought into the L1 instruction TLB.</event>
    <event number="0x03" name="L1D_CACHE_REFILL">Lines brought into the L1 data cache.</event>
    <event number="0x04" name="L1D_CACHE">Accesses to the L1 data cache.</event>
    <event number="0x05" name="L1D_TLB_REFILL">Entries brought into the L1 data TLB.</event>
    <event number="0x06" name="LD_RETIRED">Retired loads.</event>
    <event number="0x07" name="ST_RETIRED">Retired stores.</event>
    <event number="0x08" name="INST_RETIRED">Retired instructions.</event>
    <event number="0x09" name="EXC_TAKEN">Exceptions that the core took.</event>
    <event number="0x0A" name="EXC_RETURN">Retired returns from an exception.</event>
    <event number="0x0B" name="CID_WRITE_RETIRED">Retired writes to CONTEXTIDR.</event>
    <event number="0x0C" name="PC_WRITE_RETIRED">Retired instructions that changed the program counter.</event>
    <event number="0x0D" name="BR_IMMED_RETIRED">Retired branches to an immediate target.</event>
    <event number="0x0E" name="BR_RETURN_RETIRED">Retired returns from a function.</event>
    <event number="0x0F" name="UNALIGNED_LDST_RETIRED">Retired loads and stores that were unaligned.</event>
    <event number="0x10" name="BR_MIS_PRED">Branches predicted wrongly or not at all, speculative ones included.</event>
    <event number="0x11" name="CPU_CYCLES">Cycles of the core's clock.</event>
    <event number="0x12" name="BR_PRED">Branches open to prediction, speculative ones included.</event>
    <event number="0x13" name="MEM_ACCESS">Reads and writes of data memory.</event>
    <event number="0x14" name="L1I_CACHE">Accesses to the L1 instruction cache.</event>
    <event number="0x15" name="L1D_CACHE_WB">Lines written back from the L1 data cache.</event>
    <event number="0x16" name="L2D_CACHE">Accesses to the L2 data cache.</event>
    <event number="0x17" name="L2D_CACHE_REFILL">Lines brought into the L2 data cache.</event>
    <event number="0x18" name="L2D_CACHE_WB">Lines written back from the L2 data cache.</event>
    <event number="0x19" name="BUS_ACCESS">Reads and writes on the bus.</event>
    <event number="0x1A" name="MEMORY_ERROR">Errors in the core's local memories.</event>
    <event number="0x1B" name="INST_SPEC">Operations executed, speculative ones included.</event>
    <event number="0x1C" name="TTBR_WRITE_RETIRED">Retired writes to a translation table base register.</event>
    <event number="0x1D" name="BUS_CYCLES">Cycles of the bus clock.</event>
    <event number="0x1E" name="CHAIN">On an odd counter, overflows of the even counter below it.</event>
    <event number="0x1F" name="L1D_CACHE_ALLOCATE">Lines allocated in the L1 data cache with no refill.</event>
    <event number="0x20" name="L2D_CACHE_ALLOCATE">Lines allocated in the L2 data cache with no refill.</event>
    <event number="0x21" name="BR_RETIRED">Retired branches.</event>
    <event number="0x22" name="BR_MIS_PRED_RETIRED">Retired branches that had been predicted wrongly.</event>
    <event number="0x23" name="STALL_FRONTEND">Cycles in which the front end kept anything from issuing.</event>
    <event number="0x24" name="STALL_BACKEND">Cycles in which the back end kept anything from issuing.</event>
    <event number="0x25" name="L1D_TLB">Look-ups in the L1 data TLB.</event>
    <event number="0x26" name="L1I_TLB">Look-ups in the L1 instruction TLB.</event>
    <event number="0x27" name="L2I_CACHE">Accesses to the L2 instruction cache.</event>
    <event number="0x28" name="L2I_CACHE_REFILL">Lines brought into the L2 instruction cache.</event>
    <event number="0x29" name="L3D_CACHE_ALLOCATE">Lines allocated in the L3 cache with no refill.</event>
    <event number="0x2A" name="L3D_CACHE_REFILL">Lines brought into the L3 cache.</event>
    <event number="0x2B" name="L3D_CACHE">Accesses to the L3 cache.</event>
    <event number="0x2C" name="L3D_CACHE_WB">Lines written back from the L3 cache.</event>
    <event number="0x2D" name="L2D_TLB_REFILL">Entries brought into the L2 data or unified TLB.</event>
    <event number="0x2E" name="L2I_TLB_REFILL">Entries brought into the L2 instruction TLB.</event>
    <event number="0x2F" name="L2D_TLB">Look-ups in the L2 data or unified TLB.</event>
    <event number="0x30" name="L2I_TLB">Look-ups in the L2 instruction TLB.</event>
    <event number="0x31" name="REMOTE_ACCESS">Accesses that went to another socket.</event>
    <event number="0x32" name="LL_CACHE">Accesses to the last-level cache.</event>
    <event number="0x33" name="LL_CACHE_MISS">Misses in the last-level cache.</event>
    <event number="0x34" name="DTLB_WALK">Data TLB look-ups that needed a table walk.</event>
    <event number="0x35" name="ITLB_WALK">Instruction TLB look-ups that needed a table walk.</event>
    <event number="0x36" name="LL_CACHE_RD">Reads of the last-level cache.</event>
    <event number="0x37" name="LL_CACHE_MISS_RD">Reads that missed the last-level cache.</event>
    <event number="0x38" name="REMOTE_ACCESS_RD">Reads that went to another socket.</event>
    <event number="0x39" name="L1D_CACHE_LMISS_RD">Reads that missed the L1 data cache and waited long.</event>
    <event number="0x3A" name="OP_RETIRED">Retired micro-operations.</event>
    <event number="0x3B" name="OP_SPEC">Micro-operations executed, speculative ones included.</event>
    <event number="0x3C" name="STALL">Cycles in which nothing issued.</event>
    <event number="0x3D" name="STALL_SLOT_BACKEND">Issue slots left empty by the back end.</event>
    <event number="0x3E" name="STALL_SLOT_FRONTEND">Issue slots left empty by the front end.</event>
    <event number="0x3F" name="STALL_SLOT">Issue slots left empty.</event>
    <event number="0x4000" name="SAMPLE_POP">Operations that statistical profiling could have sampled.</event>
    <event number="0x4001" name="SAMPLE_FEED">Operations that statistical profiling sampled.</event>
    <event number="0x4002" name="SAMPLE_FILTRATE">Profiling samples that passed the filters.</event>
    <event number="0x4003" name="SAMPLE_COLLISION">Profiling samples lost because the one before was still in flight.</event>
    <event number="0x4004" name="CNT_CYCLES">Cycles at the system counter's fixed rate.</event>
    <event number="0x4005" name="STALL_BACKEND_MEM">Cycles in which the back end stalled waiting for memory.</event>
    <event number="0x4006" name="L1I_CACHE_LMISS">Fetches that missed the L1 instruction cache and waited long.</event>
    <event number="0x4009" name="L2D_CACHE_LMISS_RD">Reads that missed the L2 data cache and waited long.</event>
    <event number="0x400A" name="L2I_CACHE_LMISS">Fetches that missed the L2 instruction cache and waited long.</event>
    <event number="0x400B" name="L3D_CACHE_LMISS_RD">Reads that missed the L3 cache and waited long.</event>
    <event number="0x4020" name="LDST_ALIGN_LAT">Loads and stores that their alignment slowed.</event>
    <event number="0x4021" name="LD_ALIGN_LAT">Loads that their alignment slowed.</event>
    <event number="0x4022" name="ST_ALIGN_LAT">Stores that their alignment slowed.</event>
    <event number="0x4024" name="MEM_ACCESS_CHECKED">Reads and writes whose memory tag was checked.</event>
    <event number="0x4025" name="MEM_ACCESS_CHECKED_RD">Reads whose memory tag was checked.</event>
    <event number="0x4026" name="MEM_ACCESS_CHECKED_WR">Writes whose memory tag was checked.</event>
  </events>

  <!-- Events that mean the same on every core that lists them. -->
  <events>
    <event number="0x40" name="L1D_CACHE_RD">Reads of the L1 data cache.</event>
    <event number="0x41" name="L1D_CACHE_WR">Writes to the L1 data cache.</event>
    <event number="0x42" name="L1D_CACHE_REFILL_RD">Lines that reads brought into the L1 data cache.</event>
    <event number="0x43" name="L1D_CACHE_REFILL_WR">Lines that writes brought into the L1 data cache.</event>
    <event number="0x44" name="L1D_CACHE_REFILL_INNER">Lines brought into the L1 data cache from within the cluster.</event>
    <event number="0x45" name="L1D_CACHE_REFILL_OUTER">Lines brought into the L1 data cache from beyond the cluster.</event>
    <event number="0x46" name="L1D_CACHE_WB_VICTIM">Lines written back from the L1 data cache to make room.</event>
    <event number="0x47" name="L1D_CACHE_WB_CLEAN">Lines written back from the L1 data cache for a clean or to stay coherent.</event>
    <event number="0x48" name="L1D_CACHE_INVAL">Lines invalidated in the L1 data cache.</event>
    <event number="0x4C" name="L1D_TLB_REFILL_RD">Entries that reads brought into the L1 data TLB.</event>
    <event number="0x4D" name="L1D_TLB_REFILL_WR">Entries that writes brought into the L1 data TLB.</event>
    <event number="0x4E" name="L1D_TLB_RD">Look-ups in the L1 data TLB for reads.</event>
    <event number="0x4F" name="L1D_TLB_WR">Look-ups in the L1 data TLB for writes.</event>
    <event number="0x50" name="L2D_CACHE_RD">Reads of the L2 data cache.</event>
    <event number="0x51" name="L2D_CACHE_WR">Writes to the L2 data cache.</event>
    <event number="0x52" name="L2D_CACHE_REFILL_RD">Lines that reads brought into the L2 data cache.</event>
    <event number="0x53" name="L2D_CACHE_REFILL_WR">Lines that writes brought into the L2 data cache.</event>
    <event number="0x56" name="L2D_CACHE_WB_VICTIM">Lines written back from the L2 data cache to make room.</event>
    <event number="0x57" name="L2D_CACHE_WB_CLEAN">Lines written back from the L2 data cache for a clean or to stay coherent.</event>
    <event number="0x58" name="L2D_CACHE_INVAL">Lines invalidated in the L2 data cache.</event>
    <event number="0x5C" name="L2D_TLB_REFILL_RD">Entries that reads brought into the L2 data or unified TLB.</event>
    <event number="0x5D" name="L2D_TLB_REFILL_WR">Entries that writes brought into the L2 data or unified TLB.</event>
    <event number="0x5E" name="L2D_TLB_RD">Look-ups in the L2 data or unified TLB for reads.</event>
    <event number="0x5F" name="L2D_TLB_WR">Look-ups in the L2 data or unified TLB for writes.</event>
    <event number="0x60" name="BUS_ACCESS_RD">Reads on the bus.</event>
    <event number="0x61" name="BUS_ACCESS_WR">Writes on the bus.</event>
    <event number="0x62" name="BUS_ACCESS_SHARED">Reads and writes on the bus to Normal memory that is both cacheable and shareable.</event>
    <event number="0x63" name="BUS_ACCESS_NOT_SHARED">Reads and writes on the bus that event 0x62 leaves out.</event>
    <event number="0x64" name="BUS_ACCESS_NORMAL">Reads and writes on the bus to Normal memory.</event>
    <event number="0x65" name="BUS_ACCESS_PERIPH">Reads and writes on the bus to peripherals.</event>
    <event number="0x66" name="MEM_ACCESS_RD">Reads of data memory.</event>
    <event number="0x67" name="MEM_ACCESS_WR">Writes to data memory.</event>
    <event number="0x68" name="UNALIGNED_LD_SPEC">Unaligned loads, speculative ones included.</event>
    <event number="0x69" name="UNALIGNED_ST_SPEC">Unaligned stores, speculative ones included.</event>
    <event number="0x6A" name="UNALIGNED_LDST_SPEC">Unaligned loads and stores, speculative ones included.</event>
    <event number="0x6C" name="LDREX_SPEC">Exclusive loads, speculative ones included.</event>
    <event number="0x6D" name="STREX_PASS_SPEC">Exclusive stores that succeeded, speculative ones included.</event>
    <event number="0x6E" name="STREX_FAIL_SPEC">Exclusive stores that failed, speculative ones included.</event>
    <event number="0x6F" name="STREX_SPEC">Exclusive stores, speculative ones included.</event>
    <event number="0x70" name="LD_SPEC">Loads, speculative ones included.</event>
    <event number="0x71" name="ST_SPEC">Stores, speculative ones included.</event>
    <event number="0x72" name="LDST_SPEC">Loads and stores, speculative ones included.</event>
    <event number="0x73" name="DP_SPEC">Operations on integer data, speculative ones included.</event>
    <event number="0x74" name="ASE_SPEC">Advanced SIMD operations, speculative ones included.</event>
    <event number="0x75" name="VFP_SPEC">Scalar floating-point operations, speculative ones included.</event>
    <event number="0x76" name="PC_WRITE_SPEC">Operations that changed the program counter, speculative ones included.</event>
    <event number="0x77" name="CRYPTO_SPEC">Cryptographic operations, speculative ones included.</event>
    <event number="0x78" name="BR_IMMED_SPEC">Branches to an immediate target, speculative ones included.</event>
    <event number="0x79" name="BR_RETURN_SPEC">Returns from a function, speculative ones included.</event>
    <event number="0x7A" name="BR_INDIRECT_SPEC">Indirect branches, speculative ones included.</event>
    <event number="0x7C" name="ISB_SPEC">ISB barriers, speculative ones included.</event>
    <event number="0x7D" name="DSB_SPEC">DSB barriers, speculative ones included.</event>
    <event number="0x7E" name="DMB_SPEC">DMB barriers, speculative ones included.</event>
    <event number="0x81" name="EXC_UNDEF">Synchronous exceptions other than calls and aborts, such as undefined instructions, taken locally.</event>
    <event number="0x82" name="EXC_SVC">SVC exceptions that the core took locally.</event>
    <event number="0x83" name="EXC_PABORT">Instruction aborts that the core took locally.</event>
    <event number="0x84" name="EXC_DABORT">Data aborts and SErrors that the core took locally.</event>
    <event number="0x86" name="EXC_IRQ">IRQs that the core took.</event>
    <event number="0x87" name="EXC_FIQ">FIQs that the core took.</event>
    <event number="0x88" name="EXC_SMC">SMC exceptions that the core took.</event>
    <event number="0x8A" name="EXC_HVC">HVC exceptions that the core took.</event>
    <event number="0x8B" name="EXC_TRAP_PABORT">Instruction aborts routed to a hypervisor or the secure monitor.</event>
    <event number="0x8C" name="EXC_TRAP_DABORT">Data aborts and SErrors routed to a hypervisor or the secure monitor.</event>
    <event number="0x8D" name="EXC_TRAP_OTHER">Traps to a hypervisor or the secure monitor, apart from aborts, interrupts, HVC and SMC.</event>
    <event number="0x8E" name="EXC_TRAP_IRQ">IRQs routed to a hypervisor or the secure monitor.</event>
    <event number="0x8F" name="EXC_TRAP_FIQ">FIQs routed to a hypervisor or the secure monitor.</event>
    <event number="0x90" name="RC_LD_SPEC">Loads with acquire ordering, speculative ones included.</event>
    <event number="0x91" name="RC_ST_SPEC">Stores with release ordering, speculative ones included.</event>
    <event number="0xA0" name="L3D_CACHE_RD">Reads of the L3 cache.</event>
    <event number="0xA1" name="L3D_CACHE_WR">Writes to the L3 cache.</event>
    <event number="0xA2" name="L3D_CACHE_REFILL_RD">Lines that reads brought into the L3 cache.</event>
    <event number="0xA3" name="L3D_CACHE_REFILL_WR">Lines that writes brought into the L3 cache.</event>
    <event number="0xA6" name="L3D_CACHE_WB_VICTIM">Lines written back from the L3 cache to make room.</event>
    <event number="0xA7" name="L3D_CACHE_WB_CLEAN">Lines written back from the L3 cache for a clean.</event>
    <event number="0xA8" name="L3D_CACHE_INVAL">Lines invalidated in the L3 cache.</event>
  </events>

  <!-- Arm's list for this core includes 0x0E, but its PMCEID0 does not: unconfirmed, so left out.
       Arm gives the core's own events no names; these are Linux perf's. -->
  <core name="cortex_a53" title="Cortex-A53" part="0xD03" counters="6" features="el2 el3"
        events="0x00-0x0D 0x0F-0x1A 0x1D 0x1E 0x60 0x61 0x7A 0x86 0x87">
    <event number="0xC0" name="EXT_MEM_REQ">Requests to external memory.</event>
    <event number="0xC1" name="EXT_MEM_REQ_NC">Requests to external memory that were not cacheable.</event>
    <event number="0xC2" name="PREFETCH_LINEFILL">Lines that the prefetcher brought in.</event>
    <event number="0xC3" name="PREFETCH_LINEFILL_DROP">Despite the name, times that the instruction cache was throttled.</event>
    <event number="0xC4" name="READ_ALLOC_ENTER">Switches into read-allocate mode.</event>
    <event number="0xC5" name="READ_ALLOC">The core is in read-allocate mode.</event>
    <event number="0xC6" name="PRE_DECODE_ERR">Errors in pre-decoding.</event>
    <event number="0xC7" name="STALL_SB_FULL">Stores that stalled the pipeline on a full store buffer.</event>
    <event number="0xC8" name="EXT_SNOOP">Times that data for this core was snooped from another.</event>
    <event number="0xC9" name="BR_COND">Conditional branches.</event>
    <event number="0xCA" name="BR_INDIRECT_MISPRED">Indirect branches predicted wrongly.</event>
    <event number="0xCB" name="BR_INDIRECT_MISPRED_ADDR">Indirect branches whose predicted address was wrong.</event>
    <event number="0xCC" name="BR_COND_MISPRED">Conditional branches predicted wrongly.</event>
    <event number="0xD0" name="L1I_CACHE_ERR">Errors in the L1 instruction cache's data or tags.</event>
    <event number="0xD1" name="L1D_CACHE_ERR">Errors in the L1 data cache's data, tags or dirty bits, corrected or not.</event>
    <event number="0xD2" name="TLB_ERR">Errors in the TLB's memory.</event>
    <event number="0xE0" name="OTHER_IQ_DEP_STALL">Cycles with an empty instruction queue that events 0xE1-0xE3 do not explain.</event>
    <event number="0xE1" name="IC_DEP_STALL">Cycles with an empty instruction queue during an instruction cache miss.</event>
    <event number="0xE2" name="IUTLB_DEP_STALL">Cycles with an empty instruction queue during an instruction micro-TLB miss.</event>
    <event number="0xE3" name="DECODE_DEP_STALL">Cycles with an empty instruction queue during a pre-decode error.</event>
    <event number="0xE4" name="OTHER_INTERLOCK_STALL">Interlock cycles that events 0xE5 and 0xE6 do not explain.</event>
    <event number="0xE5" name="AGU_DEP_STALL">Interlock cycles in which a load or store waited for its address operands.</event>
    <event number="0xE6" name="SIMD_DEP_STALL">Interlock cycles caused by SIMD or floating-point instructions.</event>
    <event number="0xE7" name="LD_DEP_STALL">Cycles in which a load miss held up the write stage.</event>
    <event number="0xE8" name="ST_DEP_STALL">Cycles in which a store held up the write stage.</event>
  </core>

  <core name="cortex_a55" title="Cortex-A55" part="0xD05" counters="6" features="el2 el3 p1"
        events="0x00-0x1E 0x20-0x26 0x29-0x2B 0x2D 0x2F 0x34-0x38 0x40-0x45 0x50-0x53 0x60 0x61
                0x66 0x67 0x70-0x7A 0x86 0x87 0xA0 0xA2">
    <event number="0xC0" name="L3D_CACHE_REFILL_PREFETCH">Lines that the prefetcher brought into the L3 cache.</event>
    <event number="0xC1" name="L2D_CACHE_REFILL_PREFETCH">Lines prefetched into the cluster's cache on a core with no L2 of its own; otherwise nothing.</event>
    <event number="0xC2" name="L1D_CACHE_REFILL_PREFETCH">Lines that the prefetcher brought into the L1 data cache.</event>
    <event number="0xC3" name="L2D_WS_MODE">Cycles in which streamed writes bypassed the L2 cache.</event>
    <event number="0xC4" name="L1D_WS_MODE_ENTRY">Switches into write-streaming mode.</event>
    <event number="0xC5" name="L1D_WS_MODE">Cycles in which streamed writes bypassed the L1 data cache.</event>
    <event number="0xC6" name="PREDECODE_ERROR">Errors in pre-decoding.</event>
    <event number="0xC7" name="L3D_WS_MODE">Cycles in which streamed writes bypassed the L3 cache.</event>
    <event number="0xC9" name="BR_COND_PRED">Retired conditional branches open to prediction.</event>
    <event number="0xCA" name="BR_INDIRECT_MIS_PRED">Retired indirect branches whose predicted condition or address was wrong.</event>
    <event number="0xCB" name="BR_INDIRECT_ADDR_MIS_PRED">Retired indirect branches rightly predicted as taken, but to the wrong address.</event>
    <event number="0xCC" name="BR_COND_MIS_PRED">Retired conditional branches whose predicted condition was wrong.</event>
    <event number="0xCD" name="BR_INDIRECT_ADDR_PRED">Retired indirect branches rightly predicted as taken.</event>
    <event number="0xCE" name="BR_RETURN_ADDR_PRED">Retired returns from a function rightly predicted as taken.</event>
    <event number="0xCF" name="BR_RETURN_ADDR_MIS_PRED">Retired returns from a function rightly predicted as taken, but to the wrong address.</event>
    <event number="0xD0" name="L2D_LLWALK_TLB">Look-ups in the walk cache for last-level tables.</event>
    <event number="0xD1" name="L2D_LLWALK_TLB_REFILL">Entries brought into the walk cache for last-level tables.</event>
    <event number="0xD2" name="L2D_L2WALK_TLB">Look-ups in the walk cache for level 2 tables, after a miss in the last-level one.</event>
    <event number="0xD3" name="L2D_L2WALK_TLB_REFILL">Entries brought into the walk cache for level 2 tables.</event>
    <event number="0xD4" name="L2D_S2_TLB">Look-ups in the cache of stage 2 translations.</event>
    <event number="0xD5" name="L2D_S2_TLB_REFILL">Entries brought into the cache of stage 2 translations.</event>
    <event number="0xD6" name="L2D_CACHE_STASH_DROPPED">Requests to stash a line in the L2 cache that were lost to full buffers.</event>
    <event number="0xE1" name="STALL_FRONTEND_CACHE">Cycles with an empty instruction queue during an instruction cache miss.</event>
    <event number="0xE2" name="STALL_FRONTEND_TLB">Cycles with an empty instruction queue during an L1 instruction TLB miss.</event>
    <event number="0xE3" name="STALL_FRONTEND_PDERR">Cycles with an empty instruction queue during a pre-decode error.</event>
    <event number="0xE4" name="STALL_BACKEND_ILOCK">Cycles in which an interlock held up issue, apart from stalls of the write stage.</event>
    <event number="0xE5" name="STALL_BACKEND_ILOCK_AGU">Interlock cycles in which a load or store waited for its address operands.</event>
    <event number="0xE6" name="STALL_BACKEND_ILOCK_FPU">Interlock cycles caused by SIMD or floating-point instructions.</event>
    <event number="0xE7" name="STALL_BACKEND_LD">Cycles in which a load held up the write stage.</event>
    <event number="0xE8" name="STALL_BACKEND_ST">Cycles in which a store held up the write stage.</event>
    <event number="0xE9" name="STALL_BACKEND_LD_CACHE">Cycles in which a load held up the write stage for data that was not cached.</event>
    <event number="0xEA" name="STALL_BACKEND_LD_TLB">Cycles in which a load held up the write stage on an L1 TLB miss.</event>
    <event number="0xEB" name="STALL_BACKEND_ST_STB">Cycles in which a store held up the write stage on a full store buffer.</event>
    <event number="0xEC" name="STALL_BACKEND_ST_TLB">Cycles in which a store held up the write stage on an L1 TLB miss.</event>
  </core>

  <core name="cortex_a72" title="Cortex-A72" part="0xD08" counters="6" features="el2 el3"
        events="0x00-0x05 0x08-0x0B 0x10-0x1E 0x40-0x43 0x46-0x48 0x4C 0x4D 0x50-0x53 0x56-0x58
                0x60-0x6A 0x6C-0x6E 0x70-0x7A 0x7C-0x7E 0x81-0x84 0x86-0x88 0x8A-0x91"/>

  <core name="cortex_a76" title="Cortex-A76" part="0xD0B" counters="6" features="el2 el3 p1"
        events="0x00-0x05 0x08-0x0B 0x10-0x1E 0x20-0x26 0x29-0x2B 0x2D 0x2F 0x31 0x34-0x37
                0x40-0x48 0x4C-0x53 0x56-0x58 0x5C-0x61 0x66-0x6A 0x6C-0x7A 0x7C-0x7E 0x81-0x84
                0x86-0x88 0x8A-0x91 0xA0"/>

  <!-- Arm's list for this core lacks 0x72, which the Cortex-A76's has. -->
  <core name="neoverse_n1" title="Neoverse N1" part="0xD0C" counters="6" features="el2 el3 p1"
        events="0x00-0x05 0x08-0x0B 0x10-0x1E 0x20-0x26 0x29-0x2B 0x2D 0x2F 0x31 0x34-0x37
                0x40-0x48 0x4C-0x53 0x56-0x58 0x5C-0x61 0x66-0x6A 0x6C-0x71 0x73-0x7A 0x7C-0x7E
                0x81-0x84 0x86-0x88 0x8A-0x91 0xA0 0x4000-0x4003"/>
</extension>
