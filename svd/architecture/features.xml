<?xml version="1.0" encoding="utf-8"?>
<!-- SPDX-License-Identifier: Apache-2.0 -->
<!-- What a core's PMU may have or lack. docs/reference/generator.md describes the format. -->
<extension>
  <feature name="el2" title="EL2"/>
  <feature name="el3" title="EL3"/>
  <feature name="sel2" title="FEAT_SEL2" implies="el2 el3"/>
  <feature name="p1" title="FEAT_PMUv3p1">16-bit event numbers.</feature>
  <feature name="p4" title="FEAT_PMUv3p4" implies="p1">PMMIR_EL1.</feature>
  <feature name="p5" title="FEAT_PMUv3p5" implies="p4">64-bit event counters.</feature>
  <feature name="p7" title="FEAT_PMUv3p7" implies="p5">Freeze on overflow.</feature>
  <feature name="p8" title="FEAT_PMUv3p8" implies="p7">Events 0x40 to 0xBF are common events.</feature>
  <feature name="p9" title="FEAT_PMUv3p9" implies="p8">PMZR_EL0, and EL0 access by counter.</feature>
  <!-- TH and RME need Armv8.7 or later, where a PMU has p7. -->
  <feature name="rme" title="FEAT_RME" implies="el2 el3 p7"/>
  <feature name="th" title="FEAT_PMUv3_TH" implies="p7">Thresholds.</feature>
  <feature name="edge" title="FEAT_PMUv3_EDGE" implies="th">Counting when a condition changes.</feature>
  <feature name="th2" title="FEAT_PMUv3_TH2" implies="edge">Linking an odd counter to the one below.</feature>
  <feature name="icntr" title="FEAT_PMUv3_ICNTR" implies="p9">The instruction counter.</feature>
  <feature name="ss" title="FEAT_PMUv3_SS" implies="p9">Snapshots.</feature>
  <feature name="mtpmu" title="FEAT_MTPMU">Counting for all threads of a core.</feature>
  <feature name="hpmn0" title="FEAT_HPMN0" implies="el2">A guest may have no event counters.</feature>
  <feature name="no_pmzr" title="NO_PMZR">Not of the hardware: a higher level traps PMZR_EL0, so it is not used.</feature>
  <!-- A core has these two unless it says that it lacks them. -->
  <feature name="v2" title="PMUv2" default="true">Filters, and PMOVSSET.</feature>
  <feature name="v3" title="PMUv3" default="true" implies="v2">A 64-bit cycle counter, CHAIN, PMCEID, and counters that need no selector.</feature>
</extension>
