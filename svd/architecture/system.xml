<?xml version="1.0" encoding="utf-8"?>
<!-- SPDX-License-Identifier: Apache-2.0 -->
<!-- Registers outside the PMU that govern or describe it. <pmu/aarch64.hpp> has them too. -->
<extension>
  <peripheral name="PMU0">
    <register name="MDCR_EL2" encoding="3 4 1 1 1" coprocessor="4 1 1 1" read="2" write="2" needs="el2">
      The hypervisor's controls. Its debug fields are not listed, so prefer modify to write.
      <field name="HPMN" bits="4:0">Counters below this belong to EL0 and EL1, and the rest to EL2.</field>
      <field name="TPMCR" bits="5">Traps accesses to PMCR_EL0.</field>
      <field name="TPM" bits="6">Traps accesses to the PMU.</field>
      <field name="HPME" bits="7">Stands for PMCR_EL0.E on EL2's counters.</field>
      <field name="HPMD" bits="17" needs="p1">The guest's event counters stop at EL2.</field>
      <field name="HCCD" bits="23" needs="p5">The cycle counter stops at EL2.</field>
      <field name="HLP" bits="26" needs="p5">Stands for PMCR_EL0.LP on EL2's counters.</field>
      <field name="MTPME" bits="28" needs="mtpmu">0 disables PMEVTYPER's MT.</field>
      <field name="HPMFZO" bits="29" needs="p7">Stands for PMCR_EL0.FZO on EL2's counters.</field>
      <field name="PMSSE" bits="31:30" needs="ss">
        Snapshots, if EL3 defers.
        <value name="DISABLED" number="0"/>
        <value name="DEFER" number="1"/>
        <value name="PROHIBITED" number="2"/>
        <value name="ALLOWED" number="3"/>
      </field>
    </register>

    <register name="MDCR_EL3" encoding="3 6 1 3 1" coprocessor="0 1 3 1" read="3" write="3" needs="el3 v3">
      The secure monitor's controls. Its debug fields are not listed, so prefer modify to write.
      <field name="TPM" bits="6" aarch64Only="true">Traps accesses to the PMU.</field>
      <field name="EnPM2" bits="7" needs="p9" aarch64Only="true">0 traps the instruction counter, PMUACR_EL1 and PMECR_EL1.</field>
      <field name="SPME" bits="17">Event counters may run in Secure state and at EL3.</field>
      <field name="EPMAD" bits="21">Blocks external access.</field>
      <field name="SCCD" bits="23" needs="p5">The cycle counter stops in Secure state and at EL3.</field>
      <field name="MTPME" bits="28" needs="mtpmu">0 disables PMEVTYPER's MT.</field>
      <field name="PMSSE" bits="31:30" needs="ss" aarch64Only="true">
        Snapshots.
        <value name="DISABLED" number="0"/>
        <value name="DEFER" number="1"/>
        <value name="PROHIBITED" number="2"/>
        <value name="ALLOWED" number="3"/>
      </field>
      <field name="MCCD" bits="34" needs="p7">The cycle counter stops at EL3.</field>
      <field name="MPMX" bits="35" needs="p7">Permits Secure EL0 to EL2, and prohibits EL3.</field>
      <field name="EnPMSS" bits="44" needs="ss">0 traps the snapshot registers.</field>
    </register>

    <register name="MIDR_EL1" encoding="3 0 0 0 0" coprocessor="0 0 0 0" read="1" write="1" access="read-only">
      Which core this is.
      <field name="Revision" bits="3:0">The 3 of r0p3.</field>
      <field name="PartNum" bits="15:4"/>
      <field name="Architecture" bits="19:16"/>
      <field name="Variant" bits="23:20">The 0 of r0p3.</field>
      <field name="Implementer" bits="31:24"><value name="ARM" number="0x41"/></field>
    </register>

    <register name="ID_AA64PFR0_EL1" encoding="3 0 0 4 0" read="1" write="1" access="read-only">
      Which levels and security states exist; 0 in a field means absent.
      <field name="EL0" bits="3:0"/>
      <field name="EL1" bits="7:4"/>
      <field name="EL2" bits="11:8"/>
      <field name="EL3" bits="15:12"/>
      <field name="FP" bits="19:16">Here 15 means absent.</field>
      <field name="AdvSIMD" bits="23:20">Here 15 means absent.</field>
      <field name="GIC" bits="27:24"/>
      <field name="SEL2" bits="39:36"/>
      <field name="RME" bits="55:52"/>
    </register>

    <register name="ID_AA64DFR0_EL1" encoding="3 0 0 5 0" read="1" write="1" access="read-only">
      Debug and PMU features.
      <field name="DebugVer" bits="3:0"/>
      <field name="TraceVer" bits="7:4"/>
      <field name="PMUVer" bits="11:8">
        The PMU's version.
        <value name="NONE" number="0"/>
        <value name="PMUv3" number="1"/>
        <value name="P1" number="4"/>
        <value name="P4" number="5"/>
        <value name="P5" number="6"/>
        <value name="P7" number="7"/>
        <value name="P8" number="8"/>
        <value name="P9" number="9"/>
        <value name="VENDOR" number="15">Not PMUv3.</value>
      </field>
      <field name="BRPs" bits="15:12"/>
      <field name="PMSS" bits="19:16"/>
      <field name="WRPs" bits="23:20"/>
      <field name="CTX_CMPs" bits="31:28"/>
      <field name="MTPMU" bits="51:48">Signed, so 15 means absent.</field>
      <field name="HPMN0" bits="63:60"/>
    </register>

    <register name="ID_AA64DFR1_EL1" encoding="3 0 0 5 1" read="1" write="1" access="read-only">
      More debug and PMU features.
      <field name="PMICNTR" bits="39:36"/>
    </register>

    <register name="ID_PFR1_EL1" encoding="3 0 0 1 1" coprocessor="0 0 1 1" read="1" write="1" access="read-only">
      Which levels exist, as 32-bit Arm shows them; 0 in a field means absent.
      <field name="Security" bits="7:4">EL3.</field>
      <field name="Virtualization" bits="15:12">EL2.</field>
    </register>

    <register name="ID_DFR0_EL1" encoding="3 0 0 1 2" coprocessor="0 0 1 2" read="1" write="1" access="read-only">
      Debug and PMU features, as 32-bit Arm shows them.
      <field name="PerfMon" bits="27:24">
        The PMU's version.
        <value name="NONE" number="0">On Armv7 there may be a PMUv1 all the same.</value>
        <value name="PMUv1" number="1"/>
        <value name="PMUv2" number="2"/>
        <value name="PMUv3" number="3"/>
        <value name="P1" number="4"/>
        <value name="P4" number="5"/>
        <value name="P5" number="6"/>
        <value name="P7" number="7"/>
        <value name="P8" number="8"/>
        <value name="P9" number="9"/>
        <value name="VENDOR" number="15">Not Arm's PMU.</value>
      </field>
    </register>

    <register name="OSLAR_EL1" encoding="2 0 1 0 4" read="1" write="1" access="write-only">
      The OS lock, which is set after a cold reset and blocks the memory-mapped PMU.
      <field name="OSLK" bits="0"/>
    </register>

    <register name="OSLSR_EL1" encoding="2 0 1 1 4" read="1" write="1" access="read-only">
      The state of the OS lock.
      <field name="OSLK" bits="1"/>
    </register>

    <register name="MPIDR_EL1" encoding="3 0 0 0 5" coprocessor="0 0 0 5" read="1" write="1" access="read-only">
      Where this core is in the system.
      <field name="Aff0" bits="7:0">The core, or with MT its thread.</field>
      <field name="Aff1" bits="15:8">The cluster, or with MT the core.</field>
      <field name="Aff2" bits="23:16"/>
      <field name="MT" bits="24">Aff0 numbers threads.</field>
      <field name="U" bits="30"/>
      <field name="Aff3" bits="39:32"/>
    </register>
  </peripheral>

  <peripheral name="DEBUG0">
    <register name="OSLAR_EL1" offset="0x300" size="32" access="write-only">
      The OS lock.
      <field name="OSLK" bits="0"/>
    </register>
    <register name="EDPRSR" offset="0x314" size="32" access="read-only">
      What stands in the way of an external access.
      <field name="PU" bits="0">The core is powered.</field>
      <field name="OSLK" bits="5">The OS lock is set.</field>
      <field name="DLK" bits="6">The OS double lock is set.</field>
      <field name="EPMAD" bits="9">External access to the PMU is disabled.</field>
    </register>
    <register name="EDLAR" offset="0xFB0" size="32" access="write-only">
      This block's own software lock.
      <field name="KEY" bits="31:0"><value name="UNLOCK" number="0xC5ACCE55"/></field>
    </register>
  </peripheral>
</extension>
