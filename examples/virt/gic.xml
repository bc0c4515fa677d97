<?xml version="1.0" encoding="utf-8"?>
<!-- SPDX-License-Identifier: Apache-2.0 -->
<!-- What the runtime needs of the GICv3 on QEMU's virt machine. -->
<extension>
  <peripheral name="DISTRIBUTOR" address="0x08000000">
    <register name="CTLR" offset="0">
      As Secure state sees it.
      <field name="EnableGrp1NS" bits="1">Enables Non-secure group 1.</field>
      <field name="ARE_S" bits="4">Routes by affinity in Secure state.</field>
      <field name="ARE_NS" bits="5">Routes by affinity in Non-secure state.</field>
    </register>
  </peripheral>
  <peripheral name="REDISTRIBUTORS" address="0x080A0000">
    <cluster name="CPU%s" offset="0" count="2" stride="0x20000">
      <register name="WAKER" offset="0x14">
        <field name="ProcessorSleep" bits="1"/>
      </register>
      <register name="IGROUPR0" offset="0x10080">
        <field name="GROUP%s" bits="0" count="32" stride="1"/>
      </register>
      <register name="ISENABLER0" offset="0x10100">
        <field name="ENABLE%s" bits="0" count="32" stride="1" modifiedWriteValues="oneToSet"/>
      </register>
    </cluster>
  </peripheral>
</extension>
