<?xml version="1.0" encoding="utf-8"?>
<!-- SPDX-License-Identifier: Apache-2.0 -->
<!-- What PMUv3 has beyond the memory-mapped block of pmuv3.svd. docs/reference/generator.md describes the format. -->
<extension>
  <include file="features.xml"/>

  <constant name="FIRST_UPPER_EVENT" number="0x4000">The event of bit 0 of PMCEID0_EL0.IDhi.</constant>
  <constant name="LARGEST_EVENT_BEFORE_V3" number="0xFF">PMUv1 and PMUv2 have 8-bit event numbers.</constant>
  <constant name="WRITE_ONLY_READS_AS" number="0">What a write-only field, such as PMCR_EL0.P, reads as.</constant>

  <peripheral name="PMU0">
    <!-- An encoding is op0, op1, CRn, CRm, op2; read and write are the lowest exception levels.
         On 32-bit Arm, coprocessor is opc1, CRn, CRm, opc2, or for MRRC and MCRR opc1, CRm. -->
    <system register="PMCR_EL0"        encoding="3 3 9 12 0"  read="0" write="0" coprocessor="0 9 12 0"/>
    <system register="PMCNTENSET_EL0"  encoding="3 3 9 12 1"  read="0" write="0" coprocessor="0 9 12 1"/>
    <system register="PMCNTENCLR_EL0"  encoding="3 3 9 12 2"  read="0" write="0" coprocessor="0 9 12 2"/>
    <system register="PMOVSCLR_EL0"    encoding="3 3 9 12 3"  read="0" write="0" coprocessor="0 9 12 3"/>
    <system register="PMSWINC_EL0"     encoding="3 3 9 12 4"  read="0" write="0" coprocessor="0 9 12 4"/>
    <system register="PMCEID0_EL0"     encoding="3 3 9 12 6"  read="0" write="0" coprocessor="0 9 12 6"/>
    <system register="PMCEID1_EL0"     encoding="3 3 9 12 7"  read="0" write="0" coprocessor="0 9 12 7"/>
    <system register="PMINTENSET_EL1"  encoding="3 0 9 14 1"  read="1" write="1" coprocessor="0 9 14 1"/>
    <system register="PMINTENCLR_EL1"  encoding="3 0 9 14 2"  read="1" write="1" coprocessor="0 9 14 2"/>
    <system register="PMOVSSET_EL0"    encoding="3 3 9 14 3"  read="0" write="0" coprocessor="0 9 14 3"/>
    <system register="PMEVCNTR%s_EL0"  encoding="3 3 14 8 0"  read="0" write="0" coprocessor="0 14 8 0"/>
    <system register="PMEVTYPER%s_EL0" encoding="3 3 14 12 0" read="0" write="0" coprocessor="0 14 12 0"/>
    <system register="PMCCFILTR_EL0"   encoding="3 3 14 15 7" read="0" write="0" coprocessor="0 14 15 7"/>
    <system register="PMCCNTR_EL0_LO"  coprocessor="0 9 13 0"/>

    <!-- PMUv2 is expected to have PMCEID, but that is unconfirmed. Only QEMU shows that it has PMOVSSET. -->
    <amend registers="PMEVCNTR%s_EL0 PMEVTYPER%s_EL0 PMCCFILTR_EL0 PMCEID0_EL0 PMCEID1_EL0" needs="v3"/>
    <amend registers="PMOVSSET_EL0" needs="v2"/>

    <amend registers="PMCNTENSET_EL0 PMCNTENCLR_EL0 PMINTENSET_EL1 PMINTENCLR_EL1
                      PMOVSSET_EL0 PMOVSCLR_EL0 PMSWINC_EL0">
      <amend fields="P" perElement="true"/>
    </amend>

    <amend registers="PMEVTYPER%s_EL0 PMCCFILTR_EL0">
      <!-- Only QEMU shows that PMUv2 has NSK and NSU. -->
      <amend fields="P U" needs="v2"/>
      <amend fields="NSK NSU" needs="el3 v2"/>
      <amend fields="M" needs="el3 v3" aarch64Only="true"/>
      <amend fields="NSH" needs="el2 v2"/>
      <field name="RLH" bits="20" needs="rme" aarch64Only="true">Realm EL2 is counted when this differs from NSH.</field>
      <field name="RLU" bits="21" needs="rme">Realm EL0 is counted when this equals U.</field>
      <field name="RLK" bits="22" needs="rme" aarch64Only="true">Realm EL1 is counted when this equals P.</field>
      <field name="SH" bits="24" needs="sel2" aarch64Only="true">Secure EL2 is counted when this differs from NSH.</field>
    </amend>

    <amend registers="PMCNTENSET_EL0 PMCNTENCLR_EL0 PMINTENSET_EL1 PMINTENCLR_EL1
                      PMOVSSET_EL0 PMOVSCLR_EL0">
      <field name="F0" bits="32" oneActs="true" needs="icntr">The instruction counter.</field>
    </amend>

    <amend registers="PMEVCNTR%s_EL0">
      <field name="EVCNT_HI" bits="63:32" needs="p5">The upper half of the count.</field>
    </amend>

    <amend registers="PMEVTYPER%s_EL0">
      <field name="evtCount_HI" bits="15:10" needs="p1">The upper bits of the event number.</field>
      <field name="MT" bits="25" needs="mtpmu">Counts for all threads of the core.</field>
      <field name="TH" bits="43:32" needs="th">The threshold, of which only PMMIR_EL1.THWIDTH bits exist.</field>
      <field name="TLC" bits="55:54" needs="th2">
        Uses the increment of the even counter below.
        <value name="OFF" number="0"/>
        <value name="WHEN_FALSE" number="1"/>
        <value name="ONLY_WHEN_TRUE" number="2"/>
      </field>
      <field name="TE" bits="60" needs="edge">Counts changes of the condition.</field>
      <field name="TC" bits="63:61" needs="th">
        The comparison of a cycle's increment with TH; with TE clear, the low bit adds 1 in place of the increment.
        <value name="NOT_EQUAL" number="0"/>
        <value name="NOT_EQUAL_ONCE" number="1"/>
        <value name="EQUAL" number="2"/>
        <value name="EQUAL_ONCE" number="3"/>
        <value name="AT_LEAST" number="4"/>
        <value name="AT_LEAST_ONCE" number="5"/>
        <value name="BELOW" number="6"/>
        <value name="BELOW_ONCE" number="7"/>
      </field>
    </amend>

    <amend registers="PMCEID0_EL0 PMCEID1_EL0">
      <field name="IDhi" bits="63:32" needs="p1">As ID, for the events 0x4000 higher.</field>
    </amend>

    <register name="PMCEID2" coprocessor="0 9 14 4" access="read-only" needs="p1">
      The upper half of PMCEID0_EL0, on 32-bit Arm.
      <field name="ID" bits="31:0"/>
    </register>

    <register name="PMCEID3" coprocessor="0 9 14 5" access="read-only" needs="p1" fieldsOf="PMCEID2">
      The upper half of PMCEID1_EL0, on 32-bit Arm.
    </register>

    <amend registers="PMCR_EL0">
      <amend fields="LC" needs="v3"/>
      <field name="LP" bits="7" needs="p5">Event counters overflow at 2^64, and give no CHAIN event.</field>
      <field name="FZO" bits="9" needs="p7">Event counters stop while one of their overflow flags is set.</field>
      <field name="N" bits="15:11" access="read-only" systemOnly="true">The number of event counters; MDCR_EL2.HPMN when read below an enabled EL2.</field>
      <field name="IDCODE" bits="23:16" access="read-only" systemOnly="true">The part code.</field>
      <field name="IMP" bits="31:24" access="read-only" systemOnly="true">The implementer.</field>
    </amend>

    <register name="PMSELR_EL0" encoding="3 3 9 12 5" coprocessor="0 9 12 5" read="0" write="0">
      Chooses the counter behind PMXEVTYPER_EL0 and PMXEVCNTR_EL0.
      <field name="SEL" bits="4:0">An event counter; 31 makes PMXEVTYPER_EL0 reach PMCCFILTR_EL0.</field>
    </register>

    <register name="PMCCNTR_EL0" encoding="3 3 9 13 0" coprocessor="0 9" read="0" write="0" needs="v3">
      The cycle counter.
      <field name="CCNT" bits="63:0">The count, which goes up and wraps.</field>
    </register>

    <register name="PMXEVTYPER_EL0" encoding="3 3 9 13 1" coprocessor="0 9 13 1" read="0" write="0" fieldsOf="PMEVTYPER%s_EL0">
      The event type register that PMSELR_EL0 selects.
    </register>

    <register name="PMXEVCNTR_EL0" encoding="3 3 9 13 2" coprocessor="0 9 13 2" read="0" write="0" fieldsOf="PMEVCNTR%s_EL0">
      The event counter that PMSELR_EL0 selects.
    </register>

    <register name="PMUSERENR_EL0" encoding="3 3 9 14 0" coprocessor="0 9 14 0" read="0" write="1">
      Which registers EL0 may access; it has no effect on counting.
      <field name="EN" bits="0">EL0 may read and write the EL0 registers.</field>
      <field name="SW" bits="1" needs="v3">EL0 may write PMSWINC_EL0.</field>
      <field name="CR" bits="2" needs="v3">EL0 may read the cycle counter.</field>
      <field name="ER" bits="3" needs="v3">EL0 may read the event counters, and read and write PMSELR_EL0.</field>
      <field name="UEN" bits="4" needs="p9" aarch64Only="true">EL0 may use the counters in PMUACR_EL1; CR, ER and IR then make them read-only.</field>
      <field name="IR" bits="5" needs="icntr" aarch64Only="true">With UEN, the instruction counter is read-only.</field>
      <field name="TID" bits="6" needs="p9">Traps EL0's reads of PMCEID0_EL0 and PMCEID1_EL0.</field>
    </register>

    <register name="PMEVTYPER%s_EL0_HI" offset="0xA00" size="32" count="31" stride="4" needs="th">
      The upper half of an event type register, in the memory-mapped view.
    </register>

    <register name="PMMIR_EL1" encoding="3 0 9 14 6" coprocessor="0 9 14 6" read="1" write="1" access="read-only" needs="p4">
      What the implementation has.
      <field name="SLOTS" bits="7:0"/>
      <field name="BUS_SLOTS" bits="15:8"/>
      <field name="BUS_WIDTH" bits="19:16"/>
      <field name="THWIDTH" bits="23:20">The bits of a threshold, 0 to 12.</field>
      <field name="EDGE" bits="27:24">1 for edges, and 2 for linking as well.</field>
    </register>

    <register name="PMICNTR_EL0" encoding="3 3 9 4 0" read="0" write="0" needs="icntr">
      The instruction counter.
      <field name="ICNT" bits="63:0"/>
    </register>

    <register name="PMICFILTR_EL0" encoding="3 3 9 6 0" read="0" write="0" needs="icntr" fieldsOf="PMCCFILTR_EL0">
      Where instructions are counted.
      <field name="evtCount" bits="15:0" access="read-only">Always INST_RETIRED.</field>
    </register>

    <register name="PMZR_EL0" encoding="3 3 9 13 4" read="0" write="0" access="write-only" needs="p9">
      Writing 1 zeroes a counter.
      <field name="P" bits="30:0" perElement="true"/>
      <field name="C" bits="31"/>
      <field name="F0" bits="32" needs="icntr"/>
    </register>

    <register name="PMUACR_EL1" encoding="3 0 9 14 4" read="1" write="1" needs="p9">
      The counters that EL0 sees while PMUSERENR_EL0.UEN is set; the others read as 0.
      <field name="P" bits="30:0" perElement="true"/>
      <field name="C" bits="31"/>
      <field name="F0" bits="32" needs="icntr"/>
    </register>

    <register name="PMECR_EL1" encoding="3 0 9 14 5" read="1" write="1" needs="ss">
      Extended control.
      <field name="SSE" bits="4:3">
        Snapshots, if EL3 and EL2 defer.
        <value name="DISABLED" number="0"/>
        <value name="PROHIBITED" number="2"/>
        <value name="ALLOWED" number="3"/>
      </field>
    </register>

    <register name="PMSSCR_EL1" encoding="3 0 9 13 3" read="1" write="1" needs="ss">
      Snapshot control.
      <field name="SS" bits="0" oneActs="true">Asks for a capture, and reads 1 until it is done.</field>
      <field name="NC" bits="32" access="read-only">Nothing was captured.</field>
    </register>

    <register name="PMEVCNTSVR%s_EL1" encoding="2 0 14 8 0" read="1" write="1" count="31" access="read-only" needs="ss">
      An event counter at the last capture.
      <field name="EVCNT" bits="63:0"/>
    </register>

    <register name="PMCCNTSVR_EL1" encoding="2 0 14 11 7" read="1" write="1" access="read-only" needs="ss">
      The cycle counter at the last capture.
      <field name="CCNT" bits="63:0"/>
    </register>

    <register name="PMICNTSVR_EL1" encoding="2 0 14 12 0" read="1" write="1" access="read-only" needs="ss icntr">
      The instruction counter at the last capture.
      <field name="ICNT" bits="63:0"/>
    </register>
  </peripheral>
</extension>
