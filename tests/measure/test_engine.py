"""With PMU_EXTERN_ENGINE, one file compiles the engine, and the counts stay exact."""

import os
import sys
import tempfile
import unittest
from pathlib import Path

from support.toolchains import BARE_METAL, OBJDUMP, STRICT, run

VIRT = Path(sys.argv.pop())
RUNTIME = Path(os.environ["PMU_TOOLCHAINS"]).parent

UNITS = """#include <pmu/measure.hpp>
constexpr pmu::unit cpu{pmu::cortex_a53, pmu::sysreg(pmu::el3)};
constexpr pmu::unit kernel{pmu::cortex_a53, pmu::sysreg(pmu::el1)};
"""
USER = (
    UNITS
    + """#include "virt/virt.hpp"
constexpr auto cycles = pmu::event::cpu_cycles;
constexpr auto plan = pmu::plan(pmu::cortex_a53, pmu::everywhere, cycles);
constexpr auto nops = [] { asm volatile(".rept 37; nop; .endr"); };
void show(const decltype(plan)::results& all) { virt::print(all[cycles].exact() ? all[cycles].value() : 0, " "); }
int virt::main() {
  for (int round = 0; round < 2; ++round) {
    show(pmu::measure(cpu, plan, nops));
    run_in(non_secure_el1, [] {
      decltype(plan)::results scoped;
      { const pmu::scope measuring{kernel, plan, scoped}; asm volatile(".rept 12; nop; .endr"); }
      show(scoped);
    });
    // The second round shares this counter, which the engine's file reads.
    cpu.configure(pmu::cycle_counter, pmu::everywhere);
    cpu.start(pmu::cycle_counter);
  }
  return 0;
}
"""
)


class Engine(unittest.TestCase):
    def test_only_the_defining_file_holds_it(self):
        for name, compiler in BARE_METAL.items():
            with self.subTest(name), tempfile.TemporaryDirectory() as folder:
                user, engine, image = (Path(folder, file) for file in ("user.o", "engine.o", "image.elf"))
                command = (*compiler, *STRICT, "-DPMU_EXTERN_ENGINE", f"-I{VIRT.parent}", "-c", "-xc++", "-")
                run(*command, "-O2", "-o", user, source=USER)
                run(*command, "-Os", "-o", engine, source=UNITS + "PMU_DEFINE_ENGINE(cpu, kernel);\n")
                for register in ("PMOVSCLR_EL0", "PMEVCNTR0_EL0"):
                    self.assertNotIn(register, run(OBJDUMP, "-d", user))
                    self.assertIn(register, run(OBJDUMP, "-d", engine))

                link = ("-static", "-nostdlib", "-Wl,--build-id=none,--gc-sections", "-T", VIRT / "image.ld")
                run(*compiler, *link, user, engine, *RUNTIME.glob(f"virt-{name}.*.o"), "-o", image)
                self.assertEqual(run(VIRT / "run", image).split(), ["37", "12"] * 2)


unittest.main()
