<?xml version="1.0" encoding="utf-8"?>
<!-- SPDX-License-Identifier: Apache-2.0 -->
<!-- The system registers of Armv8.0 that firmware needs, after the definitions in Linux and TF-A.
     MIDR_EL1, MPIDR_EL1, MDCR and the other ID registers are in system.xml. -->
<extension>
  <systemRegisters name="CORE">The system registers of the running core.</systemRegisters>
  <include file="aarch64/state.xml"/>
  <include file="aarch64/control.xml"/>
  <include file="aarch64/exceptions.xml"/>
  <include file="aarch64/timer.xml"/>
  <include file="aarch64/gic.xml"/>
</extension>
