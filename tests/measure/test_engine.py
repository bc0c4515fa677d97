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
void show(const decltype(plan)::results& all) { virt::print(all[cycles].exact() ? all[cycles].value() : 0, " "); }
int virt::main() {
  show(pmu::measure(cpu, plan, [] { asm volatile(".rept 37; nop; .endr"); }));
  run_in(non_secure_el1, [] {
    decltype(plan)::results scoped;
    { const pmu::scope measuring{kernel, plan, scoped}; asm volatile(".rept 12; nop; .endr"); }
    show(scoped);
  });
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
                self.assertNotIn("PMOVSCLR_EL0", run(OBJDUMP, "-d", user))
                self.assertIn("PMOVSCLR_EL0", run(OBJDUMP, "-d", engine))

                link = ("-static", "-nostdlib", "-Wl,--build-id=none,--gc-sections", "-T", VIRT / "image.ld")
                run(*compiler, *link, user, engine, *RUNTIME.glob(f"virt-{name}.*.o"), "-o", image)
                self.assertEqual(run(VIRT / "run", image).split(), ["37", "12"])


unittest.main()
