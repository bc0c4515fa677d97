"""What examples/rtos prints agrees with a count of its instructions. usage: CORE COMPILER IMAGE

The oracle places every instruction, so only two things are left open.
- The calibration may take out the five instructions that pass a visit's arguments and make its calls.
- SysTick rounds each reading down to a tick. A call has one pair of readings, and takes out up to
  three calibrated costs, each the difference of another pair. That is 4 ticks, or 1.25 instructions.
"""

import json
import re
import sys
import unittest
from fractions import Fraction
from pathlib import Path
from urllib.parse import unquote

from execution import Image, execute
from oracle import OUTSIDE, Figure, Profile
from support import trace
from support.toolchains import INCLUDE, run

CORE, COMPILER, IMAGE = sys.argv[1:]
EXAMPLES = INCLUDE.parent / "examples"

NANOSECONDS = 128  # Of each instruction, as -icount shift=7 has it.
PER_INSTRUCTION = {"ticks": Fraction(NANOSECONDS * 25, 1000), "cpu_cycles": NANOSECONDS, "inst_retired": 1}
ROUNDING = 4 if CORE == "m3" else 0
END_ROUNDING = 2 if CORE == "m3" else 0  # A time since the start has a pair of readings before the kernel's too.
COUNTS = ["ticks"] if CORE == "m3" else ["cpu_cycles", "inst_retired"]
TIME = COUNTS[0]
TASKS = {"supervisor", "self-test", "control", "logger", "updater", "IDLE", "Tmr Svc"}
INTERRUPTS = {"sensor", "radio", "SysTick" if CORE == "m3" else "sampler"}
CUT_SHORT = {("updater",), ("updater", "connect")}

command = [EXAMPLES / ("mps2" if CORE == "m3" else "virt") / "run", IMAGE, "-icount", "shift=7,sleep=off"]
printed = run(*command)
image = Image(Path(IMAGE))
execution = execute(command, image)
oracles = {count: Profile(execution, image, count) for count in COUNTS}
oracle = oracles[TIME]
report = json.loads(re.search(r'^\{"outcome".*', printed, re.MULTILINE)[0])
timeline = trace.parse(printed)


def rows_in(parent, path=()):
    for row in parent["regions"]:
        yield (*path, row["name"]), row
        yield from rows_in(row, (*path, row["name"]))


rows = dict(rows_in(report))
slow = max(oracle.rows()["control", "filter"], key=lambda visit: visit.own.instructions)


def item(path, count):
    return next(one for one in rows[path]["items"] if one["name"] == count)


def total_in_table(name):
    """The table has a number even where the JSON leaves it out as invalid."""
    return int(re.search(rf"^ *{name} +\d+ +(\d+)", printed, re.MULTILINE)[1])


def bounds(figure, count):
    rounding = ROUNDING * figure.calls
    return ((figure.instructions - figure.set_up) * PER_INSTRUCTION[count] - rounding,
            figure.instructions * PER_INSTRUCTION[count] + rounding)


def total_of(visits):
    return sum((visit.own for visit in visits), Figure())


def visit_cost(count):
    """The calibration is of whole visits, so a figure that is taken within one may be out by this."""
    lengths = oracle.call_lengths
    cheapest = (min(lengths[call] for call in execution.calls(name) if call in lengths) for name in ("enter", "leave"))
    return sum(cheapest) * PER_INSTRUCTION[count]


def elapsed_bounds(visit):
    """It leaves out the profiler's own work, but only until the visit first has to wait."""
    if not visit.waited:
        return bounds(visit.own, TIME)
    since, counted = visit.waited
    least, _ = bounds(counted + Figure(visit.ended - since), TIME)
    return least - visit_cost(TIME), (visit.ended - visit.began) * PER_INSTRUCTION[TIME]


class Case(unittest.TestCase):
    def assert_within(self, found, least, most, *what):
        self.assertTrue(least <= found <= most, (*what, found, float(least), float(most)))


class Application(Case):
    """It does what the other tests count on."""

    def test_an_interrupt_comes_within_another(self):
        self.assertGreaterEqual([visit.upon for visit in oracle.rows()[("sensor",)]].count("radio"), 4)

    def test_regions_are_interrupted_and_switched_out(self):
        longest = oracle.rows()["logger", "log", "pack"][-1]
        self.assertTrue(any(longest.began < turn < longest.ended for turn in oracle.tasks["control"].turns))
        self.assertTrue(any(longest.began < visit.began < longest.ended for visit in oracle.rows()[("sensor",)]))

    def test_a_task_runs_as_soon_as_it_is_made(self):
        self.assertLess(oracle.tasks["self-test"].turns[0], oracle.tasks["supervisor"].turns[1])
        blocks = {call.next_task.name: call.next_task.block for call in execution.calls("pmu_detail_task_runs")}
        self.assertEqual(blocks["self-test"], blocks["control"])  # Its memory serves the next task.

    def test_a_task_is_deleted_inside_a_region(self):
        self.assertEqual([visit.path for visit in oracle.visits if visit.ended is None], [("updater", "connect")])


class Figures(Case):
    def test_each_task_interrupt_and_region_has_its_row(self):
        self.assertEqual(set(oracle.tasks), TASKS | {OUTSIDE})
        self.assertEqual({path[0] for path in rows}, TASKS | INTERRUPTS)
        self.assertEqual(set(rows), set(oracle.rows()) | {(task,) for task in TASKS})

    def test_only_what_was_cut_short_is_marked(self):
        self.assertEqual(report["outcome"], "ok")
        for path in rows:
            for count in COUNTS:
                expected = {"unfinished"} if path in CUT_SHORT else set()
                expected |= {"erratum"} if count == "inst_retired" else set()  # The A53 may count too many.
                self.assertEqual(set(item(path, count)["caveats"]), expected, path)

    def test_calls(self):
        expected = {(task,): len(oracle.tasks[task].turns) for task in TASKS}
        expected |= {path: len(visits) for path, visits in oracle.rows().items()}
        self.assertEqual({path: row["calls"] for path, row in rows.items()}, expected)

    def test_tasks(self):
        for count, counted in oracles.items():
            for task in TASKS - {"updater"}:
                self.assert_within(item((task,), count)["total"], *bounds(counted.tasks[task].own, count), task, count)

    def test_regions_and_interrupts(self):
        for count, counted in oracles.items():
            for path, visits in counted.rows().items():
                if path not in CUT_SHORT:
                    found = item(path, count)
                    self.assert_within(found["total"], *bounds(total_of(visits), count), path, count)
                    least, most = zip(*(bounds(visit.own, count) for visit in visits))
                    self.assert_within(found["minimum"], min(least), min(most), path, count, "minimum")
                    self.assert_within(found["maximum"], max(least), max(most), path, count, "maximum")

    def test_the_tolerance_would_not_hide_one_interrupt(self):
        shortest = min(visit.own.instructions for visit in oracle.visits) * PER_INSTRUCTION[TIME]
        for visit in oracle.visits:
            least, most = bounds(visit.own, TIME)
            self.assertLess(most - least, shortest, visit.path)

    def test_a_visit_that_was_cut_short_counts_as_far_as_it_came(self):
        cost = visit_cost(TIME)
        for name, figure in (("updater", oracle.tasks["updater"].own), ("connect", total_of(oracle.rows()["updater", "connect"]))):
            least, most = bounds(figure, TIME)
            self.assert_within(total_in_table(name), least - cost, most + cost, name)

    def test_elapsed_times(self):
        for path, visits in oracle.rows().items():
            if path not in CUT_SHORT:
                least, most = zip(*map(elapsed_bounds, visits))
                self.assert_within(rows[path]["elapsed"], max(least), max(most), path)

    def test_the_deadline_is_missed_only_by_waiting(self):
        visits = oracle.rows()["logger", "log"]
        self.assertLess(max(visit.own.instructions for visit in visits) * NANOSECONDS, 3_000_000)
        self.assertGreater(max(visit.ended - visit.began for visit in visits) * NANOSECONDS, 3_100_000)
        self.assertIn("A message took more than 3 ms to log.", printed)

    def test_the_worst_visit(self):
        row, end = rows["control", "filter"], slow.ended * PER_INSTRUCTION[TIME]
        self.assertEqual(row["worst_task"], "control")
        self.assert_within(row["worst_ended_at"], end - END_ROUNDING, end + END_ROUNDING)

    def test_the_whole_and_the_profilers_own_cost(self):
        for (count, counted), found in zip(oracles.items(), report["items"]):
            whole = counted.whole * PER_INSTRUCTION[count]
            self.assert_within(found["total"], whole - END_ROUNDING, whole + END_ROUNDING, count)
            self.assert_within(found["outside"], *bounds(counted.tasks[OUTSIDE].own, count), count)
            interrupts = [visit for visit in counted.visits if len(visit.path) == 1]
            least, most = bounds(total_of([*counted.tasks.values(), *interrupts]), count)
            doubt = visit_cost(count) + END_ROUNDING  # One visit was cut short.
            self.assert_within(found["own_cost"], whole - most - doubt, whole - least + doubt, count)
            self.assertLessEqual(set(found["caveats"]), {"erratum"} if count == "inst_retired" else set())
            for path in set(rows) - CUT_SHORT:
                share = 100 * item(path, count)["total"] / whole
                self.assertAlmostEqual(item(path, count)["share"], share, delta=0.051)


class Timeline(Case):
    """`trace.parse` has checked that the slices nest."""

    def assert_time(self, found, instructions, what):
        rounding = END_ROUNDING * NANOSECONDS / PER_INSTRUCTION[TIME]
        self.assert_within(found, instructions * NANOSECONDS - rounding, instructions * NANOSECONDS + rounding, what)

    def test_the_slow_visit_is_the_last_slice(self):
        self.assertIs(slow, oracle.rows()["control", "filter"][9])
        self.assertGreater(oracle.visits[-1].began, slow.ended)  # The application went on.
        last = timeline.slices[-1]
        self.assertEqual((last.name, last.track, last.args["froze_timeline"]), ("filter", "control", True))
        self.assert_time(last.start, slow.began, last)
        self.assert_time(last.end, slow.ended, last)
        self.assertEqual(max(one.end for one in timeline.slices), last.end)

    def whole_slices(self, counted):
        """Each with its visit. Every visit that lies within the timeline must have one."""
        slices = sorted((one for one in timeline.slices if one.track != trace.TURNS and "clipped" not in one.args), key=lambda one: one.start)
        last = counted.visits[oracle.visits.index(slow)]
        visits = [visit for visit in counted.visits if visit.ended is not None and visit.ended <= last.ended]
        self.assertGreater(len(slices), 15)
        self.assertGreater(timeline.lost[1], 0)
        return zip(slices, visits[-len(slices):])

    def test_each_slice_is_a_visit(self):
        for one, visit in self.whole_slices(oracle):
            self.assertEqual((one.track, one.name), (visit.path[0], visit.path[-1]))
            self.assert_time(one.start, visit.began, one)
            self.assert_time(one.end, visit.ended, one)

    def test_the_tasks_take_their_turns(self):
        turns = sorted((time, task.name) for task in oracle.tasks.values() for time in task.turns if time < slow.ended)
        slices = [one for one in timeline.slices if one.track == trace.TURNS]
        self.assertGreater(len(slices), 3)
        for one, (time, name) in zip(reversed(slices[1:]), reversed(turns)):
            self.assertEqual(one.name, name)
            self.assert_time(one.start, time, one)

    @unittest.skipIf(CORE == "m3", "Its slices have no counts.")
    def test_the_counts_on_the_slices(self):
        for count, counted in oracles.items():
            for one, visit in self.whole_slices(counted):
                self.assert_within(one.args[count], *bounds(visit.own, count), one, count)


@unittest.skipIf(CORE == "m3", "It has no sampler.")
class Samples(Case):
    FIRST_FUNCTIONS = {"self-test": "self_test", "IDLE": "idle", "Tmr Svc": "serve_timers"}

    def test_each_has_the_stack_that_it_interrupted(self):
        blocks, stacks, handlers = (image.objects[name] for name in ("tasks", "stacks", "port_handler_stack"))
        lines = re.findall(r"^@pmu (stack|deep|broken) \w+ ([0-9a-f ]*) code=\w+(?: task=(\S+))?(?: late)? \*", printed, re.MULTILINE)
        walked = set()
        for call, (ending, numbers, task) in zip(execution.calls("pmu_sampler_handle_interrupt"), lines):
            address, link, *returns = (int(number, 16) for number in numbers.split())
            self.assertEqual(address, call.registers[0])
            self.assertEqual(unquote(task), call.task.name if call.task else "")
            stack = handlers
            if call.exceptions == 1:
                size = len(stacks) // 8
                stack = stacks[(call.task.block - blocks.start) * 8 // len(blocks) * size:][:size]
            self.assertEqual(range(call.registers[3], call.registers[4]), stack, call.task)
            if stack is not handlers and call.registers[2] in stack and ending != "deep":
                self.assertEqual(ending, "stack")
                first = self.FIRST_FUNCTIONS.get(call.task.name, call.task.name)
                self.assertIn(first, map(image.function_at, returns[-1:] or (address, link)))
                walked.add(call.task.name)
        self.assertLessEqual({"control", "logger"}, walked)


unittest.main(argv=sys.argv[:1])
