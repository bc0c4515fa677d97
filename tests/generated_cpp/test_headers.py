"""Generated C++ as files: that they are stable, stay text, stay in their folder and cost nothing."""

import re
import sys
import tempfile
import unittest
from pathlib import Path

from generating import compile_after_c_library, generate
from support.toolchains import ARM32, CLANG, HOST, STRICT, attempt, run

GENERATOR = sys.argv.pop(1)
HERE = Path(__file__).parent

AWKWARD = """
using namespace pmu::literals;
namespace regs = chip::regs::std;
static_assert(pmu::value_of(regs::ctrl.ctrl(1_c), regs::ctrl.errno_(1_c), regs::ctrl.n32k.on_2,
                            regs::ctrl.linux_(1_c), regs::ctrl.si_pid_(1_c)).bits() == 0x325);
static_assert(pmu::number_of(regs::ctrl.n32k.default_) == 0);
static_assert(regs::say_t<1>::Layout::memory.offset == 8);
"""

ONE_WRITE = """
#include "chip/timer.hpp"
using namespace pmu::literals;
constexpr auto control = chip::regs::timer::control;
void start() { chip::timer.write(control.clock.slow, control.run.start, control.divider(2_c), control.edge.rising); }
"""


def texts(folder: Path) -> dict[str, bytes]:
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


class Headers(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.scratch = Path(scratch.name)
        self.folder = self.scratch / "out"

    def test_the_committed_sample_is_current(self):
        messages = generate(GENERATOR, HERE / "chip.svd", self.folder, "--extend", HERE / "chip.xml")
        self.assertEqual(texts(self.folder), texts(HERE / "generated"), "build pmu-generate")
        self.assertRegex(messages, r"^\S.*chip.svd:\d+: .*warning: 'slow' is taken.*'slow_2'\n$")

    def test_awkward_names_and_text_compile_and_are_reported(self):
        messages = generate(GENERATOR, HERE / "awkward_names.svd", self.folder, "--all-notes")
        self.assertEqual(set(texts(self.scratch)), {"out/chip.hpp", "out/chip/pmu.hpp", "out/chip/std.hpp"})
        for name in ("std", "errno_", "n32k", "default_", "on_2", "linux_", "si_pid_"):
            self.assertIn(f"becomes '{name}'", messages)
        for compiler in HOST.values():
            compile_after_c_library(compiler, self.folder, AWKWARD)

    def test_no_name_shadows_a_users_variable(self):
        source = f"extern int run, slow, enable, word;\n#include <chip.hpp>\n{ONE_WRITE}"
        for compiler in HOST.values():
            run(*compiler, *STRICT, f"-I{HERE / 'generated'}", "-fsyntax-only", "-xc++", "-", source=source)

    def test_a_value_that_goes_nowhere_is_warned_of(self):
        for compiler in HOST.values():
            for call in ("control.divider(2_c)", "control.clock(1_c)", "control.clock.off | control.run.start",
                         "chip::regs::dma::ch_at(1).cfg.enable(1_c)"):
                source = f'#include "chip/dma.hpp"\n{ONE_WRITE}void forget() {{ {call}; }}'
                result = attempt(*compiler, f"-I{HERE / 'generated'}", "-fsyntax-only", "-xc++", "-", source=source)
                self.assertRegex(result.stderr, "warning: .*nodiscard", call)

    def test_a_big_endian_target_needs_a_big_endian_device(self):
        big = self.scratch / "big.svd"
        big.write_text((HERE / "chip.svd").read_text().replace("<size>32", "<cpu><endian>big</endian></cpu><size>32", 1))
        generate(GENERATOR, big, self.folder)
        for compiler in ARM32.values():
            command = [*compiler, "-mcpu=cortex-m3", "-mbig-endian", "-fsyntax-only", "-xc++", "-"]
            refused = attempt(*command, f"-I{HERE / 'generated'}", source=ONE_WRITE)
            self.assertIn("The target is big-endian, and the description does not say", refused.stderr)
            self.assertEqual(refused.stderr.count("error:"), 1)
            run(*command, f"-I{self.folder}", source=ONE_WRITE)

    def test_a_write_on_cortex_m_is_one_store(self):
        assembly = run(*CLANG["arm32"], "-mcpu=cortex-m3", "-O2", f"-I{HERE / 'generated'}",
                       "-S", "-xc++", "-", "-o", "-", source=ONE_WRITE)
        code = [" ".join(line.split()) for line in re.findall(r"^\t([a-z].*)", assembly, re.MULTILINE)]
        self.assertEqual(code, [f"movw r0, #{0x2211}", f"mov.w r1, #{0x6000_0000}", "str r0, [r1]", "bx lr"])


if __name__ == "__main__":
    unittest.main()
