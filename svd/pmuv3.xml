<?xml version="1.0" encoding="utf-8"?>
<!-- SPDX-License-Identifier: Apache-2.0 -->
<!-- For am62l.svd: widens its block to all of PMUv3. -->
<extension>
  <peripheral name="PMU0">
    <amend registers="PMEVCNTR%s_EL0 PMEVTYPER%s_EL0" count="31"/>
    <amend registers="PMCNTENSET_EL0 PMCNTENCLR_EL0 PMINTENSET_EL1 PMINTENCLR_EL1
                      PMOVSSET_EL0 PMOVSCLR_EL0 PMSWINC_EL0">
      <amend fields="P" width="31"/>
    </amend>
  </peripheral>
  <include file="architecture/pmuv3.xml"/>
</extension>
