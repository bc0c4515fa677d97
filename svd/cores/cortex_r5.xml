<?xml version="1.0" encoding="utf-8"?>
<!-- SPDX-License-Identifier: Apache-2.0 -->
<extension>
  <!-- Arm gives the core's own events no names. Those of 0x40-0x47, 0x50-0x58 and 0x5A-0x5E are as in
       TI's SDK, and the rest are this project's. There is no event 0x11. -->
  <core name="cortex_r5" title="Cortex-R5" part="0xC15" counters="3" lacks="v2" idcode="0x15"
        derivedFeatures="true"
        events="0x00 0x01 0x03 0x04 0x06-0x10 0x12">
    <event number="0x40" name="ICACHE_STALL">Cycles in which no instruction was ready, as after an instruction cache miss.</event>
    <event number="0x41" name="DCACHE_STALL">Despite the name, cycles in which an instruction waited for another's result.</event>
    <event number="0x42" name="DCACHE_WB">Lines written back from the data cache.</event>
    <event number="0x43" name="MEM_REQ">Requests to external memory: refills, write-backs, and uncached or write-through accesses.</event>
    <event number="0x44" name="LSU_BUSY_STALL">Cycles lost to a busy load and store unit, which often waits for the external bus.</event>
    <event number="0x45" name="SB_DRAIN">Times that the store buffer had to empty, as for a DMB or a strongly ordered access.</event>
    <event number="0x46" name="FIQ_DISABLED_CYCLES">Cycles with FIQs masked.</event>
    <event number="0x47" name="IRQ_DISABLED_CYCLES">Cycles with IRQs masked.</event>
    <event number="0x48" name="ETMEXTOUT0">Signals on the ETM's external output 0.</event>
    <event number="0x49" name="ETMEXTOUT1">Signals on the ETM's external output 1.</event>
    <event number="0x4A" name="ICACHE_TAG_CORRECTABLE">Parity errors and correctable ECC errors in the instruction cache's tags.</event>
    <event number="0x4B" name="ICACHE_DATA_CORRECTABLE">Parity errors and correctable ECC errors in the instruction cache's data.</event>
    <event number="0x4C" name="DCACHE_TAG_CORRECTABLE">Parity errors and correctable ECC errors in the data cache's tags or dirty bits.</event>
    <event number="0x4D" name="DCACHE_DATA_CORRECTABLE">Parity errors and correctable ECC errors in the data cache's data.</event>
    <event number="0x4E" name="TCM_FETCH_FATAL">Fatal ECC errors that instruction fetches met in a TCM.</event>
    <event number="0x4F" name="TCM_LSU_FATAL">Fatal ECC errors that loads and stores met in a TCM.</event>
    <event number="0x50" name="SB_MERGE">Stores that merged in the store buffer.</event>
    <event number="0x51" name="LSU_SB_STALL">Stalls of the load and store unit on a full store buffer.</event>
    <event number="0x52" name="LSU_QF_STALL">Stalls of the load and store unit on a full store queue.</event>
    <event number="0x53" name="INT_DIV">SDIV and UDIV instructions.</event>
    <event number="0x54" name="INT_DIV_STALL">Cycles spent waiting for an integer division.</event>
    <event number="0x55" name="PLD_LINEFILL">PLD instructions that began to fetch a line.</event>
    <event number="0x56" name="PLD_NO_LINEFILL">PLD instructions that fetched nothing for lack of resources.</event>
    <event number="0x57" name="NONCACHEABLE_ACCESS">Uncached reads and writes that the core made on the AXI bus.</event>
    <event number="0x58" name="ICACHE_ACCESS">Accesses to the instruction cache.</event>
    <event number="0x59" name="SB_ATTRIBUTE_CONFLICT">Times that the store buffer held one line twice, with different attributes.</event>
    <event number="0x5A" name="DUAL_ISSUE_CASE_A">Pairs issued together as case A, which has a branch.</event>
    <event number="0x5B" name="DUAL_ISSUE_CASE_B">Pairs issued together as case B1, B2, F2 with a load or store, or F2D.</event>
    <event number="0x5C" name="DUAL_ISSUE_CASE_OTHER">Pairs issued together that events 0x5A and 0x5B leave out.</event>
    <event number="0x5D" name="DOUBLE_FP">Floating-point arithmetic and conversions in double precision.</event>
    <event number="0x5E" name="PI_X">Retired pairs of instructions that had issued together.</event>
    <event number="0x60" name="DCACHE_DATA_FATAL">Fatal ECC errors in the data cache's data.</event>
    <event number="0x61" name="DCACHE_TAG_FATAL">Fatal ECC errors in the data cache's tags or dirty bits.</event>
    <event number="0x62" name="LIVELOCK">Times that hard errors, or an exception at a vector, kept the core from making progress.</event>
    <event number="0x64" name="ATCM_MULTI_BIT">ECC errors of several bits in the ATCM.</event>
    <event number="0x65" name="B0TCM_MULTI_BIT">ECC errors of several bits in the B0TCM.</event>
    <event number="0x66" name="B1TCM_MULTI_BIT">ECC errors of several bits in the B1TCM.</event>
    <event number="0x67" name="ATCM_SINGLE_BIT">ECC errors of one bit in the ATCM.</event>
    <event number="0x68" name="B0TCM_SINGLE_BIT">ECC errors of one bit in the B0TCM.</event>
    <event number="0x69" name="B1TCM_SINGLE_BIT">ECC errors of one bit in the B1TCM.</event>
    <event number="0x6A" name="TCM_LSU_CORRECTABLE">Correctable ECC errors that loads and stores met in a TCM.</event>
    <event number="0x6B" name="TCM_FETCH_CORRECTABLE">Correctable ECC errors that instruction fetches met in a TCM.</event>
    <event number="0x6C" name="TCM_AXI_FATAL">Fatal ECC errors that other bus masters met in a TCM.</event>
    <event number="0x6D" name="TCM_AXI_CORRECTABLE">Correctable ECC errors that other bus masters met in a TCM.</event>
    <event number="0x6E" name="ANY_CORRECTABLE">Correctable errors of every kind.</event>
    <event number="0x6F" name="ANY_FATAL">Fatal errors of every kind.</event>
    <event number="0x70" name="BUS_FAULT_CORRECTABLE">Faults on a bus that could be corrected.</event>
    <event number="0x71" name="BUS_FAULT_FATAL">Faults on a bus that were fatal.</event>
    <event number="0x72" name="ACP_DCACHE_ACCESS">Look-ups and invalidations in the data cache that came through the coherency port.</event>
    <event number="0x73" name="ACP_DCACHE_INVAL">Invalidations in the data cache that came through the coherency port.</event>
  </core>
</extension>
