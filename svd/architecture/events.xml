<?xml version="1.0" encoding="utf-8"?>
<!-- SPDX-License-Identifier: Apache-2.0 -->
<!-- The events that the architecture names. docs/reference/generator.md describes the format. -->
<extension>
  <!-- The aliases are Linux perf's generic names, as drivers/perf/arm_pmuv3.c maps them for any PMUv3. -->
  <!-- The architecture's common events, which any PMUv3 may implement. -->
  <events common="true">
    <event number="0x00" name="SW_INCR">Writes to PMSWINC_EL0 that name this counter.</event>
    <event number="0x01" name="L1I_CACHE_REFILL" aliases="L1-icache-load-misses">Lines brought into the L1 instruction cache.</event>
    <event number="0x02" name="L1I_TLB_REFILL" aliases="iTLB-load-misses">Entries brought into the L1 instruction TLB.</event>
    <event number="0x03" name="L1D_CACHE_REFILL" aliases="cache-misses L1-dcache-load-misses">Lines brought into the L1 data cache.</event>
    <event number="0x04" name="L1D_CACHE" aliases="cache-references L1-dcache-loads">Accesses to the L1 data cache.</event>
    <event number="0x05" name="L1D_TLB_REFILL" aliases="dTLB-load-misses">Entries brought into the L1 data TLB.</event>
    <event number="0x06" name="LD_RETIRED">Retired loads.</event>
    <event number="0x07" name="ST_RETIRED">Retired stores.</event>
    <event number="0x08" name="INST_RETIRED" aliases="instructions">Retired instructions.</event>
    <event number="0x09" name="EXC_TAKEN">Exceptions that the core took.</event>
    <event number="0x0A" name="EXC_RETURN">Retired returns from an exception.</event>
    <event number="0x0B" name="CID_WRITE_RETIRED">Retired writes to CONTEXTIDR.</event>
    <event number="0x0C" name="PC_WRITE_RETIRED" aliases="branches branch-instructions">Retired instructions that changed the program counter.</event>
    <event number="0x0D" name="BR_IMMED_RETIRED">Retired branches to an immediate target.</event>
    <event number="0x0E" name="BR_RETURN_RETIRED">Retired returns from a function.</event>
    <event number="0x0F" name="UNALIGNED_LDST_RETIRED">Retired loads and stores that were unaligned.</event>
    <event number="0x10" name="BR_MIS_PRED" aliases="branch-misses branch-load-misses">Branches predicted wrongly or not at all, speculative ones included.</event>
    <event number="0x11" name="CPU_CYCLES" aliases="cycles">Cycles of the core's clock.</event>
    <event number="0x12" name="BR_PRED" aliases="branch-loads">Branches open to prediction, speculative ones included.</event>
    <event number="0x13" name="MEM_ACCESS">Reads and writes of data memory.</event>
    <event number="0x14" name="L1I_CACHE" aliases="L1-icache-loads">Accesses to the L1 instruction cache.</event>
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
    <event number="0x21" name="BR_RETIRED" aliases="branches branch-instructions">Retired branches.</event>
    <event number="0x22" name="BR_MIS_PRED_RETIRED">Retired branches that had been predicted wrongly.</event>
    <event number="0x23" name="STALL_FRONTEND" aliases="stalled-cycles-frontend idle-cycles-frontend">Cycles in which the front end kept anything from issuing.</event>
    <event number="0x24" name="STALL_BACKEND" aliases="stalled-cycles-backend idle-cycles-backend">Cycles in which the back end kept anything from issuing.</event>
    <event number="0x25" name="L1D_TLB" aliases="dTLB-loads">Look-ups in the L1 data TLB.</event>
    <event number="0x26" name="L1I_TLB" aliases="iTLB-loads">Look-ups in the L1 instruction TLB.</event>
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
    <event number="0x36" name="LL_CACHE_RD" aliases="LLC-loads">Reads of the last-level cache.</event>
    <event number="0x37" name="LL_CACHE_MISS_RD" aliases="LLC-load-misses">Reads that missed the last-level cache.</event>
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
    <event number="0x8162" name="STALL_FRONTEND_FLUSH">Cycles in which the front end stalled to recover from a flush.</event>
  </events>
</extension>
