<?xml version="1.0" encoding="utf-8"?>
<!-- SPDX-License-Identifier: Apache-2.0 -->
<!-- The AM62L's debug blocks, which guard its PMUs. -->
<extension>
  <peripheral name="DEBUG0" address="0x730010000">The debug block of core 0.</peripheral>
  <peripheral name="DEBUG1" address="0x730110000" registersOf="DEBUG0">The debug block of core 1.</peripheral>
</extension>
