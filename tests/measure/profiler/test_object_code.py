"""A profiler needs no static constructor, and one switch turns all regions into no code."""

import tempfile
from pathlib import Path

from support.toolchains import BARE_METAL, OBJDUMP, STRICT, run

PROGRAM = """#include <pmu/profiler.hpp>
constexpr pmu::unit cpu{pmu::cortex_a53, pmu::sysreg(pmu::el1)};
constexpr auto plan = pmu::plan(pmu::cortex_a53, pmu::everywhere, pmu::event::inst_retired, pmu::metric::ipc);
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

with tempfile.TemporaryDirectory() as folder:
    output = Path(folder, "program.o")
    for compiler in BARE_METAL.values():
        run(*compiler, *STRICT, "-O0", "-c", "-xc++", "-", "-o", output, source=PROGRAM)
        listing = run(OBJDUMP, "--section-headers", "--syms", output)
        assert "init_array" not in listing and "atexit" not in listing and "guard" not in listing, listing

        run(*compiler, *STRICT, "-O1", "-DPMU_DISABLE_REGIONS", "-c", "-xc++", "-", "-o", output, source=PROGRAM)
        code = [line.split()[1] for line in run(OBJDUMP, "-d", "--no-show-raw-insn", output).splitlines() if line.startswith("  ")]
        assert code == ["ret"], code
