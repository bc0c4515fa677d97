<?xml version="1.0" encoding="utf-8"?>
<!-- SPDX-License-Identifier: Apache-2.0 -->
<extension>
  <core name="cortex_r5" title="Cortex-R5" part="0xC15" counters="3" lacks="v2" idcode="0x15"
        events="0x00 0x01 0x03 0x04 0x06-0x10 0x12"/>
</extension>
