"""A report on bare metal links only the sentences that are marked for its source, so each outcome must be one."""

import re
import unittest

from support.toolchains import INCLUDE

FOLDERS = {"PMU": ("measure", "profile", "results", "source"), "CLOCK": ("clock", "measure", "profile", "results")}
# These give a status only as the result of a call, or under Linux.
NOT_OUTCOMES = {"budget.hpp", "threads.hpp"}
# Only a plan from text has the first, and only Linux the others.
NEVER_PRINTED = {"several_passes", "other_thread", "profiler_interrupted"}


class Sentences(unittest.TestCase):
    def test_each_outcome_has_its_sentence(self):
        for kind, folders in FOLDERS.items():
            linked = set(re.findall(rf"(?:ROW|{kind})\((\w+),", (INCLUDE / "pmu/base/status.hpp").read_text()))
            headers = [path for name in folders for path in (INCLUDE / "pmu" / name).rglob("*.hpp") if path.name not in NOT_OUTCOMES]
            used = {name for path in headers for name in re.findall(r"\bstatus::(\w+)", path.read_text())}
            self.assertIn("counter_in_use" if kind == "PMU" else "clock_stopped", used)
            self.assertEqual(used - NEVER_PRINTED - linked, set())


unittest.main()
