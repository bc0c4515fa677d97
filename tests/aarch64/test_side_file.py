"""A side file alone describes further system registers. usage: test_side_file.py PMU_GEN"""

import sys
import tempfile
import unittest
from pathlib import Path

from support.disassembly import Access, accesses, compile_and_disassemble
from support.toolchains import COMPILERS, attempt

GENERATOR = sys.argv.pop()
PLACE = 'encoding="3 1 15 2 1" read="1" write="1"'
FIELD = '<field name="ON" bits="6"/>'
ISB = Access("isb")


def block(registers):
    return f'<systemRegisters name="CPU">{registers}</systemRegisters>'


class SideFile(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def generate(self, rows, *options, flag=("--extend",)):
        (self.folder / "own.xml").write_text(f"<extension>{rows}</extension>", encoding="utf-8")
        return attempt(GENERATOR, "header", *flag, self.folder / "own.xml", "-o", self.folder, "--namespace", "own", *options)

    def test_writes_set_res1_and_get_their_barriers(self):
        result = self.generate(block(f"""<register name="A" {PLACE} res1="0x3">{FIELD}</register>
            <register name="B%s" encoding="3 1 15 3 0" read="1" write="1" count="2" isb="shared">{FIELD}</register>"""), "--strict")
        self.assertEqual((result.returncode, result.stderr), (0, ""))
        source = """#include <pmu/aarch64.hpp>
            #include <pmu/setup.hpp>
            #include "own.hpp"
            using namespace pmu::aarch64::regs;
            using namespace own::regs::cpu;
            constexpr auto cpu = own::cpu.on(pmu::sysreg(pmu::el1));
            constexpr auto core = pmu::aarch64::core.on(pmu::sysreg(pmu::el1));
            void all() {
              pmu::apply(pmu::setup(pmu::step::write(cpu, b<1>.on(1_c)), pmu::step::write(core, cpacr_el1.fpen.trap_none),
                                    pmu::step::write(cpu, a.on(1_c))));
            }"""
        for compiler in COMPILERS:
            code = compile_and_disassemble(compiler, source, "-O1", f"-I{self.folder}")["all"]
            self.assertEqual(accesses(code), [Access("msr", "s3_1_c15_c3_1", 0x40), Access("msr", "cpacr_el1", 0x300000),
                                              ISB, Access("msr", "s3_1_c15_c2_1", 0x43), ISB])

    def test_c(self):
        self.generate(block(f'<register name="A" {PLACE} res1="0x3">{FIELD}</register>'), "--language", "c")
        header = (self.folder / "own/cpu.h").read_text(encoding="utf-8")
        self.assertRegex(header, r"OWN_CPU_A_SYSREG +S3_1_C15_C2_1")
        self.assertRegex(header, r"OWN_CPU_A_RES1 .*0x0*3\b")

    def test_each_mistake_is_named(self):
        for rows, cause in {
            block('<register name="A"/>'): "the attribute encoding is missing",
            block(f'<register name="A" {PLACE} offset="0"/>'): "has an encoding, and no other view",
            block(f'<register name="A" {PLACE} isb="yes"/>'): "isb is none, shared, after or around",
            block(f'<register name="A" {PLACE} res1="0x40">{FIELD}</register>'): "res1 has bits of the field ON",
            block(f'<register name="A" {PLACE} res1="1"/>'): "a register with res1 needs fields",
            block(f'<register name="A" {PLACE}/><register name="B" {PLACE}/>'): "it has the encoding of A",
            block("") + '<peripheral name="CPU"><cluster name="C" offset="0"/></peripheral>': "they form no cluster",
            f'<peripheral name="P" address="0"><register name="A" {PLACE} isb="none"/></peripheral>': "only a register in <systemRegisters>",
        }.items():
            with self.subTest(cause):
                result = self.generate(rows)
                self.assertEqual(result.returncode, 1)
                self.assertRegex(result.stderr, rf"own\.xml:1: .*{cause}")
                self.assertFalse((self.folder / "own.hpp").exists())

    def test_the_command_line(self):
        self.assertIn("this is a side file, so give it with --extend", self.generate(block(""), flag=()).stderr)
        self.assertIn("give an SVD file, or a side file with --extend", attempt(GENERATOR, "list").stderr)


if __name__ == "__main__":
    unittest.main()
