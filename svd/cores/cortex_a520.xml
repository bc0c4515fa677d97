<?xml version="1.0" encoding="utf-8"?>
<!-- SPDX-License-Identifier: Apache-2.0 -->
<extension>
  <include file="../architecture/later_events.xml"/>
  <!-- Linux's device trees for the SM8550 and SM8650 number these cores in Aff1. -->
  <core name="cortex_a520" title="Cortex-A520" part="0xD80" counters="6" features="el2 el3 sel2 p7"
        mpidrMT="true" derivedFeatures="true"
        events="0x00-0x0E 0x10-0x1E 0x20-0x26 0x2B 0x2D 0x2F 0x34-0x45 0x50-0x53 0x60 0x61 0x66 0x67
                0x6E-0x7A 0x86 0x87 0xA0 0xA2 0x4005 0x4006 0x4009 0x400B-0x4013 0x4018-0x401B
                0x4020-0x4022 0x4024-0x4026 0x8002 0x8006 0x8014 0x8018 0x801C 0x80E3 0x80E7 0x80EB
                0x80EF 0x810C 0x8110 0x8111 0x8114-0x8117 0x811C 0x811D 0x8120 0x8121 0x8124 0x8125
                0x8128 0x8129 0x8134-0x813C 0x8154-0x8156 0x8158 0x8159 0x815B 0x8160-0x8162 0x8164
                0x8165 0x8167 0x816B 0x818D 0x81BC 0x81BD 0x82FA">
    <event number="0xC3" name="L2D_WS_MODE">Cycles in which streamed writes bypassed the L2 cache.</event>
    <event number="0xC4" name="L1D_WS_MODE_ENTRY">Switches into write-streaming mode.</event>
    <event number="0xC5" name="L1D_WS_MODE">Cycles in which streamed writes bypassed the L1 data cache.</event>
    <event number="0xC7" name="L3D_WS_MODE">Cycles in which streamed writes bypassed the L3 cache.</event>
    <event number="0xC8" name="LL_WS_MODE">Cycles in which streamed writes bypassed the system cache.</event>
    <event number="0xD0" name="L2D_WALK_TLB">Look-ups in the L2 TLB's walk cache.</event>
    <event number="0xD1" name="L2D_WALK_TLB_REFILL">Entries brought into the L2 TLB's walk cache.</event>
    <event number="0xD4" name="L2D_S2_TLB">Look-ups in the cache of stage 2 translations.</event>
    <event number="0xD5" name="L2D_S2_TLB_REFILL">Entries brought into the cache of stage 2 translations.</event>
    <event number="0xD6" name="L2D_CACHE_STASH_DROPPED">Requests to stash a line in the L2 cache that were lost to full buffers.</event>
    <event number="0xD7" name="L1D_TLB_REFILL_ETS">Entries brought into the L1 data TLB by an ETS replay.</event>
    <event number="0xDA" name="L2D_CACHE_REFILL_HWPRF_SPATIAL">Lines that the spatial prefetcher brought into the L2 cache.</event>
    <event number="0xDB" name="L2D_CACHE_REFILL_HWPRF_OFFSET">Lines that the offset prefetcher brought into the L2 cache.</event>
    <event number="0xDC" name="L2D_CACHE_REFILL_HWPRF_PATTERN">Lines that the pattern prefetcher brought into the L2 cache.</event>
    <event number="0xDD" name="L2D_CACHE_REFILL_HWPRF_TLBD">Lines that the TLB prefetcher brought into the L2 cache.</event>
    <event number="0xDE" name="L3D_CACHE_HWPRF_STRIDE">The stride prefetcher's accesses to the L3 cache.</event>
    <event number="0xDF" name="L3D_CACHE_HWPRF_OFFSET">The offset prefetcher's accesses to the L3 cache.</event>
    <event number="0xE5" name="STALL_BACKEND_ILOCK_ADDR">Interlock cycles spent waiting for an address operand.</event>
    <event number="0xE6" name="STALL_BACKEND_ILOCK_VPU">Interlock cycles caused by the vector unit.</event>
    <event number="0xED" name="STALL_BACKEND_BUSY_VPU_HAZARD">Cycles in which the other core of the complex held the shared vector unit.</event>
    <event number="0xEE" name="STALL_SLOT_BACKEND_ILOCK">Issue slots left empty by an interlock.</event>
    <event number="0xF0" name="INST_SPEC_LDST_NUKE">Instructions run again after a hazard between two reads.</event>
    <event number="0x815C" name="STALL_FRONTEND_TLB">Cycles in which the front end stalled on a TLB.</event>
    <event number="0x8168" name="STALL_BACKEND_ST">Cycles in which the back end stalled on a store.</event>
    <event number="0x816C" name="STALL_BACKEND_ILOCK">Cycles in which the back end stalled for an operand.</event>
  </core>
</extension>
