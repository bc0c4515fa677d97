"""Sizes and counts of instructions are deterministic, so they are tests."""

import unittest

from cortex_m import flash, instructions
from support.toolchains import COMPILERS


class CortexM(unittest.TestCase):
    def test_a_profiler_on_the_dwt_and_its_table_fit_in_8_kb(self):
        self.assertLessEqual(flash("gcc")["The same on the DWT, with the table"], 8192)

    def test_a_visit_takes_at_most_60_instructions(self):
        self.assertLessEqual(instructions("gcc")["A visit"].plain, 60)

    def test_a_timeline_adds_at_most_20_to_an_entry_or_an_exit(self):
        for compiler in COMPILERS:
            costs = instructions(compiler)
            for name in ("Its entry", "Its exit"):
                with self.subTest(name, compiler=compiler):
                    self.assertIn(costs[name].added_by_timeline, range(1, 21))


if __name__ == "__main__":
    unittest.main()
