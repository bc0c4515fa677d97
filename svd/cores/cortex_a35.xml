<?xml version="1.0" encoding="utf-8"?>
<!-- SPDX-License-Identifier: Apache-2.0 -->
<extension>
  <!-- Arm gives the core's own events no names. Each has the name of the Cortex-A53's event with the
       same number and meaning. -->
  <core name="cortex_a35" title="Cortex-A35" part="0xD04" counters="6" features="el2 el3"
        events="0x00-0x1B 0x1D 0x1E 0x60 0x61 0x73-0x75 0x77 0x7A 0x86 0x87">
    <event number="0xC0" name="EXT_MEM_REQ">Requests to external memory.</event>
    <event number="0xC1" name="EXT_MEM_REQ_NC">Requests to external memory that were not cacheable.</event>
    <event number="0xC2" name="PREFETCH_LINEFILL">Lines that the prefetcher brought in.</event>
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
</extension>
