<?xml version="1.0" encoding="utf-8"?>
<!-- SPDX-License-Identifier: Apache-2.0 -->
<!-- The GICv3's CPU interface. -->
<extension>
  <peripheral name="CORE">
    <!-- The other registers can be reached only once SRE has taken effect. -->
    <register name="ICC_SRE_EL1" encoding="3 0 12 12 5" read="1" write="1" isb="after">
      Turns the system registers of the GIC on at EL1.
      <field name="SRE" bits="0"/>
      <field name="DFB" bits="1"/>
      <field name="DIB" bits="2"/>
    </register>

    <register name="ICC_SRE_EL2" encoding="3 4 12 9 5" read="2" write="2" isb="after" fieldsOf="ICC_SRE_EL1">
      Turns the system registers of the GIC on at EL2.
      <field name="Enable" bits="3">Lower levels may reach their own ICC_SRE.</field>
    </register>
    <register name="ICC_SRE_EL3" encoding="3 6 12 12 5" read="3" write="3" isb="after" fieldsOf="ICC_SRE_EL2">Turns the system registers of the GIC on at EL3.</register>

    <register name="ICC_PMR_EL1" encoding="3 0 4 6 0" read="1" write="1" isb="none">
      Only an interrupt whose priority is a lower number is signalled.
      <field name="Priority" bits="7:0"/>
    </register>

    <register name="ICC_IAR1_EL1" encoding="3 0 12 12 0" read="1" write="1" access="read-only" readAction="modifyExternal">
      A read acknowledges the pending interrupt of group 1.
      <field name="INTID" bits="23:0">
        <value name="SPURIOUS" number="1023">None was pending.</value>
      </field>
    </register>

    <register name="ICC_EOIR1_EL1" encoding="3 0 12 12 1" read="1" write="1" isb="around" access="write-only">
      A write ends an interrupt of group 1.
      <field name="INTID" bits="23:0"/>
    </register>

    <register name="ICC_IGRPEN1_EL1" encoding="3 0 12 12 7" read="1" write="1" isb="around">
      Enables the interrupts of group 1.
      <field name="Enable" bits="0"/>
    </register>

    <register name="ICC_CTLR_EL1" encoding="3 0 12 12 4" read="1" write="1" isb="shared">
      Controls the CPU interface.
      <field name="CBPR" bits="0"/>
      <field name="EOImode" bits="1"/>
      <field name="PMHE" bits="6"/>
      <field name="PRIbits" bits="10:8" access="read-only"/>
      <field name="IDbits" bits="13:11" access="read-only"/>
      <field name="SEIS" bits="14" access="read-only"/>
      <field name="A3V" bits="15" access="read-only"/>
    </register>

    <register name="ICC_SGI1R_EL1" encoding="3 0 12 11 5" read="1" write="1" isb="shared" access="write-only">
      A write raises a software interrupt. Put a DSB first if its target reads what was stored.
      <field name="TargetList" bits="15:0"/>
      <field name="Aff1" bits="23:16"/>
      <field name="INTID" bits="27:24"/>
      <field name="Aff2" bits="39:32"/>
      <field name="IRM" bits="40"/>
      <field name="Aff3" bits="55:48"/>
    </register>
  </peripheral>
</extension>
