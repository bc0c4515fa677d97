<?xml version="1.0" encoding="utf-8"?>
<!-- SPDX-License-Identifier: Apache-2.0 -->
<!-- The descriptors of stage 1 translation with a 4 KB granule, on Armv8.0. Each level is a layout
     of its own, since bits 1:0 mean something else at each. The fields follow Linux and TF-A,
     and APTable and NSTable follow EDK II. -->
<extension>
  <layout name="LEVEL0" size="64">
    An entry of a level 0 table, which covers 512 GB.
    <word name="TABLE" default="0x3">
      It leads to a table of the next level.
      <field name="VALID" bits="0"/>
      <field name="TYPE" bits="1" writeConstraint="1-1">It is 1 for a table or a page, and 0 for a block.</field>
      <field name="ADDRESS" bits="47:12" holdsAddress="true"/>
      <field name="PXNTable" bits="59">EL1 may execute nothing below this entry.</field>
      <field name="UXNTable" bits="60">EL0 may execute nothing below this entry. At EL2 and EL3 it is XNTable.</field>
      <field name="APTable" bits="62:61">
        Limits access below this entry.
        <value name="NO_LIMIT" number="0"/>
        <value name="NO_EL0" number="1"/>
        <value name="NO_WRITES" number="2"/>
        <value name="NO_EL0_NO_WRITES" number="3"/>
      </field>
      <field name="NSTable" bits="63">In Secure state, all below this entry is Non-secure.</field>
    </word>
  </layout>

  <layout name="LEVEL1" size="64">
    An entry of a level 1 table, which covers 1 GB.
    <word name="TABLE" fieldsOf="LEVEL0.TABLE">It leads to a table of the next level.</word>
    <!-- By default it is valid, accessed and inner shareable. -->
    <word name="BLOCK" viewOf="TABLE" default="0x701">
      It maps 1 GB.
      <field name="VALID" bits="0"/>
      <field name="TYPE" bits="1" writeConstraint="0-0">It is 1 for a table or a page, and 0 for a block.</field>
      <field name="AttrIndx" bits="4:2">Picks a byte of MAIR_ELx.</field>
      <field name="NS" bits="5">In Secure state, the address is Non-secure.</field>
      <field name="AP" bits="7:6">
        Who may read and write. EL2 and EL3 take only the values for all.
        <value name="EL1_READ_WRITE" number="0"/>
        <value name="ALL_READ_WRITE" number="1"/>
        <value name="EL1_READ_ONLY" number="2"/>
        <value name="ALL_READ_ONLY" number="3"/>
      </field>
      <field name="SH" bits="9:8" writeConstraint="useEnumeratedValues">
        Shareability.
        <value name="NON_SHAREABLE" number="0"/>
        <value name="OUTER_SHAREABLE" number="2"/>
        <value name="INNER_SHAREABLE" number="3"/>
      </field>
      <field name="AF" bits="10">While it is 0, an access faults.</field>
      <field name="nG" bits="11">The mapping belongs to one ASID.</field>
      <field name="ADDRESS" bits="47:30" holdsAddress="true"/>
      <field name="Contiguous" bits="52"/>
      <field name="PXN" bits="53">EL1 may not execute it.</field>
      <field name="UXN" bits="54">EL0 may not execute it. At EL2 and EL3 it is XN.</field>
      <field name="SOFTWARE" bits="58:55">The hardware ignores it.</field>
    </word>
  </layout>

  <layout name="LEVEL2" size="64">
    An entry of a level 2 table, which covers 2 MB.
    <word name="TABLE" fieldsOf="LEVEL0.TABLE">It leads to a table of the next level.</word>
    <word name="BLOCK" viewOf="TABLE" fieldsOf="LEVEL1.BLOCK">
      It maps 2 MB.
      <amend fields="ADDRESS" bits="47:21"/>
    </word>
  </layout>

  <layout name="LEVEL3" size="64">
    An entry of a level 3 table, which covers 4 KB.
    <word name="PAGE" fieldsOf="LEVEL1.BLOCK" default="0x703">
      It maps 4 KB.
      <amend fields="TYPE" writeConstraint="1-1"/>
      <amend fields="ADDRESS" bits="47:12"/>
    </word>
  </layout>
</extension>
