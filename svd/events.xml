<?xml version="1.0" encoding="utf-8"?>
<!-- SPDX-License-Identifier: Apache-2.0 -->
<!-- For am62l.svd: the architecture's events, and the cores of release 1.0. -->
<extension>
  <include file="architecture/events.xml"/>
  <include file="cores/cortex_a53.xml"/>
  <include file="cores/cortex_a55.xml"/>
  <include file="cores/cortex_a72.xml"/>
  <include file="cores/cortex_a76.xml"/>
  <include file="cores/neoverse_n1.xml"/>
</extension>
