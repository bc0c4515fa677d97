<?xml version="1.0" encoding="utf-8"?>
<!-- SPDX-License-Identifier: Apache-2.0 -->
<!-- For am62l.svd: the architecture's events, and its core. -->
<extension>
  <include file="architecture/events.xml"/>
  <include file="cores/cortex_a53.xml"/>
</extension>
