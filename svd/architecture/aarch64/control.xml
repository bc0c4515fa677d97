<?xml version="1.0" encoding="utf-8"?>
<!-- SPDX-License-Identifier: Apache-2.0 -->
<!-- The controls of each level, and stage 1 translation at EL1. -->
<extension>
  <peripheral name="CORE">
    <register name="SCTLR_EL2" encoding="3 4 1 0 0" read="2" write="2" isb="around" res1="0x30C50830">
      The main controls of EL2.
      <field name="M" bits="0">Turns the MMU on.</field>
      <field name="A" bits="1">Checks the alignment of accesses.</field>
      <field name="C" bits="2">Lets data be cached.</field>
      <field name="SA" bits="3">Checks the alignment of the stack pointer.</field>
      <field name="I" bits="12">Lets instructions be cached.</field>
      <field name="WXN" bits="19">Writable memory is never executed.</field>
      <field name="EE" bits="25">Data is big-endian.</field>
    </register>
    <register name="SCTLR_EL3" encoding="3 6 1 0 0" read="3" write="3" isb="around" res1="0x30C50830" fieldsOf="SCTLR_EL2">The main controls of EL3.</register>

    <register name="SCTLR_EL1" encoding="3 0 1 0 0" read="1" write="1" isb="around" res1="0x30D00800" fieldsOf="SCTLR_EL2">
      The main controls of EL1 and EL0.
      <field name="SA0" bits="4"/>
      <field name="CP15BEN" bits="5"/>
      <field name="ITD" bits="7"/>
      <field name="SED" bits="8"/>
      <field name="UMA" bits="9">EL0 may reach DAIF.</field>
      <field name="DZE" bits="14"/>
      <field name="UCT" bits="15">EL0 may read CTR_EL0.</field>
      <field name="nTWI" bits="16">0 traps WFI at EL0.</field>
      <field name="nTWE" bits="18">0 traps WFE at EL0.</field>
      <field name="E0E" bits="24"/>
      <field name="UCI" bits="26"/>
    </register>

    <register name="CPACR_EL1" encoding="3 0 1 0 2" read="1" write="1" isb="shared">
      Traps to EL1.
      <field name="FPEN" bits="21:20">
        Which levels trap on floating point and SIMD.
        <value name="TRAP_ALL" number="0"/>
        <value name="TRAP_EL0" number="1"/>
        <value name="TRAP_NONE" number="3"/>
      </field>
      <field name="TTA" bits="28"/>
    </register>

    <register name="CPTR_EL2" encoding="3 4 1 1 2" read="2" write="2" isb="shared" res1="0x33FF">
      Traps to EL2.
      <field name="TFP" bits="10">Traps floating point and SIMD.</field>
      <field name="TTA" bits="20"/>
      <field name="TCPAC" bits="31"/>
    </register>
    <register name="CPTR_EL3" encoding="3 6 1 1 2" read="3" write="3" isb="shared" fieldsOf="CPTR_EL2">Traps to EL3.</register>

    <!-- These two change what a later access to another register reaches. -->
    <register name="SCR_EL3" encoding="3 6 1 1 0" read="3" write="3" isb="after" res1="0x30">
      The security state of the lower levels, and what goes to EL3.
      <field name="NS" bits="0">The lower levels are Non-secure.</field>
      <field name="IRQ" bits="1"/>
      <field name="FIQ" bits="2"/>
      <field name="EA" bits="3"/>
      <field name="SMD" bits="7">Disables SMC.</field>
      <field name="HCE" bits="8">Enables HVC.</field>
      <field name="SIF" bits="9"/>
      <field name="RW" bits="10">The next lower level is AArch64.</field>
      <field name="ST" bits="11"/>
      <field name="TWI" bits="12"/>
      <field name="TWE" bits="13"/>
    </register>

    <register name="HCR_EL2" encoding="3 4 1 1 0" read="2" write="2" isb="after">
      The hypervisor's controls.
      <field name="VM" bits="0"/>
      <field name="SWIO" bits="1"/>
      <field name="PTW" bits="2"/>
      <field name="FMO" bits="3"/>
      <field name="IMO" bits="4"/>
      <field name="AMO" bits="5"/>
      <field name="VF" bits="6"/>
      <field name="VI" bits="7"/>
      <field name="VSE" bits="8"/>
      <field name="FB" bits="9"/>
      <field name="BSU" bits="11:10"/>
      <field name="DC" bits="12"/>
      <field name="TWI" bits="13"/>
      <field name="TWE" bits="14"/>
      <field name="TID0" bits="15"/>
      <field name="TID1" bits="16"/>
      <field name="TID2" bits="17"/>
      <field name="TID3" bits="18"/>
      <field name="TSC" bits="19"/>
      <field name="TIDCP" bits="20"/>
      <field name="TACR" bits="21"/>
      <field name="TSW" bits="22"/>
      <field name="TPCP" bits="23"/>
      <field name="TPU" bits="24"/>
      <field name="TTLB" bits="25"/>
      <field name="TVM" bits="26"/>
      <field name="TGE" bits="27"/>
      <field name="TDZ" bits="28"/>
      <field name="HCD" bits="29"/>
      <field name="TRVM" bits="30"/>
      <field name="RW" bits="31">EL1 is AArch64.</field>
      <field name="CD" bits="32"/>
      <field name="ID" bits="33"/>
    </register>

    <register name="TCR_EL1" encoding="3 0 2 0 2" read="1" write="1" isb="shared">
      How the tables of TTBR0_EL1 and TTBR1_EL1 are walked.
      <field name="T0SZ" bits="5:0">An address has 64 bits less this many.</field>
      <field name="EPD0" bits="7">Disables walks.</field>
      <field name="IRGN0" bits="9:8"/>
      <field name="ORGN0" bits="11:10"/>
      <field name="SH0" bits="13:12"/>
      <field name="TG0" bits="15:14" writeConstraint="useEnumeratedValues">
        <value name="GRANULE_4KB" number="0"/>
        <value name="GRANULE_64KB" number="1"/>
        <value name="GRANULE_16KB" number="2"/>
      </field>
      <field name="T1SZ" bits="21:16"/>
      <field name="A1" bits="22"/>
      <field name="EPD1" bits="23">Disables walks.</field>
      <field name="IRGN1" bits="25:24"/>
      <field name="ORGN1" bits="27:26"/>
      <field name="SH1" bits="29:28"/>
      <field name="TG1" bits="31:30" writeConstraint="useEnumeratedValues">
        Its numbers are not those of TG0, and 0 is reserved.
        <value name="GRANULE_16KB" number="1"/>
        <value name="GRANULE_4KB" number="2"/>
        <value name="GRANULE_64KB" number="3"/>
      </field>
      <field name="IPS" bits="34:32">
        The size of a physical address.
        <value name="BITS_32" number="0"/>
        <value name="BITS_36" number="1"/>
        <value name="BITS_40" number="2"/>
        <value name="BITS_42" number="3"/>
        <value name="BITS_44" number="4"/>
        <value name="BITS_48" number="5"/>
      </field>
      <field name="AS" bits="36"/>
      <field name="TBI0" bits="37"/>
      <field name="TBI1" bits="38"/>
      <amend fields="IRGN? ORGN?">
        <value name="NON_CACHEABLE" number="0"/>
        <value name="WRITE_BACK" number="1">With write-allocate.</value>
        <value name="WRITE_THROUGH" number="2"/>
        <value name="WRITE_BACK_NO_ALLOCATE" number="3">Without write-allocate.</value>
      </amend>
      <amend fields="SH?" writeConstraint="useEnumeratedValues">
        <value name="NON_SHAREABLE" number="0"/>
        <value name="OUTER_SHAREABLE" number="2"/>
        <value name="INNER_SHAREABLE" number="3"/>
      </amend>
    </register>

    <register name="TTBR0_EL1" encoding="3 0 2 0 0" read="1" write="1" isb="shared">
      The first table for low addresses.
      <field name="BADDR" bits="47:12" holdsAddress="true">The address of a table that is aligned to 4 KB.</field>
      <field name="ASID" bits="63:48"/>
    </register>
    <register name="TTBR1_EL1" encoding="3 0 2 0 1" read="1" write="1" isb="shared" fieldsOf="TTBR0_EL1">The first table for high addresses.</register>

    <register name="MAIR_EL1" encoding="3 0 10 2 0" read="1" write="1" isb="shared">
      The kinds of memory, of which a descriptor picks one.
      <field name="Attr%s" bits="7:0" count="8" stride="8">
        <value name="DEVICE_nGnRnE" number="0x00"/>
        <value name="DEVICE_nGnRE" number="0x04"/>
        <value name="DEVICE_nGRE" number="0x08"/>
        <value name="DEVICE_GRE" number="0x0C"/>
        <value name="NORMAL_NON_CACHEABLE" number="0x44"/>
        <value name="NORMAL_WRITE_BACK" number="0xFF"/>
      </field>
    </register>
  </peripheral>
</extension>
