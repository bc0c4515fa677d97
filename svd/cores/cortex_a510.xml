<?xml version="1.0" encoding="utf-8"?>
<!-- SPDX-License-Identifier: Apache-2.0 -->
<extension>
  <include file="../architecture/later_events.xml"/>
  <!-- Linux's device trees for the SM8550 and SM8650 number these cores in Aff1. -->
  <core name="cortex_a510" title="Cortex-A510" part="0xD46" counters="6" features="el2 el3 sel2 p5"
        mpidrMT="true" derivedFeatures="true"
        events="0x01-0x0E 0x10-0x1E 0x20-0x26 0x2B 0x2D 0x2F 0x34-0x45 0x50-0x53 0x60 0x61 0x66 0x67
                0x70-0x7A 0x86 0x87 0xA0 0xA2 0x4005 0x4006 0x4009 0x400B-0x4013 0x4018-0x401B
                0x4020-0x4022 0x4024-0x4026 0x8002 0x8006 0x8014 0x8018 0x801C 0x80E3 0x80E7 0x80EB
                0x80EF">
    <event number="0xC1" name="L2D_CACHE_REFILL_PREFETCH">Lines prefetched into the cluster's cache on a core with no L2 of its own; otherwise nothing.</event>
    <event number="0xC2" name="L1D_CACHE_REFILL_PREFETCH">Lines that the prefetcher brought into the L1 data cache.</event>
    <event number="0xC3" name="L2D_WS_MODE">Cycles in which streamed writes bypassed the L2 cache.</event>
    <event number="0xC4" name="L1D_WS_MODE_ENTRY">Switches into write-streaming mode.</event>
    <event number="0xC5" name="L1D_WS_MODE">Cycles in which streamed writes bypassed the L1 data cache.</event>
    <event number="0xC7" name="L3D_WS_MODE">Cycles in which streamed writes bypassed the L3 cache.</event>
    <event number="0xC8" name="LL_WS_MODE">Cycles in which streamed writes bypassed the system cache.</event>
    <event number="0xC9" name="BR_COND_PRED">Retired conditional branches open to prediction.</event>
    <event number="0xCA" name="BR_INDIRECT_MIS_PRED">Retired indirect branches whose predicted condition or address was wrong.</event>
    <event number="0xCB" name="BR_INDIRECT_ADDR_MIS_PRED">Retired indirect branches rightly predicted as taken, but to the wrong address.</event>
    <event number="0xCC" name="BR_COND_MIS_PRED">Retired conditional branches whose predicted condition was wrong.</event>
    <event number="0xCD" name="BR_INDIRECT_ADDR_PRED">Retired indirect branches rightly predicted as taken.</event>
    <event number="0xCE" name="BR_RETURN_ADDR_PRED">Retired returns from a function rightly predicted as taken.</event>
    <event number="0xCF" name="BR_RETURN_ADDR_MIS_PRED">Retired returns from a function rightly predicted as taken, but to the wrong address.</event>
    <event number="0xD0" name="L2D_WALK_TLB">Look-ups in the L2 TLB's walk cache.</event>
    <event number="0xD1" name="L2D_WALK_TLB_REFILL">Entries brought into the L2 TLB's walk cache.</event>
    <event number="0xD4" name="L2D_S2_TLB">Look-ups in the cache of stage 2 translations.</event>
    <event number="0xD5" name="L2D_S2_TLB_REFILL">Entries brought into the cache of stage 2 translations.</event>
    <event number="0xD6" name="L2D_CACHE_STASH_DROPPED">Requests to stash a line in the L2 cache that were lost to full buffers.</event>
    <event number="0xE1" name="STALL_FRONTEND_CACHE">Cycles with an empty instruction queue during an instruction cache miss.</event>
    <event number="0xE2" name="STALL_FRONTEND_TLB">Cycles with an empty instruction queue during an L1 instruction TLB miss.</event>
    <event number="0xE3" name="STALL_FRONTEND_PDERR">Cycles with an empty instruction queue during a pre-decode error.</event>
    <event number="0xE4" name="STALL_BACKEND_ILOCK">Cycles in which an interlock held up issue, apart from stalls of the write stage.</event>
    <event number="0xE5" name="STALL_BACKEND_ILOCK_ADDR">Interlock cycles spent waiting for an address operand.</event>
    <event number="0xE6" name="STALL_BACKEND_ILOCK_VPU">Interlock cycles caused by the vector unit.</event>
    <event number="0xE7" name="STALL_BACKEND_LD">Cycles in which a load held up the write stage.</event>
    <event number="0xE8" name="STALL_BACKEND_ST">Cycles in which a store held up the write stage.</event>
    <event number="0xE9" name="STALL_BACKEND_LD_CACHE">Cycles in which a load held up the write stage for data that was not cached.</event>
    <event number="0xEA" name="STALL_BACKEND_LD_TLB">Cycles in which a load held up the write stage on an L1 TLB miss.</event>
    <event number="0xEB" name="STALL_BACKEND_ST_STB">Cycles in which a store held up the write stage on a full store buffer.</event>
    <event number="0xEC" name="STALL_BACKEND_ST_TLB">Cycles in which a store held up the write stage on an L1 TLB miss.</event>
    <event number="0xED" name="STALL_BACKEND_VPU_HAZARD">Cycles in which the other core of the complex held the shared vector unit.</event>
    <event number="0xEE" name="STALL_SLOT_BACKEND_ILOCK">Issue slots left empty by an interlock.</event>
  </core>
</extension>
