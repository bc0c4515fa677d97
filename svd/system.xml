<?xml version="1.0" encoding="utf-8"?>
<!-- SPDX-License-Identifier: Apache-2.0 -->
<!-- For am62l.svd: the registers around the PMU, and the debug blocks. -->
<extension>
  <include file="soc/am62l.xml"/>
  <include file="architecture/system.xml"/>
</extension>
