<?xml version="1.0" encoding="utf-8"?>
<!-- SPDX-License-Identifier: Apache-2.0 -->
<extension>
  <core name="cortex_a55" title="Cortex-A55" part="0xD05" counters="6" features="el2 el3 p1" mpidrMT="true"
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
</extension>
