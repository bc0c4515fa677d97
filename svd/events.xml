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
  </events>

  <!-- Events that mean the same on every core that lists them. -->
  <events>
    <event number="0x60" name="BUS_ACCESS_RD">Reads on the bus.</event>
    <event number="0x61" name="BUS_ACCESS_WR">Writes on the bus.</event>
    <event number="0x7A" name="BR_INDIRECT_SPEC">Indirect branches, speculative ones included.</event>
    <event number="0x86" name="EXC_IRQ">IRQs that the core took.</event>
    <event number="0x87" name="EXC_FIQ">FIQs that the core took.</event>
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
        events="0x00 0x01 0x02 0x03 0x04 0x05 0x06 0x07 0x08 0x09 0x0A 0x0B 0x0C 0x0D 0x0E 0x0F 0x10 0x11 0x12 0x13 0x14 0x15 0x16 0x17 0x18 0x19 0x1A 0x1B 0x1C 0x1D 0x1E 0x20 0x21 0x22 0x23 0x24 0x25 0x26 0x29 0x2A 0x2B 0x2D 0x2F 0x34 0x35 0x36 0x37 0x38"/>

  <core name="cortex_a72" title="Cortex-A72" part="0xD08" counters="6" features="el2 el3"
        events="0x00 0x01 0x02 0x03 0x04 0x05 0x08 0x09 0x0A 0x0B 0x10 0x11 0x12 0x13 0x14 0x15 0x16 0x17 0x18 0x19 0x1A 0x1B 0x1C 0x1D 0x1E"/>

  <core name="cortex_a76" title="Cortex-A76" part="0xD0B" counters="6" features="el2 el3 p1"
        events="0x00 0x01 0x02 0x03 0x04 0x05 0x08 0x09 0x0A 0x0B 0x10 0x11 0x12 0x13 0x14 0x15 0x16 0x17 0x18 0x19 0x1A 0x1B 0x1C 0x1D 0x1E 0x20 0x21 0x22 0x23 0x24 0x25 0x26 0x29 0x2A 0x2B 0x2D 0x2F 0x31 0x34 0x35 0x36 0x37"/>

  <core name="neoverse_n1" title="Neoverse N1" part="0xD0C" counters="6" features="el2 el3 p1"
        events="0x00 0x01 0x02 0x03 0x04 0x05 0x08 0x09 0x0A 0x0B 0x10 0x11 0x12 0x13 0x14 0x15 0x16 0x17 0x18 0x19 0x1A 0x1B 0x1C 0x1D 0x1E 0x20 0x21 0x22 0x23 0x24 0x25 0x26 0x29 0x2A 0x2B 0x2D 0x2F 0x31 0x34 0x35 0x36 0x37"/>
</extension>
