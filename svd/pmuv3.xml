<?xml version="1.0" encoding="utf-8"?>
<!-- SPDX-License-Identifier: Apache-2.0 -->
<!-- What PMUv3 has beyond the AM62L's memory-mapped block. docs/side-files.md describes the format. -->
<extension>
  <feature name="el2" title="EL2"/>
  <feature name="el3" title="EL3"/>
  <feature name="sel2" title="FEAT_SEL2" implies="el2 el3"/>
  <feature name="rme" title="FEAT_RME" implies="el2 el3"/>
  <feature name="p1" title="FEAT_PMUv3p1"/>

  <peripheral name="PMU0">
    <!-- An encoding is op0, op1, CRn, CRm, op2; read and write are the lowest exception levels. -->
    <system register="PMCR_EL0"        encoding="3 3 9 12 0"  read="0" write="0"/>
    <system register="PMCNTENSET_EL0"  encoding="3 3 9 12 1"  read="0" write="0"/>
    <system register="PMCNTENCLR_EL0"  encoding="3 3 9 12 2"  read="0" write="0"/>
    <system register="PMOVSCLR_EL0"    encoding="3 3 9 12 3"  read="0" write="0"/>
    <system register="PMSWINC_EL0"     encoding="3 3 9 12 4"  read="0" write="0"/>
    <system register="PMCEID0_EL0"     encoding="3 3 9 12 6"  read="0" write="0"/>
    <system register="PMCEID1_EL0"     encoding="3 3 9 12 7"  read="0" write="0"/>
    <system register="PMINTENSET_EL1"  encoding="3 0 9 14 1"  read="1" write="1"/>
    <system register="PMINTENCLR_EL1"  encoding="3 0 9 14 2"  read="1" write="1"/>
    <system register="PMOVSSET_EL0"    encoding="3 3 9 14 3"  read="0" write="0"/>
    <system register="PMEVCNTR%s_EL0"  encoding="3 3 14 8 0"  read="0" write="0"/>
    <system register="PMEVTYPER%s_EL0" encoding="3 3 14 12 0" read="0" write="0"/>
    <system register="PMCCFILTR_EL0"   encoding="3 3 14 15 7" read="0" write="0"/>

    <amend registers="PMEVCNTR%s_EL0 PMEVTYPER%s_EL0" count="31"/>

    <amend registers="PMCNTENSET_EL0 PMCNTENCLR_EL0 PMINTENSET_EL1 PMINTENCLR_EL1
                      PMOVSSET_EL0 PMOVSCLR_EL0 PMSWINC_EL0">
      <amend fields="P" width="31" perElement="true"/>
    </amend>

    <amend registers="PMEVTYPER%s_EL0 PMCCFILTR_EL0">
      <amend fields="NSK NSU M" needs="el3"/>
      <amend fields="NSH" needs="el2"/>
      <field name="RLH" bits="20" needs="rme">Realm EL2 is counted when this differs from NSH.</field>
      <field name="RLU" bits="21" needs="rme">Realm EL0 is counted when this equals U.</field>
      <field name="RLK" bits="22" needs="rme">Realm EL1 is counted when this equals P.</field>
      <field name="SH" bits="24" needs="sel2">Secure EL2 is counted when this differs from NSH.</field>
    </amend>

    <amend registers="PMCR_EL0">
      <field name="N" bits="15:11" access="read-only" systemOnly="true">The number of event counters; MDCR_EL2.HPMN when read below an enabled EL2.</field>
      <field name="IDCODE" bits="23:16" access="read-only" systemOnly="true">The part code.</field>
      <field name="IMP" bits="31:24" access="read-only" systemOnly="true">The implementer.</field>
    </amend>

    <register name="PMSELR_EL0" encoding="3 3 9 12 5" read="0" write="0">
      Chooses the counter behind PMXEVTYPER_EL0 and PMXEVCNTR_EL0.
      <field name="SEL" bits="4:0">An event counter; 31 makes PMXEVTYPER_EL0 reach PMCCFILTR_EL0.</field>
    </register>

    <register name="PMCCNTR_EL0" encoding="3 3 9 13 0" read="0" write="0">
      The cycle counter.
      <field name="CCNT" bits="63:0">The count, which goes up and wraps.</field>
    </register>

    <register name="PMXEVTYPER_EL0" encoding="3 3 9 13 1" read="0" write="0" fieldsOf="PMEVTYPER%s_EL0">
      The event type register that PMSELR_EL0 selects.
    </register>

    <register name="PMXEVCNTR_EL0" encoding="3 3 9 13 2" read="0" write="0" fieldsOf="PMEVCNTR%s_EL0">
      The event counter that PMSELR_EL0 selects.
    </register>

    <register name="PMUSERENR_EL0" encoding="3 3 9 14 0" read="0" write="1">
      Which registers EL0 may access; it has no effect on counting.
      <field name="EN" bits="0">EL0 may read and write the EL0 registers.</field>
      <field name="SW" bits="1">EL0 may write PMSWINC_EL0.</field>
      <field name="CR" bits="2">EL0 may read the cycle counter.</field>
      <field name="ER" bits="3">EL0 may read the event counters, and read and write PMSELR_EL0.</field>
    </register>
  </peripheral>
</extension>
