"""Sizes are deterministic, so they are tests."""

import re
import unittest

from footprint import PROGRAMS, Bytes, added, build_all
from instructions import COMPILERS
from support.toolchains import INCLUDE

# With room for another version of either compiler.
LIMITS = {
    "A `measure`": Bytes(6500, 0, 1300),
    "+ its report": Bytes(4500, 0, 900),
    "+ a second plan, measured and reported": Bytes(1700, 0, 250),
    "A profiler with four regions": Bytes(19000, 5200, 2300),
    "+ its tree": Bytes(6000, 0, 1050),
    "+ a second plan, with its own of both": Bytes(16000, 6500, 600),
    "A sampler with room for 64": Bytes(800, 1100, 100),
    "+ printing the samples": Bytes(1800, 0, 700),
}

SENTENCES = re.findall(rb'(?:ROW|OTHER)\(\w+, "(.*)"\)', (INCLUDE / "pmu/base/status.hpp").read_bytes())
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
                        self.assertLessEqual(size, limit)

    def test_only_a_program_that_prints_has_message_text(self):
        for compiler, built in self.built.items():
            found = {name: [text for text in TEXTS if text in one.object_file] for name, one in built.items()}
            with self.subTest(compiler):
                self.assertIn(b"This core shows no PMU.", found["+ its report"])
                for name, program in PROGRAMS.items():
                    if "REPORT" not in program.macros:
                        self.assertEqual(found[name], [], name)


if __name__ == "__main__":
    unittest.main()
