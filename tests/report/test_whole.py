"""A report's shares, its total and the profiler's own cost are what a program spent."""

import csv
import io
import json
import sys
import unittest
from fractions import Fraction
from functools import partial

import scripted
from scripted import CSV, HANDLERS, JSON, TABLE, TASKS

run = partial(scripted.run, sys.argv.pop(1))
NAMES = [("name", number, name) for number, name in {0: "a", 1: "b", 2: "c", 6: "tick", 9: "first", 10: "second"}.items()]


def visit(region, ticks, how="enter"):
    return (how, region, 99), ("work", ticks), ("leave", 99)


def share(part, whole):
    return int(Fraction(1000 * part, whole) + Fraction(1, 2)) / 10


def parts(report):
    return {key: value for key, value in json.loads(report)["items"][0].items() if key not in ("name", "kind")}


# 10 outside, 200 in one task and 690 in another, and an interrupt of 100.
STORY = ("start", ("work", 10), ("switch", 0), ("enter", 0), ("work", 50), *visit(6, 100, "interrupt"), ("switch", 1),
         ("work", 690), ("switch", 0), ("work", 25), "leave", ("work", 125))


class Whole(unittest.TestCase):
    def test_random_programs(self):
        for seed in range(200):
            program = scripted.Program(seed)
            with self.subTest(seed=seed):
                text, by_calls = run(*program.commands, ("report", JSON), "totals").rstrip("\n").split("\n")
                whole = parts(text)
                self.assertEqual((whole["total"], whole["own_cost"]), (program.time, 0))
                self.assertEqual(by_calls, f"{program.time} 0")
                if program.spare < 200 and program.stacks.get(None):  # An open visit without a path has no count yet.
                    self.assertIn("unfinished", whole["caveats"])
                elif not program.has_stopped:
                    self.assertEqual(whole["outside"], program.outside)
                for member in (*TASKS, *HANDLERS):
                    rows = [row for row in json.loads(text)["regions"] if row["name"] == program.names[member]]
                    for again, row in enumerate(rows):
                        spent = program.spent[member if member in TASKS else (member, again)]
                        self.assertEqual(row["kind"], "task" if member in TASKS else "interrupt")
                        self.assertEqual(row["items"][0]["share"], share(spent, program.time) if program.time else None)

    def test_the_table_ends_with_the_parts_of_the_whole(self):
        self.assertEqual(run(*NAMES, *STORY, "stop", ("report", TABLE)), """\
ticks         calls    total     self  minimum  maximum    share
first             2      200      125        -        -    20.0%
  a               1       75       75       75       75     7.5%
tick              1      100      100      100      100    10.0%
second            1      690      690        -        -    69.0%
(outside)         -       10        -        -        -     1.0%
(profiler)        -        0        -        -        -     0.0%
(total)           -     1000        -        -        -   100.0%
""")

    def test_a_region_has_its_worst_visit_and_its_elapsed_time(self):
        expected = {"kind": "region", "elapsed": 865, "worst_ended_at": 875, "worst_task": "first"}
        row = json.loads(run(*NAMES, *STORY, ("report", JSON)))["regions"][0]["regions"][0]
        self.assertEqual({key: row[key] for key in expected}, expected)
        expected.update(share=7.5, profile_total=1000, profile_outside=10, profile_own_cost=0, profile_caveats="unfinished", caveats="")
        row = list(csv.DictReader(io.StringIO(run(*NAMES, *STORY, ("report", CSV)))))[1]
        self.assertEqual({key: row[key] for key in expected}, {key: str(value) for key, value in expected.items()})

    def test_each_reading_in_a_visit_is_the_profilers_own_cost(self):
        def after(visits):
            *_, readings, text = run(*NAMES, ("reading_takes", 3), "start", *visit(0, 20) * visits, "now", "stop", ("report", JSON)).splitlines()
            return int(readings), parts(text)

        (start, few), (end, many) = after(2), after(52)
        self.assertEqual(many["total"] - few["total"], end - start)
        self.assertEqual(many["own_cost"] - few["own_cost"], end - start - 50 * 20)
        self.assertEqual(many["outside"], few["outside"])

    def test_a_merge_adds_each_part_and_keeps_the_kinds(self):
        theirs = ("use", 1), "start", ("work", 5), *visit(2, 40), "stop"
        text = run(*NAMES, *STORY, "stop", *theirs, ("merge", 0), ("report", JSON))
        self.assertEqual(parts(text), {"total": 1045, "outside": 15, "own_cost": 0, "caveats": []})
        self.assertEqual([row["kind"] for row in json.loads(text)["regions"]], ["region", "task", "interrupt", "task"])

    def test_a_merge_keeps_what_was_charged_to_another_path(self):
        theirs = "start", ("spare", 0), ("enter", 0), *visit(1, 3), "leave", *visit(1, 40), ("work", 7), "stop"
        self.assertEqual(parts(run(*NAMES, *theirs, ("use", 1), ("merge", 0), ("report", JSON)))["outside"], 7)

    def test_a_task_that_is_marked_marks_the_whole(self):
        backwards = *NAMES, "start", ("switch", 0), ("work", 2**64 - 5000), ("switch", 1), ("work", 9000), "stop"
        for merging in ((), (("use", 1), ("merge", 0))):
            text, by_calls = run(*backwards, *merging, ("report", JSON), "totals").splitlines()
            self.assertEqual((parts(text)["total"], parts(text)["caveats"]), (None, ["disturbed"]))
            self.assertEqual(by_calls.split(), ["counter_disturbed"] * 2)

    def test_a_profiler_that_never_started_has_no_total(self):
        self.assertEqual(run(*visit(0, 5), "totals").split(), ["profiler_not_started"] * 2)


unittest.main()
