"""The generated event catalogue agrees with Arm's lists."""

import json
import re
import sys
from typing import Any

from common import ROOT, existing_or_skip, expect_same

# Arm gives these no names. Linux perf's, by the first number of each run:
A53_OWN = {
    0xC0: """ext_mem_req ext_mem_req_nc prefetch_linefill prefetch_linefill_drop read_alloc_enter
             read_alloc pre_decode_err stall_sb_full ext_snoop br_cond br_indirect_mispred
             br_indirect_mispred_addr br_cond_mispred""",
    0xD0: "l1i_cache_err l1d_cache_err tlb_err",
    0xE0: """other_iq_dep_stall ic_dep_stall iutlb_dep_stall decode_dep_stall other_interlock_stall
             agu_dep_stall simd_dep_stall ld_dep_stall st_dep_stall""",
}
A53_PMCEID0 = 0x67FFBFFF
GENERATED = ROOT / "include/pmu/detail/generated"


def arm_list(name: str) -> Any:
    return json.loads((existing_or_skip(sys.argv[1]) / f"{name}.json").read_bytes())


def our_events(core: str) -> dict[int, str]:
    catalog = (GENERATED / "event_catalog.hpp").read_text()
    rows = re.findall(r'\{"(\w+)", (0x\w+), ([^,]+),', catalog)
    return {int(n, 16): name for name, n, cores in rows if f"core_bit::{core}" in cores.split()}


armv8 = arm_list("common_armv8")["events"]
common = {e["code"]: e["name"].lower() for e in armv8 if e["code"] < 0x40}
expect_same("common events", our_events("common"), common)

a53 = arm_list("cortex-a53")
perf = {n: name for first, run in A53_OWN.items() for n, name in enumerate(run.split(), first)}
listed = {e["code"]: e["name"].lower() if "name" in e else perf[e["code"]] for e in a53["events"]}
del listed[0x0E]  # Arm lists it, but PMCEID0 reports it absent.
ours = our_events("cortex_a53")
expect_same("Cortex-A53 events", ours, listed)
expect_same(
    "bits of PMCEID0 and PMCEID1",
    {n: n in ours for n in range(64)},
    {n: bool(A53_PMCEID0 >> n & 1) for n in range(64)},
)

facts = f"core_bit::cortex_a53, 0x{int(a53['cpuid'], 16) & 0xFFF:X}, {a53['counters']},"
if facts not in (GENERATED / "events.hpp").read_text():
    sys.exit(f"The core's part number and counters are not Arm's: {facts}")
