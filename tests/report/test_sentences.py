"""A report on bare metal links only the sentences that are marked ROW, so each outcome must be one."""

import re
import unittest

from support.toolchains import INCLUDE

# These give a status only to a plan from text, or as the result of a call.
NOT_OUTCOMES = {"run_time_plan.hpp", "parse_item.hpp", "budget.hpp", "sampler.hpp"}
# `merge` returns the first, and only Linux has threads and signals.
NEVER_PRINTED = {"too_few_paths", "other_thread", "profiler_interrupted"}


class Sentences(unittest.TestCase):
    def test_each_outcome_has_its_sentence(self):
        linked = set(re.findall(r"ROW\((\w+),", (INCLUDE / "pmu/base/status.hpp").read_text()))
        headers = [path for path in (INCLUDE / "pmu/measure").rglob("*.hpp") if path.name not in NOT_OUTCOMES]
        used = {name for path in headers for name in re.findall(r"\bstatus::(\w+)", path.read_text())}
        self.assertIn("counter_in_use", used)
        self.assertEqual(used - NEVER_PRINTED - linked, set())


unittest.main()
