<?xml version="1.0" encoding="utf-8"?>
<!-- SPDX-License-Identifier: Apache-2.0 -->
<!-- The core's state, its identity and its caches. -->
<extension>
  <peripheral name="CORE">
    <register name="CurrentEL" encoding="3 0 4 2 2" read="1" write="1" access="read-only">
      The exception level that the code runs at.
      <field name="EL" bits="3:2"/>
    </register>

    <register name="DAIF" encoding="3 3 4 2 1" read="0" write="0" isb="none">
      The exception masks. EL0 needs SCTLR_EL1.UMA.
      <field name="F" bits="6">Masks FIQ.</field>
      <field name="I" bits="7">Masks IRQ.</field>
      <field name="A" bits="8">Masks SError.</field>
      <field name="D" bits="9">Masks debug exceptions.</field>
    </register>

    <register name="SPSel" encoding="3 0 4 2 0" read="1" write="1" isb="none">
      Which stack pointer is in use.
      <field name="SP" bits="0">0 is SP_EL0, and 1 is the level's own.</field>
    </register>

    <register name="ID_AA64MMFR0_EL1" encoding="3 0 0 7 0" read="1" write="1" access="read-only">
      Features of the memory system.
      <field name="PARange" bits="3:0">
        The size of a physical address.
        <value name="BITS_32" number="0"/>
        <value name="BITS_36" number="1"/>
        <value name="BITS_40" number="2"/>
        <value name="BITS_42" number="3"/>
        <value name="BITS_44" number="4"/>
        <value name="BITS_48" number="5"/>
      </field>
      <field name="ASIDBits" bits="7:4"/>
      <field name="BigEnd" bits="11:8"/>
      <field name="SNSMem" bits="15:12"/>
      <field name="BigEndEL0" bits="19:16"/>
      <field name="TGran16" bits="23:20"/>
      <field name="TGran64" bits="27:24"/>
      <field name="TGran4" bits="31:28"/>
    </register>

    <register name="CTR_EL0" encoding="3 3 0 0 1" read="0" write="0" res1="0x80000000" access="read-only">
      The caches' line sizes. EL0 needs SCTLR_EL1.UCT.
      <field name="IminLine" bits="3:0"/>
      <field name="L1Ip" bits="15:14"/>
      <field name="DminLine" bits="19:16"/>
      <field name="ERG" bits="23:20"/>
      <field name="CWG" bits="27:24"/>
    </register>

    <register name="CLIDR_EL1" encoding="3 1 0 0 1" read="1" write="1" access="read-only">
      Which caches there are.
      <field name="Ctype1" bits="2:0"/>
      <field name="Ctype2" bits="5:3"/>
      <field name="Ctype3" bits="8:6"/>
      <field name="Ctype4" bits="11:9"/>
      <field name="Ctype5" bits="14:12"/>
      <field name="Ctype6" bits="17:15"/>
      <field name="Ctype7" bits="20:18"/>
      <field name="LoUIS" bits="23:21"/>
      <field name="LoC" bits="26:24"/>
      <field name="LoUU" bits="29:27"/>
      <field name="ICB" bits="32:30"/>
      <gather fields="Ctype%s"/>
    </register>

    <register name="CCSIDR_EL1" encoding="3 1 0 0 0" read="1" write="1" access="read-only">
      The shape of the cache that CSSELR_EL1 selects.
      <field name="LineSize" bits="2:0"/>
      <field name="Associativity" bits="12:3"/>
      <field name="NumSets" bits="27:13"/>
    </register>

    <register name="CSSELR_EL1" encoding="3 2 0 0 0" read="1" write="1" isb="shared">
      Selects a cache for CCSIDR_EL1.
      <field name="InD" bits="0">1 selects the instruction cache.</field>
      <field name="Level" bits="3:1">0 is the first level.</field>
    </register>

    <register name="TPIDR_EL0" encoding="3 3 13 0 2" read="0" write="0" isb="none">For software.</register>
    <register name="TPIDRRO_EL0" encoding="3 3 13 0 3" read="0" write="1" isb="none">For software.</register>
    <register name="TPIDR_EL1" encoding="3 0 13 0 4" read="1" write="1" isb="none">For software.</register>
    <register name="TPIDR_EL2" encoding="3 4 13 0 2" read="2" write="2" isb="none">For software.</register>
    <register name="TPIDR_EL3" encoding="3 6 13 0 2" read="3" write="3" isb="none">For software.</register>
  </peripheral>
</extension>
