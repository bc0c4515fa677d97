<?xml version="1.0" encoding="utf-8"?>
<!-- SPDX-License-Identifier: Apache-2.0 -->
<extension>
  <core name="cortex_a7" title="Cortex-A7" part="0xC07" counters="4" features="el2 el3" lacks="v3" idcode="0x07"
        events="0x00-0x19 0x1D 0x60 0x61 0x86 0x87"/>
</extension>
