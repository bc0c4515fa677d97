"""Boots Linux on two emulated cores or threads, at EL1 and at EL2, with direct reads allowed and not."""

import re
import sys
import unittest
from pathlib import Path

from debian_kernel import PACKAGE, kernel_in
from linux_guest import run_programs, visit_costs

BUILD = Path(sys.argv.pop(1))
KERNEL = kernel_in(BUILD)
MODULES = list(BUILD.glob("modules/*/*.ko"))  # None where build_modules.py was skipped.
MANUAL = Path(__file__).parents[2] / "docs/guides/c.md"
SKIPPED = 77


class Guest(unittest.TestCase):
    def check_boot(self, user_access, way, machine=""):
        at_el2 = machine == "el2"
        output = run_programs(KERNEL, BUILD, user_access, machine, MODULES)
        print(output)
        self.assertIn(f"reads: {way}\n", output)
        self.assertIn(f"kernel at EL{2 if at_el2 else 1}\n", output)
        self.assertRegex(output, r"\n\d{2,} checks, 0 failed")
        self.assertRegex(output, r"inst_retired +\d{4,5}  erratum\n")
        self.assertRegex(output, r"l1d_cache_refill +-  not implemented\n")
        self.assertIn("perf stat -e '{r8:u,r3:u,r11:u}'", output)
        self.assertRegex(output, r"\nrequest +400( +\d+){4} +\S+%\n  sort +400( +\d+){4} +\S+%\n  sum +400( +\d+){4} +\S+%\n")
        self.check_profile_in_manual(output)
        self.assertIn("/aarch32\n100 measured, 100 in a region\n", output)
        if MODULES:
            self.check_module(output, at_el2)
        for compiler, limit in (("gcc", 170), ("clang", 195)):
            in_program, in_kernel, *by_hand = visit_costs(output, compiler)
            if user_access:
                self.assertLessEqual(in_program, limit)
                self.assertEqual((in_kernel, len(by_hand)), (0, 1))
            else:
                self.assertGreater(in_kernel, 0)

    def check_profile_in_manual(self, output):
        page = MANUAL.with_name("linux.md").read_text(encoding="utf-8")
        shown, printed = (re.search(r"^inst_retired +calls.*\n(.+%\n){3}", text, re.MULTILINE)[0] for text in (page, output))
        for theirs, ours in zip(shown.split(), printed.split(), strict=True):
            if ours.isdigit():  # The figures move a little with the way of reading and the C library.
                self.assertAlmostEqual(int(theirs), int(ours), delta=int(ours) * 0.02)
            elif not ours.endswith("%"):  # A share depends on how much the way of reading costs.
                self.assertEqual(theirs, ours)

    def check_module(self, output, at_el2):
        shown = re.findall(r"^count_loop: .*\n", MANUAL.read_text(encoding="utf-8"), re.MULTILINE)
        self.assertEqual(len(shown), 2)
        # The second is the answer to rivals, which run only on the Cortex-A53.
        for line in shown[:1] if at_el2 else shown:
            self.assertIn(line, output)

    def test_with_user_access(self):
        self.check_boot(1, "direct")

    def test_without_user_access(self):
        self.check_boot(0, "system calls")

    def test_at_el2_with_user_access(self):
        self.check_boot(1, "direct", "el2")

    def test_at_el2_without_user_access(self):
        self.check_boot(0, "system calls", "el2")

    def test_on_two_threads_of_one_core(self):
        self.check_boot(1, "direct", "smt")


if __name__ == "__main__":
    if KERNEL is None:
        print(f"Skipped: this machine's apt sources do not offer {PACKAGE}.")
        sys.exit(SKIPPED)
    unittest.main()
