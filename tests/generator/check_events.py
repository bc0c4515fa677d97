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
# Those of the Cortex-R5's that TI's SDK names.
R5_OWN = {
    0x40: """icache_stall dcache_stall dcache_wb mem_req lsu_busy_stall sb_drain fiq_disabled_cycles
             irq_disabled_cycles""",
    0x50: """sb_merge lsu_sb_stall lsu_qf_stall int_div int_div_stall pld_linefill pld_no_linefill
             noncacheable_access icache_access""",
    0x5A: "dual_issue_case_a dual_issue_case_b dual_issue_case_other double_fp pi_x",
}
# Arm lists these, but the A53's PMCEID0 reports its one absent, and the A7's is described as reserved.
LEFT_OUT = {"cortex_a53": [0x0E], "cortex_a7": [0xC6]}
A53_PMCEID0 = 0x67FFBFFF
GENERATED = ROOT / "include/pmu/cpu/detail/generated"


def arm_list(name: str) -> Any:
    return json.loads((existing_or_skip(sys.argv[1]) / f"{name}.json").read_bytes())


def arm_events(name: str) -> dict[int, str]:
    """Names by number; empty where Arm gives none. An entry without a number is no event."""
    return {e["code"]: e.get("name", "").lower() for e in arm_list(name)["events"] if "code" in e}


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
    found = re.search(rf'"([^"]+)", "{core}", \{{arm, (0x\w+)[,}}].* (\d+)> {core}\{{', header_of(core), re.DOTALL)
    if found is None:
        sys.exit(f"There is no core {core}")
    return {"title": found[1], "part": int(found[2], 16), "counters": int(found[3])}


def runs(names: dict[int, str]) -> dict[int, str]:
    return {n: name for first, run in names.items() for n, name in enumerate(run.split(), first)}


def phrases(text: str) -> set[tuple[str, ...]]:
    words = re.findall(r"\w+", text.lower())
    return {tuple(words[i : i + 8]) for i in range(len(words) - 7)}


def check_core(core: str, other_names: dict[int, str]) -> None:
    file = core.replace("_", "-")
    arm, ours = arm_list(file), our_events(core)
    # Most lists of Armv9 cores omit the counters. Arm's Streamline gives each of them six.
    facts = {"title": arm["cpu"], "part": int(arm["cpuid"], 16) & 0xFFF, "counters": arm.get("counters", 6)}
    expect_same(f"{core} facts", our_facts(core), facts)
    listed = {n: name for n, name in arm_events(file).items() if n not in LEFT_OUT.get(core, [])}
    # Where nobody else has named an event, only its number can be checked.
    expected = {n: name or other_names.get(n) or ours.get(n, "any name") for n, name in listed.items()}
    expect_same(f"{core} events", ours, expected)
    theirs = set().union(*(phrases(e.get("description", "")) for e in arm["events"]))
    if copied := theirs & phrases(header_of(core)):
        sys.exit(f"{core} has Arm's wording: {[' '.join(words) for words in copied]}")


armv8 = arm_events("common_armv8")
common = {n: name for n, name in armv8.items() if n < 0x40 or 0x4000 <= n < 0x4040}
expect_same("common events", architected_events("common"), common)
recommended = {n: name for n, name in armv8.items() if 0x40 <= n < 0xC0 or name == "stall_frontend_flush"}
expect_same("recommended events", architected_events("recommended"), recommended)

ours = our_events("cortex_a53")
expect_same(
    "bits of PMCEID0 and PMCEID1",
    {n: n in ours for n in range(64)},
    {n: bool(A53_PMCEID0 >> n & 1) for n in range(64)},
)

OTHER_NAMES = {"cortex_a53": runs(A53_OWN), "cortex_a35": runs(A53_OWN), "cortex_r5": runs(R5_OWN)}
for path in sorted((ROOT / "svd/cores").glob("*.xml")):
    check_core(path.stem, common | OTHER_NAMES.get(path.stem, {}))
