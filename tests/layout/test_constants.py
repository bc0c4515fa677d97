"""A constant layout is read-only data at any level of optimisation, and what is checked in one is checked."""

import os
import sys
import tempfile
import unittest
from pathlib import Path

from support.toolchains import ARM32, OBJDUMP, STRICT, attempt, run

GENERATOR = sys.argv.pop(1)
SIDE_FILE = """<extension><layout name="STEP" alignment="16">
  <word name="DATA"><field name="ADDRESS" bits="31:0" holdsAddress="true"/></word>
  <word name="NEXT"><field name="MORE" bits="1"/><field name="ADDRESS" bits="31:4" holdsAddress="true"/></word>
  <word name="COUNT" size="16"/>
  <word name="NEAR" offset="12"><field name="ADDRESS" bits="23:0" holdsAddress="true"/></word>
</layout></extension>"""
START = """#include "chip.hpp"
using namespace pmu::literals;
using namespace chip::regs::step;
extern char buffer[];
"""
RING = """extern constexpr chip::step_t ring[2] = {
    {data.address(buffer), next.address(&ring[1]), next.more(1_c), count.value(0x1234_c)},
    {next.address(&ring[0])}};
"""
COMPILERS = {name: [*command, "-mcpu=cortex-m3", "-mthumb"] for name, command in ARM32.items()}


class Constants(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        folder = tempfile.TemporaryDirectory()
        cls.addClassCleanup(folder.cleanup)
        cls.folder = Path(folder.name)
        (cls.folder / "side.xml").write_text(SIDE_FILE)
        run(GENERATOR, "header", "--extend", cls.folder / "side.xml", "-o", cls.folder, "--namespace", "chip", "--strict")

    def compile(self, compiler, source, output=os.devnull):
        return attempt(*compiler, *STRICT, f"-I{self.folder}", "-O0", "-c", "-xc++", "-", "-o", output, source=START + source)

    def test_the_linker_fills_a_ring(self):
        for name, compiler in COMPILERS.items():
            with self.subTest(name):
                self.assertEqual(self.compile(compiler, RING, self.folder / "ring.o").stderr, "")
                self.assertNotRegex(run(OBJDUMP, "-h", self.folder / "ring.o"), r"init_array|\.(text|data|bss)\S* +0*[1-9a-f]")
                dump = run(OBJDUMP, "-rs", self.folder / "ring.o")
                self.assertRegex(dump, r"00000000 R_ARM_ABS32 +buffer\n00000004 R_ARM_ABS32 +ring\n00000014 R_ARM_ABS32 +ring")
                # The second word is the ring's address, plus 16 for an element and 2 for MORE.
                self.assertRegex(dump, r"section \.rodata\S*:\n 0000 00000000 12000000 34120000 00000000")

    def test_a_checked_value_needs_a_constant(self):
        good = "extern constexpr chip::step_t a{next.address(pmu::checked(32)), near.address(buffer)};"
        bad = {
            "constexpr chip::step_t a{next.address(pmu::checked(33))};": "value_does_not_fit_its_field",
            "chip::step_t f(int n) { return {count.value(pmu::checked(n))}; }": "Only a constant layout can be built",
            "chip::step_t f(char* p) { return {near.address(p)}; }": "Only a constant layout can be built",
        }
        for name, compiler in COMPILERS.items():
            with self.subTest(name):
                self.assertEqual(self.compile(compiler, good + "chip::step_t f(char* p) { return {data.address(p)}; }").stderr, "")
                for source, words in bad.items():
                    result = self.compile(compiler, source)
                    self.assertNotEqual(result.returncode, 0)
                    self.assertIn(words, result.stderr)


if __name__ == "__main__":
    unittest.main()
