<?xml version="1.0" encoding="utf-8"?>
<!-- SPDX-License-Identifier: Apache-2.0 -->
<!-- What gicv5_pmu.svd has no words for. -->
<extension>
  <constant name="FRAME_ALIGNMENT" number="0x10000">The frame's address is a multiple of this.</constant>
  <constant name="FIXED_CYCLE_COUNTER" number="31">The counter that takes no event if PMCFGR.CC is set (inferred).</constant>
</extension>
