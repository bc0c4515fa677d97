"""Sizes are deterministic, so they are tests."""

import re
import unittest

from footprint import PROGRAMS, Bytes, added, build_all
from instructions import COMPILERS
from support.toolchains import INCLUDE

# For GCC. Clang may take 15% more flash.
LIMITS = {
    "A `measure`": Bytes(6500, 100, 1300),
    "+ its report": Bytes(4500, 0, 1000),
    "+ a second plan, measured and reported": Bytes(1500, 100, 300),
    "A profiler with four regions": Bytes(14000, 5000, 2000),
    "+ its tree": Bytes(6000, 0, 1000),
    "+ a second plan, with its own of both": Bytes(3500, 6000, 500),
    "A sampler with room for 64": Bytes(800, 1100, 100),
    "+ printing the samples": Bytes(1600, 0, 700),
}
PROFILER_WITH_ITS_TREE = 19000
ALLOWANCE = {"gcc": 1.0, "clang": 1.15}

SENTENCES = re.findall(rb'(?:ROW|PMU|CLOCK|OTHER)\(\w+, "(.*)"\)', (INCLUDE / "pmu/base/status.hpp").read_bytes())
TEXTS = [*SENTENCES, b"not measured"]


class Footprint(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.built = {compiler: build_all(compiler) for compiler in COMPILERS}

    def test_each_part_keeps_to_its_bytes(self):
        for compiler, built in self.built.items():
            for name in PROGRAMS:
                for kind, size, limit in zip(Bytes._fields, added(built, name), LIMITS[name]):
                    with self.subTest(name, compiler=compiler, kind=kind):
                        self.assertLessEqual(size, limit * (ALLOWANCE[compiler] if kind == "flash" else 1))
            self.assertLessEqual(built["+ its tree"].total.flash, PROFILER_WITH_ITS_TREE * ALLOWANCE[compiler])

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
