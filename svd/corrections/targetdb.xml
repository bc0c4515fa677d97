<?xml version="1.0" encoding="utf-8"?>
<!-- SPDX-License-Identifier: Apache-2.0 -->
<!-- Known errors in TI's targetdb files. pmu-gen has this file built in. Nothing here has been
     checked on silicon.

     A <block> applies to each peripheral for which all its <has> rows hold, whatever its name.
       <has>           A register at this offset, with these fields, each written as NAME:LSB.
       <amend>         Changes all fields of these registers, or those listed. Text is a description.
       <bits>          Changes each bit whose values 0 and 1 have these names.
       <doubt>         Warns of these registers.
       <doubtfulBase>  Warns of a peripheral whose base address has this value under the mask.
       <cutShort>      Notes that each of these registers is the first of an array. -->
<corrections>
  <!-- TI marks every field R/W. The rules are those of ../architecture/pmuv3.svd. -->
  <block title="Arm's PMU">
    <has register="PMCNTENSET_EL0" offset="0xC00"/>
    <has register="PMOVSCLR_EL0" offset="0xC80"/>
    <has register="PMCR_EL0" offset="0xE04" fields="E:0 P:1 C:2"/>
    <amend registers="PMCNTENSET_EL0 PMINTENSET_EL1 PMOVSSET_EL0" modifiedWriteValues="oneToSet"/>
    <amend registers="PMCNTENCLR_EL0 PMINTENCLR_EL1 PMOVSCLR_EL0" modifiedWriteValues="oneToClear"/>
    <amend registers="PMSWINC_EL0 PMLAR" access="write-only"/>
    <amend registers="PMCR_EL0" fields="P C" access="write-only"/>
    <amend registers="PMCFGR PMLSR PMAUTHSTATUS *PMCEID* *PMDEV* *PMPIDR* *PMCIDR*" access="read-only"/>
    <doubtfulBase mask="0xFFFFF" value="0x20000">
      its base address is doubtful: core 0 and the AM62L have the CTI there, and the PMU 0x10000 higher
    </doubtfulBase>
  </block>

  <!-- TI marks the flags as set by a 1. Its own SDK's driver clears them so. -->
  <block title="the McSPI">
    <has register="IRQSTATUS" offset="0x118" fields="TX0_EMPTY:0 RX0_FULL:2"/>
    <has register="MODULCTRL" offset="0x128"/>
    <amend registers="IRQSTATUS" modifiedWriteValues="oneToClear"/>
  </block>

  <!-- TI marks them R/W. The fields' descriptions and Linux's i2c-omap.c say otherwise. -->
  <block title="the I2C controller">
    <has register="IRQSTATUS" offset="0x28" fields="NACK:1 ARDY:2"/>
    <has register="IRQENABLE_SET" offset="0x2C"/>
    <has register="IRQENABLE_CLR" offset="0x30"/>
    <amend registers="IRQSTATUS STAT IRQENABLE_CLR" modifiedWriteValues="oneToClear"/>
    <amend registers="IRQENABLE_SET" modifiedWriteValues="oneToSet"/>
  </block>

  <!-- Linux's timer-ti-dm.c uses one mask for the flags and for the wake-up enables. -->
  <block title="the timer">
    <has register="IRQSTATUS" offset="0x28" fields="MAT_IT_FLAG:0 TCAR_IT_FLAG:2"/>
    <has register="IRQWAKEEN" offset="0x34" fields="TCAR_WUP_ENA:0 MAT_WUP_ENA:2"/>
    <amend registers="IRQWAKEEN" fields="MAT_WUP_ENA" bitOffset="0"/>
    <amend registers="IRQWAKEEN" fields="TCAR_WUP_ENA" bitOffset="2"/>
  </block>

  <!-- So it is in the AM62L's security core. No source says which order is right there. -->
  <block>
    <has register="IRQSTATUS" offset="0x28" fields="TCAR_IT_FLAG:0 MAT_IT_FLAG:2"/>
    <doubt registers="IRQSTATUS">
      the order of its flags is doubtful: Linux and the AM62x have MAT at bit 0 and TCAR at bit 2
    </doubt>
  </block>

  <!-- TI gives these no fields, and so no access. The rules are the GIC architecture's. -->
  <block title="Arm's GIC">
    <has register="GICD_CTLR" offset="0"/>
    <amend registers="*GIC?_ISENABLER*" modifiedWriteValues="oneToSet"/>
    <amend registers="*GIC?_ICENABLER*" modifiedWriteValues="oneToClear"/>
  </block>

  <!-- No access word marks a read's effect. The flag's sense is that of Linux's UART_LSR_DR. -->
  <block title="the UART">
    <has register="RHR" offset="0"/>
    <has register="LSR_UART" offset="0x14" fields="RX_FIFO_E:0"/>
    <amend registers="RHR" readAction="modify"/>
    <amend registers="LSR_UART" fields="RX_FIFO_E">
      1 when a byte is ready, despite the name.
      <enumeratedValue name="EMPTY" value="0"/>
      <enumeratedValue name="DATA_READY" value="1"/>
    </amend>
  </block>

  <!-- The MSPM0's files have only R and R/W, but name the values of a bit that acts on a 1. -->
  <block>
    <bits zero="NO_EFFECT NOP" one="CLR" modifiedWriteValues="oneToClear"/>
    <bits zero="NO_EFFECT NOP" one="SET ASSERT" modifiedWriteValues="oneToSet"/>
    <bits zero="NO_EFFECT NOP" one="TOGGLE" modifiedWriteValues="oneToToggle"/>
  </block>

  <!-- There is one of each for every power domain or module, but TI gives no count. -->
  <block>
    <has register="PDSTAT" offset="0x200"/>
    <has register="MDCTL" offset="0xA00"/>
    <cutShort registers="PDSTAT PDCTL MDSTAT MDCTL"/>
  </block>

  <block>
    <cutShort registers="RAM_REG j"/>
  </block>
</corrections>
