"""Sizes are deterministic, so they are tests."""

import re
import unittest

from footprint import PROGRAMS, added, build_all
from support.toolchains import COMPILERS, INCLUDE

# The bytes of flash that each row may add, with GCC. Clang may take 15% more.
FLASH = {"A `measure`": 6500, "+ its report": 4500, "+ a second plan, with its own of both": 3500}
PROFILER_WITH_ITS_TREE = 23600  # What it took in release 1.1.
STACK = 4096  # One page.
ALLOWANCE = {"gcc": 1.0, "clang": 1.15}

SENTENCES = re.findall(rb'(?:ROW|PMU|CLOCK|OTHER)\(\w+, "(.*)"\)', (INCLUDE / "pmu/base/status.hpp").read_bytes())
TEXTS = [*SENTENCES, b"not measured"]


class Footprint(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.built = {compiler: build_all(compiler) for compiler in COMPILERS}

    def test_each_part_keeps_to_its_bytes(self):
        for compiler, built in self.built.items():
            with self.subTest(compiler):
                for name, limit in FLASH.items():
                    self.assertLessEqual(added(built, name).flash, limit * ALLOWANCE[compiler], name)
                self.assertLessEqual(built["+ its tree"].total.flash, PROFILER_WITH_ITS_TREE)
                for name, one in built.items():
                    self.assertLessEqual(one.total.stack, STACK, name)

    def test_only_a_program_that_prints_has_message_text(self):
        for compiler, built in self.built.items():
            found = {name: [text for text in TEXTS if text in one.object_file] for name, one in built.items()}
            with self.subTest(compiler):
                self.assertIn(b"Nothing has been measured yet.", found["+ its report"])
                for name, program in PROGRAMS.items():
                    if "REPORT" not in program.macros:
                        self.assertEqual(found[name], [], name)


if __name__ == "__main__":
    unittest.main()
