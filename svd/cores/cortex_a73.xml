<?xml version="1.0" encoding="utf-8"?>
<!-- SPDX-License-Identifier: Apache-2.0 -->
<extension>
  <core name="cortex_a73" title="Cortex-A73" part="0xD09" counters="6" features="el2 el3"
        derivedFeatures="true"
        events="0x00-0x05 0x08-0x0E 0x10-0x19 0x1B-0x1E 0x40 0x41 0x50 0x51 0x56-0x58 0x62-0x67 0x6A
                0x6C 0x6E 0x70-0x75 0x77 0x7A 0x7C-0x7E 0x8A">
    <event number="0xC0" name="LF_STALL">Times that fetching stalled for a line to arrive.</event>
    <event number="0xC1" name="PTW_STALL">Times that fetching stalled for a table walk.</event>
    <event number="0xC2" name="I_TAG_RAM_RD">Ways read from the instruction cache's tags.</event>
    <event number="0xC3" name="I_DATA_RAM_RD">Ways read from the instruction cache's data.</event>
    <event number="0xC4" name="I_BTAC_RAM_RD">Ways read from the cache of branch targets.</event>
    <event number="0xD3" name="D_LSU_SLOT_FULL">Time with no free slot in the load and store unit.</event>
    <event number="0xD8" name="LS_IQ_FULL">Time with a full issue queue for loads and stores.</event>
    <event number="0xD9" name="DP_IQ_FULL">Time with a full issue queue for data processing.</event>
    <event number="0xDA" name="DE_IQ_FULL">Time with a full issue queue for the data engine.</event>
    <event number="0xDC" name="EXC_TRAP_HYP">Traps that the hypervisor took.</event>
    <event number="0xDE" name="ETM_EXT_OUT0">Signals on the ETM's external output 0.</event>
    <event number="0xDF" name="ETM_EXT_OUT1">Signals on the ETM's external output 1.</event>
    <event number="0xE0" name="MMU_PTW">Time spent in table walks.</event>
    <event number="0xE1" name="MMU_PTW_ST1">Time spent in table walks of stage 1.</event>
    <event number="0xE2" name="MMU_PTW_ST2">Time spent in table walks of stage 2.</event>
    <event number="0xE3" name="MMU_PTW_LSU">Time spent in table walks for loads and stores.</event>
    <event number="0xE4" name="MMU_PTW_ISIDE">Time spent in table walks for instruction fetches.</event>
    <event number="0xE5" name="MMU_PTW_PLD">Time spent in table walks for preloads and prefetches.</event>
    <event number="0xE6" name="MMU_PTW_CP15">Time spent in table walks for maintenance by address and for address translation instructions.</event>
    <event number="0xE7" name="PLD_UTLB_REFILL">Entries brought into the L1 TLB for preloads.</event>
    <event number="0xE8" name="CP15_UTLB_REFILL">Entries brought into the L1 TLB for CP15 operations.</event>
    <event number="0xE9" name="UTLB_FLUSH">Flushes of the L1 TLB.</event>
    <event number="0xEA" name="TLB_ACCESS">Look-ups in the L2 TLB.</event>
    <event number="0xEB" name="TLB_MISS">Look-ups that missed the L2 TLB.</event>
    <event number="0xEC" name="DCACHE_SELF_HIT_VIPT">Times that the data cache found a line of its own under another virtual index.</event>
  </core>
</extension>
