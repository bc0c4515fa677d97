<?xml version="1.0" encoding="utf-8"?>
<!-- SPDX-License-Identifier: Apache-2.0 -->
<!-- <pmu/am62l.hpp> needs only these numbers, which compile faster than the peripherals. -->
<extension>
  <include file="am62l.xml"/>
  <constant name="core0_pmu" addressOf="PMU0"/>
  <constant name="core1_pmu" addressOf="PMU1"/>
  <constant name="core0_debug" addressOf="DEBUG0"/>
  <constant name="core1_debug" addressOf="DEBUG1"/>
  <constant name="overflow_interrupt" interruptOf="PMU0"/>
  <remove peripherals="*"/>
</extension>
