<?xml version="1.0" encoding="utf-8"?>
<!-- SPDX-License-Identifier: Apache-2.0 -->
<!-- Taking an exception. The next one to a level overwrites its SPSR, ELR, ESR and FAR. -->
<extension>
  <peripheral name="CORE">
    <register name="VBAR_EL1" encoding="3 0 12 0 0" read="1" write="1" isb="shared">
      The vectors of EL1.
      <field name="ADDRESS" bits="63:11" holdsAddress="true">The address of a table that is aligned to 2 KB.</field>
    </register>
    <register name="VBAR_EL2" encoding="3 4 12 0 0" read="2" write="2" isb="shared" fieldsOf="VBAR_EL1">The vectors of EL2.</register>
    <register name="VBAR_EL3" encoding="3 6 12 0 0" read="3" write="3" isb="shared" fieldsOf="VBAR_EL1">The vectors of EL3.</register>

    <register name="SPSR_EL1" encoding="3 0 4 0 0" read="1" write="1" isb="none">
      The state that an ERET at EL1 restores.
      <field name="M" bits="3:0">
        The level, with SP_EL0 (t) or its own stack pointer (h).
        <value name="EL0t" number="0"/>
        <value name="EL1t" number="4"/>
        <value name="EL1h" number="5"/>
        <value name="EL2t" number="8"/>
        <value name="EL2h" number="9"/>
        <value name="EL3t" number="12"/>
        <value name="EL3h" number="13"/>
      </field>
      <field name="M4" bits="4">AArch32, which has another layout.</field>
      <field name="F" bits="6">Masks FIQ.</field>
      <field name="I" bits="7">Masks IRQ.</field>
      <field name="A" bits="8">Masks SError.</field>
      <field name="D" bits="9">Masks debug exceptions.</field>
      <field name="IL" bits="20"/>
      <field name="SS" bits="21"/>
      <field name="V" bits="28"/>
      <field name="C" bits="29"/>
      <field name="Z" bits="30"/>
      <field name="N" bits="31"/>
    </register>
    <register name="SPSR_EL2" encoding="3 4 4 0 0" read="2" write="2" isb="none" fieldsOf="SPSR_EL1">The state that an ERET at EL2 restores.</register>
    <register name="SPSR_EL3" encoding="3 6 4 0 0" read="3" write="3" isb="none" fieldsOf="SPSR_EL1">The state that an ERET at EL3 restores.</register>

    <register name="ELR_EL1" encoding="3 0 4 0 1" read="1" write="1" isb="none">Where an ERET at EL1 goes.</register>
    <register name="ELR_EL2" encoding="3 4 4 0 1" read="2" write="2" isb="none">Where an ERET at EL2 goes.</register>
    <register name="ELR_EL3" encoding="3 6 4 0 1" read="3" write="3" isb="none">Where an ERET at EL3 goes.</register>
    <register name="FAR_EL1" encoding="3 0 6 0 0" read="1" write="1" isb="none">The address that faulted.</register>
    <register name="FAR_EL2" encoding="3 4 6 0 0" read="2" write="2" isb="none">The address that faulted.</register>
    <register name="FAR_EL3" encoding="3 6 6 0 0" read="3" write="3" isb="none">The address that faulted.</register>

    <register name="ESR_EL1" encoding="3 0 5 2 0" read="1" write="1" isb="none">
      Why an exception was taken to EL1.
      <field name="ISS" bits="24:0">Details, whose layout depends on the class.</field>
      <field name="IL" bits="25">The instruction has 32 bits.</field>
      <field name="EC" bits="31:26">
        The exception's class.
        <value name="UNKNOWN" number="0x00">An undefined instruction, or an unknown reason.</value>
        <value name="WFI_OR_WFE" number="0x01">A trapped WFI or WFE.</value>
        <value name="CP15_32" number="0x03">A trapped MCR or MRC of coprocessor 15.</value>
        <value name="CP15_64" number="0x04">A trapped MCRR or MRRC of coprocessor 15.</value>
        <value name="CP14_32" number="0x05">A trapped MCR or MRC of coprocessor 14.</value>
        <value name="CP14_LOAD_STORE" number="0x06">A trapped LDC or STC of coprocessor 14.</value>
        <value name="FP_ACCESS" number="0x07">A trapped use of floating point or SIMD.</value>
        <value name="CP10_ID" number="0x08">A trapped read of an ID register of coprocessor 10.</value>
        <value name="CP14_64" number="0x0C">A trapped MRRC of coprocessor 14.</value>
        <value name="ILLEGAL_STATE" number="0x0E">An illegal execution state.</value>
        <value name="SVC_AARCH32" number="0x11">An SVC in AArch32.</value>
        <value name="HVC_AARCH32" number="0x12">An HVC in AArch32.</value>
        <value name="SMC_AARCH32" number="0x13">An SMC in AArch32.</value>
        <value name="SVC" number="0x15">An SVC.</value>
        <value name="HVC" number="0x16">An HVC.</value>
        <value name="SMC" number="0x17">An SMC.</value>
        <value name="SYSTEM_INSTRUCTION" number="0x18">A trapped MSR, MRS or system instruction.</value>
        <value name="INSTRUCTION_ABORT_LOWER" number="0x20">An instruction abort from a lower level.</value>
        <value name="INSTRUCTION_ABORT_SAME" number="0x21">An instruction abort from the same level.</value>
        <value name="PC_ALIGNMENT" number="0x22">A misaligned program counter.</value>
        <value name="DATA_ABORT_LOWER" number="0x24">A data abort from a lower level.</value>
        <value name="DATA_ABORT_SAME" number="0x25">A data abort from the same level.</value>
        <value name="SP_ALIGNMENT" number="0x26">A misaligned stack pointer.</value>
        <value name="FP_EXCEPTION_AARCH32" number="0x28">A floating-point exception in AArch32.</value>
        <value name="FP_EXCEPTION" number="0x2C">A floating-point exception.</value>
        <value name="SERROR" number="0x2F">An SError.</value>
        <value name="BREAKPOINT_LOWER" number="0x30">A breakpoint from a lower level.</value>
        <value name="BREAKPOINT_SAME" number="0x31">A breakpoint from the same level.</value>
        <value name="STEP_LOWER" number="0x32">A software step from a lower level.</value>
        <value name="STEP_SAME" number="0x33">A software step from the same level.</value>
        <value name="WATCHPOINT_LOWER" number="0x34">A watchpoint from a lower level.</value>
        <value name="WATCHPOINT_SAME" number="0x35">A watchpoint from the same level.</value>
        <value name="BKPT_AARCH32" number="0x38">A BKPT in AArch32.</value>
        <value name="VECTOR_CATCH_AARCH32" number="0x3A">A vector catch in AArch32.</value>
        <value name="BRK" number="0x3C">A BRK.</value>
      </field>
    </register>
    <register name="ESR_EL2" encoding="3 4 5 2 0" read="2" write="2" isb="none" fieldsOf="ESR_EL1">Why an exception was taken to EL2.</register>
    <register name="ESR_EL3" encoding="3 6 5 2 0" read="3" write="3" isb="none" fieldsOf="ESR_EL1">Why an exception was taken to EL3.</register>

    <register name="ESR_EL1_DATA_ABORT" alternateRegister="ESR_EL1" fieldsOf="ESR_EL1">
      ESR_EL1 after a data abort.
      <remove fields="ISS"/>
      <field name="DFSC" bits="5:0">
        The kind of fault.
        <value name="ADDRESS_SIZE_LEVEL0" number="0x00"/>
        <value name="ADDRESS_SIZE_LEVEL1" number="0x01"/>
        <value name="ADDRESS_SIZE_LEVEL2" number="0x02"/>
        <value name="ADDRESS_SIZE_LEVEL3" number="0x03"/>
        <value name="TRANSLATION_LEVEL0" number="0x04"/>
        <value name="TRANSLATION_LEVEL1" number="0x05"/>
        <value name="TRANSLATION_LEVEL2" number="0x06"/>
        <value name="TRANSLATION_LEVEL3" number="0x07"/>
        <value name="ACCESS_FLAG_LEVEL1" number="0x09"/>
        <value name="ACCESS_FLAG_LEVEL2" number="0x0A"/>
        <value name="ACCESS_FLAG_LEVEL3" number="0x0B"/>
        <value name="PERMISSION_LEVEL1" number="0x0D"/>
        <value name="PERMISSION_LEVEL2" number="0x0E"/>
        <value name="PERMISSION_LEVEL3" number="0x0F"/>
        <value name="EXTERNAL_ABORT" number="0x10"/>
        <value name="EXTERNAL_ABORT_LEVEL0" number="0x14"/>
        <value name="EXTERNAL_ABORT_LEVEL1" number="0x15"/>
        <value name="EXTERNAL_ABORT_LEVEL2" number="0x16"/>
        <value name="EXTERNAL_ABORT_LEVEL3" number="0x17"/>
        <value name="PARITY_ERROR" number="0x18"/>
        <value name="ALIGNMENT" number="0x21"/>
      </field>
      <field name="WnR" bits="6">It was a write.</field>
      <field name="S1PTW" bits="7"/>
      <field name="CM" bits="8">It was cache maintenance.</field>
      <field name="EA" bits="9"/>
      <field name="FnV" bits="10">FAR is not valid.</field>
      <field name="AR" bits="14"/>
      <field name="SF" bits="15"/>
      <field name="SRT" bits="20:16">The register that was loaded or stored.</field>
      <field name="SSE" bits="21"/>
      <field name="SAS" bits="23:22">The access has 2 to the power of this many bytes.</field>
      <field name="ISV" bits="24">Bits 23:14 are valid.</field>
    </register>
    <register name="ESR_EL2_DATA_ABORT" alternateRegister="ESR_EL2" fieldsOf="ESR_EL1_DATA_ABORT">ESR_EL2 after a data abort.</register>
    <register name="ESR_EL3_DATA_ABORT" alternateRegister="ESR_EL3" fieldsOf="ESR_EL1_DATA_ABORT">ESR_EL3 after a data abort.</register>

    <register name="ESR_EL1_SVC" alternateRegister="ESR_EL1" fieldsOf="ESR_EL1">
      ESR_EL1 after an SVC or an HVC.
      <remove fields="ISS"/>
      <field name="IMM16" bits="15:0">The instruction's immediate.</field>
    </register>
    <register name="ESR_EL2_SVC" alternateRegister="ESR_EL2" fieldsOf="ESR_EL1_SVC">ESR_EL2 after an SVC or an HVC.</register>
    <register name="ESR_EL3_SVC" alternateRegister="ESR_EL3" fieldsOf="ESR_EL1_SVC">ESR_EL3 after an SVC or an HVC.</register>
  </peripheral>
</extension>
