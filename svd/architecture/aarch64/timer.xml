<?xml version="1.0" encoding="utf-8"?>
<!-- SPDX-License-Identifier: Apache-2.0 -->
<!-- The generic timer. EL0 needs the matching enable in CNTKCTL_EL1. -->
<extension>
  <peripheral name="CORE">
    <register name="CNTFRQ_EL0" encoding="3 3 14 0 0" read="0" write="3" isb="none">
      Tells software the counter's rate, and does not change it.
      <field name="ClockFreq" bits="31:0"/>
    </register>

    <register name="CNTPCT_EL0" encoding="3 3 14 0 1" read="0" write="0" access="read-only">The physical count. It may be read early, unless an ISB comes first.</register>
    <register name="CNTVCT_EL0" encoding="3 3 14 0 2" read="0" write="0" access="read-only">The virtual count. It may be read early, unless an ISB comes first.</register>
    <!-- A write of CNTV_TVAL_EL0 depends on it. -->
    <register name="CNTVOFF_EL2" encoding="3 4 14 0 3" read="2" write="2" isb="after">The physical count less the virtual one.</register>

    <register name="CNTP_CTL_EL0" encoding="3 3 14 2 1" read="0" write="0" isb="shared">
      Controls the physical timer.
      <field name="ENABLE" bits="0"/>
      <field name="IMASK" bits="1">Masks its interrupt.</field>
      <field name="ISTATUS" bits="2" access="read-only">Its time has come.</field>
    </register>

    <register name="CNTP_TVAL_EL0" encoding="3 3 14 2 0" read="0" write="0" isb="shared">
      The counts until the physical timer is due.
      <field name="TimerValue" bits="31:0" signed="true"/>
    </register>
    <register name="CNTP_CVAL_EL0" encoding="3 3 14 2 2" read="0" write="0" isb="shared">The count at which the physical timer is due.</register>

    <register name="CNTV_CTL_EL0" encoding="3 3 14 3 1" read="0" write="0" isb="shared" fieldsOf="CNTP_CTL_EL0">Controls the virtual timer.</register>
    <register name="CNTV_TVAL_EL0" encoding="3 3 14 3 0" read="0" write="0" isb="shared" fieldsOf="CNTP_TVAL_EL0">The counts until the virtual timer is due.</register>
    <register name="CNTV_CVAL_EL0" encoding="3 3 14 3 2" read="0" write="0" isb="shared">The count at which the virtual timer is due.</register>

    <register name="CNTKCTL_EL1" encoding="3 0 14 1 0" read="1" write="1" isb="shared">
      What EL0 may reach of the timers.
      <field name="EL0PCTEN" bits="0"/>
      <field name="EL0VCTEN" bits="1"/>
      <field name="EVNTEN" bits="2"/>
      <field name="EVNTDIR" bits="3"/>
      <field name="EVNTI" bits="7:4"/>
      <field name="EL0VTEN" bits="8"/>
      <field name="EL0PTEN" bits="9"/>
    </register>

    <register name="CNTHCTL_EL2" encoding="3 4 14 1 0" read="2" write="2" isb="shared">
      What EL1 and EL0 may reach of the physical timer.
      <field name="EL1PCTEN" bits="0"/>
      <field name="EL1PCEN" bits="1"/>
      <field name="EVNTEN" bits="2"/>
      <field name="EVNTDIR" bits="3"/>
      <field name="EVNTI" bits="7:4"/>
    </register>
  </peripheral>
</extension>
