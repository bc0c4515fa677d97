<?xml version="1.0" encoding="utf-8"?>
<!-- SPDX-License-Identifier: Apache-2.0 -->
<!-- Events that mean the same on each later core that lists them. Those of events.xml are in every
     program that prints or parses names; these go only into the headers of their cores.
     0x815C, 0x8168 and 0x816C are in the cores' files, as the Cortex-A55 has their names for other
     numbers. -->
<extension>
  <events>
    <event number="0x7F" name="CSDB_SPEC">CSDB barriers, speculative ones included.</event>
    <event number="0x400C" name="TRB_WRAP">Times that the trace buffer's write pointer wrapped.</event>
    <event number="0x400D" name="PMU_OVFS">Overflows of the counters that EL1 and EL0 can reach.</event>
    <event number="0x400E" name="TRB_TRIG">Triggers of the trace buffer.</event>
    <event number="0x400F" name="PMU_HOVFS">Overflows of the counters that EL2 keeps for itself.</event>
    <event number="0x4010" name="TRCEXTOUT0">Signals on the trace unit's external output 0.</event>
    <event number="0x4011" name="TRCEXTOUT1">Signals on the trace unit's external output 1.</event>
    <event number="0x4012" name="TRCEXTOUT2">Signals on the trace unit's external output 2.</event>
    <event number="0x4013" name="TRCEXTOUT3">Signals on the trace unit's external output 3.</event>
    <event number="0x4018" name="CTI_TRIGOUT4">Signals on output 4 of the cross-trigger interface.</event>
    <event number="0x4019" name="CTI_TRIGOUT5">Signals on output 5 of the cross-trigger interface.</event>
    <event number="0x401A" name="CTI_TRIGOUT6">Signals on output 6 of the cross-trigger interface.</event>
    <event number="0x401B" name="CTI_TRIGOUT7">Signals on output 7 of the cross-trigger interface.</event>
    <event number="0x8002" name="SVE_INST_RETIRED">Retired SVE instructions.</event>
    <event number="0x8004" name="SIMD_INST_SPEC">SIMD operations, speculative ones included.</event>
    <event number="0x8005" name="ASE_INST_SPEC">Operations of Advanced SIMD instructions, speculative ones included.</event>
    <event number="0x8006" name="SVE_INST_SPEC">Operations of SVE instructions, speculative ones included.</event>
    <event number="0x8014" name="FP_HP_SPEC">Floating-point operations in half precision, speculative ones included.</event>
    <event number="0x8018" name="FP_SP_SPEC">Floating-point operations in single precision, speculative ones included.</event>
    <event number="0x801C" name="FP_DP_SPEC">Floating-point operations in double precision, speculative ones included.</event>
    <event number="0x8040" name="INT_SPEC">Integer operations, speculative ones included.</event>
    <event number="0x8074" name="SVE_PRED_SPEC">SVE operations under a predicate, speculative ones included.</event>
    <event number="0x8075" name="SVE_PRED_EMPTY_SPEC">SVE operations whose predicate had no lane active, speculative ones included.</event>
    <event number="0x8076" name="SVE_PRED_FULL_SPEC">SVE operations whose predicate had every lane active, speculative ones included.</event>
    <event number="0x8077" name="SVE_PRED_PARTIAL_SPEC">SVE operations whose predicate had some lanes active but not all, speculative ones included.</event>
    <event number="0x8079" name="SVE_PRED_NOT_FULL_SPEC">SVE operations whose predicate had at least one lane inactive, speculative ones included.</event>
    <event number="0x8087" name="PRF_SPEC">Prefetch operations, speculative ones included.</event>
    <event number="0x80BC" name="SVE_LDFF_SPEC">SVE first-fault loads, speculative ones included.</event>
    <event number="0x80BD" name="SVE_LDFF_FAULT_SPEC">SVE first-fault loads that cleared a bit of FFR, speculative ones included.</event>
    <event number="0x80C0" name="FP_SCALE_OPS_SPEC">Floating-point work on the elements of scalable vectors, speculative work included.</event>
    <event number="0x80C1" name="FP_FIXED_OPS_SPEC">Floating-point work on scalars and the elements of fixed vectors, speculative work included.</event>
    <event number="0x80E3" name="ASE_SVE_INT8_SPEC">Advanced SIMD or SVE operations on 8-bit integers, speculative ones included.</event>
    <event number="0x80E7" name="ASE_SVE_INT16_SPEC">Advanced SIMD or SVE operations on 16-bit integers, speculative ones included.</event>
    <event number="0x80EB" name="ASE_SVE_INT32_SPEC">Advanced SIMD or SVE operations on 32-bit integers, speculative ones included.</event>
    <event number="0x80EF" name="ASE_SVE_INT64_SPEC">Advanced SIMD or SVE operations on 64-bit integers, speculative ones included.</event>
    <event number="0x8108" name="BR_IMMED_TAKEN_RETIRED">Retired branches to an immediate target that were taken.</event>
    <event number="0x810C" name="BR_INDNR_TAKEN_RETIRED">Retired indirect branches, other than returns, that were taken.</event>
    <event number="0x8110" name="BR_IMMED_PRED_RETIRED">Retired branches to an immediate target that were predicted rightly.</event>
    <event number="0x8111" name="BR_IMMED_MIS_PRED_RETIRED">Retired branches to an immediate target that were predicted wrongly.</event>
    <event number="0x8112" name="BR_IND_PRED_RETIRED">Retired indirect branches that were predicted rightly.</event>
    <event number="0x8113" name="BR_IND_MIS_PRED_RETIRED">Retired indirect branches that were predicted wrongly.</event>
    <event number="0x8114" name="BR_RETURN_PRED_RETIRED">Retired returns from a function that were predicted rightly.</event>
    <event number="0x8115" name="BR_RETURN_MIS_PRED_RETIRED">Retired returns from a function that were predicted wrongly.</event>
    <event number="0x8116" name="BR_INDNR_PRED_RETIRED">Retired indirect branches, other than returns, that were predicted rightly.</event>
    <event number="0x8117" name="BR_INDNR_MIS_PRED_RETIRED">Retired indirect branches, other than returns, that were predicted wrongly.</event>
    <event number="0x8118" name="BR_TAKEN_PRED_RETIRED">Retired branches that were taken, and predicted rightly.</event>
    <event number="0x8119" name="BR_TAKEN_MIS_PRED_RETIRED">Retired branches that were taken, and predicted wrongly.</event>
    <event number="0x811A" name="BR_SKIP_PRED_RETIRED">Retired branches that were not taken, and predicted rightly.</event>
    <event number="0x811B" name="BR_SKIP_MIS_PRED_RETIRED">Retired branches that were not taken, and predicted wrongly.</event>
    <event number="0x811C" name="BR_PRED_RETIRED">Retired branches that were predicted rightly.</event>
    <event number="0x811D" name="BR_IND_RETIRED">Retired indirect branches.</event>
    <event number="0x8120" name="INST_FETCH_PERCYC">Instruction fetches in flight, summed over cycles.</event>
    <event number="0x8121" name="MEM_ACCESS_RD_PERCYC">Reads of data memory in flight, summed over cycles.</event>
    <event number="0x8124" name="INST_FETCH">Fetches from instruction memory.</event>
    <event number="0x8125" name="BUS_REQ_RD_PERCYC">Read requests in flight on the bus, summed over cycles.</event>
    <event number="0x8128" name="DTLB_WALK_PERCYC">Table walks in flight for data, summed over cycles.</event>
    <event number="0x8129" name="ITLB_WALK_PERCYC">Table walks in flight for instructions, summed over cycles.</event>
    <event number="0x812A" name="SAMPLE_FEED_BR">Branches that statistical profiling sampled.</event>
    <event number="0x812B" name="SAMPLE_FEED_LD">Loads that statistical profiling sampled.</event>
    <event number="0x812C" name="SAMPLE_FEED_ST">Stores that statistical profiling sampled.</event>
    <event number="0x812D" name="SAMPLE_FEED_OP">Profiling samples that fit the filter on the type of operation.</event>
    <event number="0x812E" name="SAMPLE_FEED_EVENT">Profiling samples that fit the filter on events.</event>
    <event number="0x812F" name="SAMPLE_FEED_LAT">Profiling samples that fit the filter on latency.</event>
    <event number="0x8130" name="L1D_TLB_RW">Look-ups on demand in the L1 data TLB.</event>
    <event number="0x8131" name="L1I_TLB_RD">Look-ups on demand in the L1 instruction TLB.</event>
    <event number="0x8132" name="L1D_TLB_PRFM">Look-ups in the L1 data TLB for software prefetches.</event>
    <event number="0x8133" name="L1I_TLB_PRFM">Look-ups in the L1 instruction TLB for software prefetches.</event>
    <event number="0x8134" name="DTLB_HWUPD">Translation table entries that the hardware updated for data.</event>
    <event number="0x8135" name="ITLB_HWUPD">Translation table entries that the hardware updated for instructions.</event>
    <event number="0x8136" name="DTLB_STEP">Steps of table walks for data.</event>
    <event number="0x8137" name="ITLB_STEP">Steps of table walks for instructions.</event>
    <event number="0x8138" name="DTLB_WALK_LARGE">Table walks for data that ended at a large page.</event>
    <event number="0x8139" name="ITLB_WALK_LARGE">Table walks for instructions that ended at a large page.</event>
    <event number="0x813A" name="DTLB_WALK_SMALL">Table walks for data that ended at a small page.</event>
    <event number="0x813B" name="ITLB_WALK_SMALL">Table walks for instructions that ended at a small page.</event>
    <event number="0x813C" name="DTLB_WALK_RW">Data TLB look-ups on demand that needed a table walk.</event>
    <event number="0x813D" name="ITLB_WALK_RD">Instruction TLB look-ups on demand that needed a table walk.</event>
    <event number="0x813E" name="DTLB_WALK_PRFM">Data TLB look-ups for software prefetches that needed a table walk.</event>
    <event number="0x813F" name="ITLB_WALK_PRFM">Instruction TLB look-ups for software prefetches that needed a table walk.</event>
    <event number="0x8140" name="L1D_CACHE_RW">Reads and writes on demand of the L1 data cache.</event>
    <event number="0x8141" name="L1I_CACHE_RD">Fetches on demand from the L1 instruction cache.</event>
    <event number="0x8142" name="L1D_CACHE_PRFM">Software prefetches that reached the L1 data cache.</event>
    <event number="0x8143" name="L1I_CACHE_PRFM">Software prefetches that reached the L1 instruction cache.</event>
    <event number="0x8144" name="L1D_CACHE_MISS">Reads and writes on demand that missed the L1 data cache.</event>
    <event number="0x8145" name="L1I_CACHE_HWPRF">Hardware prefetches that reached the L1 instruction cache.</event>
    <event number="0x8146" name="L1D_CACHE_REFILL_PRFM">Lines that software prefetches brought into the L1 data cache.</event>
    <event number="0x8147" name="L1I_CACHE_REFILL_PRFM">Lines that software prefetches brought into the L1 instruction cache.</event>
    <event number="0x8148" name="L2D_CACHE_RW">Reads and writes on demand of the L2 data cache.</event>
    <event number="0x814A" name="L2D_CACHE_PRFM">Software prefetches that reached the L2 data cache.</event>
    <event number="0x814C" name="L2D_CACHE_MISS">Reads and writes on demand that missed the L2 data cache.</event>
    <event number="0x814E" name="L2D_CACHE_REFILL_PRFM">Lines that software prefetches brought into the L2 data cache.</event>
    <event number="0x8154" name="L1D_CACHE_HWPRF">Hardware prefetches that reached the L1 data cache.</event>
    <event number="0x8155" name="L2D_CACHE_HWPRF">Hardware prefetches that reached the L2 data cache.</event>
    <event number="0x8156" name="L3D_CACHE_HWPRF">Hardware prefetches that reached the L3 cache.</event>
    <event number="0x8158" name="STALL_FRONTEND_MEMBOUND">Cycles in which the front end stalled on the memory system.</event>
    <event number="0x8159" name="STALL_FRONTEND_L1I">Cycles in which the front end stalled on the L1 instruction cache.</event>
    <event number="0x815B" name="STALL_FRONTEND_MEM">Cycles in which the front end stalled on the core's last cache or on memory.</event>
    <event number="0x8160" name="STALL_FRONTEND_CPUBOUND">Cycles in which the front end stalled on the core's own resources.</event>
    <event number="0x8161" name="STALL_FRONTEND_FLOW">Cycles in which the front end stalled on the flow of control.</event>
    <event number="0x8164" name="STALL_BACKEND_MEMBOUND">Cycles in which the back end stalled on the memory system.</event>
    <event number="0x8165" name="STALL_BACKEND_L1D">Cycles in which the back end stalled on the L1 data cache.</event>
    <event number="0x8166" name="STALL_BACKEND_L2D">Cycles in which the back end stalled on the L2 data cache.</event>
    <event number="0x8167" name="STALL_BACKEND_TLB">Cycles in which the back end stalled on a TLB.</event>
    <event number="0x816A" name="STALL_BACKEND_CPUBOUND">Cycles in which the back end stalled on the core's own resources.</event>
    <event number="0x816B" name="STALL_BACKEND_BUSY">Cycles in which the back end was too busy to take more.</event>
    <event number="0x816D" name="STALL_BACKEND_RENAME">Cycles in which the back end stalled with no room to rename registers.</event>
    <event number="0x8171" name="CAS_NEAR_PASS">Compare-and-swap operations within the core that stored their value, speculative ones included.</event>
    <event number="0x8172" name="CAS_NEAR_SPEC">Compare-and-swap operations done within the core, speculative ones included.</event>
    <event number="0x8173" name="CAS_FAR_SPEC">Compare-and-swap operations done outside the core, speculative ones included.</event>
    <event number="0x818D" name="BUS_REQ_RD">Read requests on the bus.</event>
    <event number="0x81BC" name="L1D_CACHE_REFILL_HWPRF">Lines that hardware prefetches brought into the L1 data cache.</event>
    <event number="0x81BD" name="L2D_CACHE_REFILL_HWPRF">Lines that hardware prefetches brought into the L2 data cache.</event>
    <event number="0x81C0" name="L1I_CACHE_HIT_RD">Fetches on demand that hit the L1 instruction cache.</event>
    <event number="0x81D0" name="L1I_CACHE_HIT_RD_FPRFM">Fetches on demand that were the first to hit an L1 line that software had prefetched.</event>
    <event number="0x81E0" name="L1I_CACHE_HIT_RD_FHWPRF">Fetches on demand that were the first to hit an L1 line that the hardware had prefetched.</event>
    <event number="0x8200" name="L1I_CACHE_HIT">Fetches of any kind that hit the L1 instruction cache.</event>
    <event number="0x8208" name="L1I_CACHE_HIT_PRFM">Software prefetches that hit the L1 instruction cache.</event>
    <event number="0x8240" name="L1I_LFB_HIT_RD">Fetches on demand that hit a line on its way into the L1 instruction cache.</event>
    <event number="0x8250" name="L1I_LFB_HIT_RD_FPRFM">Fetches on demand that were the first to hit a line that software was still prefetching.</event>
    <event number="0x8260" name="L1I_LFB_HIT_RD_FHWPRF">Fetches on demand that were the first to hit a line that the hardware was still prefetching.</event>
    <event number="0x8284" name="L1D_CACHE_PRF">Prefetches by software or hardware that reached the L1 data cache.</event>
    <event number="0x8285" name="L2D_CACHE_PRF">Prefetches by software or hardware that reached the L2 data cache.</event>
    <event number="0x828C" name="L1D_CACHE_REFILL_PRF">Lines that software or hardware prefetched into the L1 data cache.</event>
    <event number="0x828D" name="L2D_CACHE_REFILL_PRF">Lines that software or hardware prefetched into the L2 data cache.</event>
    <event number="0x82FA" name="DTLB_WALK_HWPRF">Data TLB look-ups for hardware prefetches that needed a table walk.</event>
  </events>
</extension>
