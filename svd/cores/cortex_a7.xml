<?xml version="1.0" encoding="utf-8"?>
<!-- SPDX-License-Identifier: Apache-2.0 -->
<extension>
  <!-- Arm gives the core's own events no names. They have the Cortex-A53's where number and meaning
       agree, and otherwise this project's. Arm lists 0xC6 as reserved. -->
  <core name="cortex_a7" title="Cortex-A7" part="0xC07" counters="4" features="el2 el3" lacks="v3" idcode="0x07"
        events="0x00-0x19 0x1D 0x60 0x61 0x86 0x87">
    <event number="0xC0" name="EXT_MEM_REQ">Requests to external memory.</event>
    <event number="0xC1" name="EXT_MEM_REQ_NC">Requests to external memory that were not cacheable.</event>
    <event number="0xC2" name="PREFETCH_LINEFILL">Lines that the prefetcher brought in.</event>
    <event number="0xC3" name="PREFETCH_DROPPED">Lines that the prefetcher gave up on.</event>
    <event number="0xC4" name="READ_ALLOC_ENTER">Switches into read-allocate mode.</event>
    <event number="0xC5" name="READ_ALLOC">The core is in read-allocate mode.</event>
    <event number="0xC7" name="ETM_OUT0">Signals on the ETM's external output 0.</event>
    <event number="0xC8" name="ETM_OUT1">Signals on the ETM's external output 1.</event>
    <event number="0xC9" name="SB_FULL_STALL">Stores that stalled the pipeline on a full store buffer.</event>
    <event number="0xCA" name="CLUSTER_SNOOP">Reads whose data came from another core of the cluster.</event>
  </core>
</extension>
