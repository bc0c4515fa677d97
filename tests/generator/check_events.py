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
GENERATED = ROOT / "include/pmu/cpu/detail/generated"


def arm_list(name: str) -> Any:
    return json.loads((existing_or_skip(sys.argv[1]) / f"{name}.json").read_bytes())


def arm_events(name: str) -> dict[int, str]:
    """Names by number; empty where Arm gives none."""
    return {e["code"]: e.get("name", "").lower() for e in arm_list(name)["events"]}


def architected_events(kind: str = r"\w+") -> dict[int, str]:
    catalog = (GENERATED / "event_catalog.hpp").read_text()
    return {int(n, 16): name for name, n in re.findall(rf'\{{"(\w+)", (0x\w+), core_bit::{kind},', catalog)}


def header_of(core: str) -> str:
    return (ROOT / f"include/pmu/cores/{core}.hpp").read_text()


def our_events(core: str) -> dict[int, str]:
    names, text = architected_events(), header_of(core)
    ranges = re.findall(r"^ +\{(0x\w+), (0x\w+)\},", text, re.MULTILINE)
    listed = {n: names[n] for first, last in ranges for n in range(int(first, 16), int(last, 16) + 1)}
    return listed | {int(n, 16): name for name, n in re.findall(r'\{"(\w+)", (0x\w+), 0x', text)}


def our_facts(core: str) -> dict[str, object]:
    found = re.search(rf'"([^"]+)", "{core}", \{{arm, (0x\w+)\}}.* (\d+)> {core}\{{', header_of(core), re.DOTALL)
    if found is None:
        sys.exit(f"There is no core {core}")
    return {"title": found[1], "part": int(found[2], 16), "counters": int(found[3])}


def check_core(file: str, events: dict[int, str]) -> None:
    arm = arm_list(file)
    core, title = file.replace("-", "_"), arm["cpu"]
    facts = {"title": title, "part": int(arm["cpuid"], 16) & 0xFFF, "counters": arm["counters"]}
    expect_same(f"{title} facts", our_facts(core), facts)
    expect_same(f"{title} events", our_events(core), events)


armv8 = arm_events("common_armv8")
common = {n: name for n, name in armv8.items() if n < 0x40 or 0x4000 <= n < 0x4040}
expect_same("common events", architected_events("common"), common)
recommended = {n: name for n, name in armv8.items() if 0x40 <= n < 0xC0 or name == "stall_frontend_flush"}
expect_same("recommended events", architected_events("recommended"), recommended)

perf = {n: name for first, run in A53_OWN.items() for n, name in enumerate(run.split(), first)}
a53 = {n: name or perf[n] for n, name in arm_events("cortex-a53").items()}
del a53[0x0E]  # Arm lists it, but PMCEID0 reports it absent.
check_core("cortex-a53", a53)
ours = our_events("cortex_a53")
expect_same(
    "bits of PMCEID0 and PMCEID1",
    {n: n in ours for n in range(64)},
    {n: bool(A53_PMCEID0 >> n & 1) for n in range(64)},
)

for file in ("cortex-a55", "cortex-a72", "cortex-a76", "neoverse-n1"):
    check_core(file, arm_events(file))
