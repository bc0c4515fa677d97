"""The manual's table lists every entry point, and they mean the same in any order."""

import re
from random import Random

from support.toolchains import DOCUMENTED_HEADERS, HOST, INCLUDE, STRICT, run

ROOT = INCLUDE.parent
MEANING = """
using namespace pmu::literals;
using namespace pmu::event;
static_assert(pmu::encode(pmu::cortex_a55, stall_backend_ilock, pmu::el0) == 0x800000E4);
static_assert(pmu::encode(pmu::neoverse_v3, stall_backend_ilock, pmu::el0) == 0x8000816C);
static_assert(pmu::encode(pmu::cortex_a720, pmu::event::stall_frontend_tlb, pmu::el0) == 0x8000815C);
static_assert(pmu::plan(pmu::cortex_a520, pmu::el0, stall_backend_st).pmevtyper(0, 0) == 0x80008168);
constexpr auto wide = pmu::pmuv3.with(pmu::feature::th);
static_assert(pmu::encode(wide, pmu::cycles_where(inst_retired >= 2_c), pmu::el0) == 0xA0000002'80000008);
"""

entry_points = {f"pmu/{path.name}" for path in (INCLUDE / "pmu").glob("*.h*")}
for page in (ROOT / "README.md", *ROOT.glob("docs/**/*.md")):
    entry_points |= set(re.findall(r"^#include <((?:gic_)?pmu/\S+)>", page.read_text(encoding="utf-8"), re.MULTILINE))
undocumented = entry_points - {*DOCUMENTED_HEADERS, "pmu/freertos.h"}
assert not undocumented, f"docs/reference/installing.md lacks {undocumented}"

# With its reverse, an order has each pair of headers both ways round.
for seed, compiler in enumerate(HOST.values()):
    order = Random(seed).sample(DOCUMENTED_HEADERS, len(DOCUMENTED_HEADERS))
    for names in (order, order[::-1]):
        print(*names)
        run(*compiler, *STRICT, "-fsyntax-only", "-xc++", "-", source="".join(f"#include <{name}>\n" for name in names) + MEANING)
