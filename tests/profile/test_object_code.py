"""A profiler needs no static constructor, and one switch turns all regions into no code."""

import tempfile
from pathlib import Path

from support.toolchains import BARE_METAL, HOST, OBJDUMP, STRICT, run

PROGRAM = """#include <pmu/profiler.hpp>
constexpr pmu::unit cpu{pmu::cortex_a53, pmu::sysreg(pmu::el1)};
constexpr auto plan = pmu::plan(pmu::cortex_a53, pmu::everywhere, pmu::event::inst_retired, pmu::metric::ipc);
int source, planned, name, tree, path, item;  // GCC would say that a constructor's parameter shadows these.
pmu::profiler profile{cpu, plan};
pmu::region parsing{plan, "parse"};
pmu::task idle{plan, "idle"};
pmu::region<decltype(plan)> stages[2]{{plan, "first"}, {plan, "second"}};
struct per_core {
  pmu::profiler<decltype(cpu), decltype(plan)> profile{cpu, plan};
  pmu::region<decltype(plan)> ticking{plan, "tick"};
} cores[2];
void on_packet() {
  static_cast<void>(profile.start());
  profile.switch_to(idle);
  const auto visit = profile.enter(parsing);
  static pmu::region local{plan, "local"};
  const auto inner = profile.enter(local);
}
"""

REPORTING = """#include <cstdio>
#include <pmu/profiler.hpp>
constexpr pmu::unit cpu{pmu::cortex_a53, pmu::sysreg(pmu::el1)};
constexpr auto plan = pmu::plan(pmu::cortex_a53, pmu::everywhere, pmu::event::inst_retired);
pmu::profiler profile{cpu, plan};
pmu::region parsing{plan, "parse"};
int main() {
  if (profile.start() == pmu::status::ok) {
    const auto visit = profile.enter(parsing);
  }
  pmu::report(profile, [](char c) { std::putchar(c); });
  return parsing.total().outcome() == pmu::status::regions_disabled ? 0 : 1;
}
"""

with tempfile.TemporaryDirectory() as folder:
    output = Path(folder, "program.o")
    for compiler in BARE_METAL.values():
        run(*compiler, *STRICT, "-O0", "-c", "-xc++", "-", "-o", output, source=PROGRAM)
        listing = run(OBJDUMP, "--section-headers", "--syms", output)
        assert "init_array" not in listing and "atexit" not in listing and "guard" not in listing, listing

        run(*compiler, *STRICT, "-O1", "-DPMU_DISABLE_REGIONS", "-c", "-xc++", "-", "-o", output, source=PROGRAM)
        code = [line.split()[1] for line in run(OBJDUMP, "-d", "--no-show-raw-insn", output).splitlines() if line.startswith("  ")]
        assert code == ["ret"], code

    program = Path(folder, "disabled")
    run(*HOST["gcc"], *STRICT, "-DPMU_DISABLE_REGIONS", "-xc++", "-", "-o", program, source=REPORTING)
    assert run(program).splitlines()[-1] == "PMU_DISABLE_REGIONS is defined, so no region is counted."
