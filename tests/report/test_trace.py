"""A trace shows what a program did, as far as the ring has kept it."""

import json
import sys
import unittest
from collections import Counter
from functools import partial

import scripted
from scripted import JSON, RING, TRACE
from support import trace

run = partial(scripted.run, sys.argv.pop(1))
NAMES = [("name", number, name) for number, name in {0: "outer", 1: "inner", 2: "theirs", 6: "tick", 9: "task"}.items()]
NO_TIMELINE = "The profiler has no timeline: give it pmu::timeline<N>."


def visit(region, ticks):
    return ("enter", region, 99), ("work", ticks), ("leave", 99)


def expected_slices(program, records, since):
    """Each has its name, track, start, end, clipping and count, and says whether it froze the ring."""
    found, entered, turn = Counter(), {}, None

    def add(member, track, start, end, lacks_end, count=None, froze=False):
        clipped = [None, "start", "end", "both"][(start is None) + 2 * lacks_end]
        times = (one * 10**9 // (program.rate or 10**6) for one in (since if start is None else start, end))
        found[program.names[member], track, *times, clipped, count, froze] += 1

    def track_of(one):
        return trace.OUTSIDE if one.track is None else program.names[one.track if isinstance(one.track, int) else one.track[0]]

    for time, what, subject in records:
        if what == "entry":
            entered[subject.number] = subject, time
        elif what == "exit":
            start = entered.pop(subject.number, (None, None))[1]
            add(subject.member, track_of(subject), start, time, False, subject.count, subject is program.frozen_by)
        elif what == "resumed":
            since, turn, entered = time, None, {}
        else:
            if subject is not None:
                add(subject, trace.TURNS, turn, time, what == "paused")
            turn = time
            for one, start in entered.values() if what == "paused" else ():
                add(one.member, track_of(one), start, time, True)
    return found


class RandomPrograms(unittest.TestCase):
    def check(self, program, seen):
        text = run(*program.commands, ("report", TRACE))
        program.record("paused", program.task)
        read, records = trace.parse(text), program.records
        got = Counter((one.name, one.track, one.start, one.end, one.args.get("clipped"), one.args.get("ticks"),
                       one.args.get("froze_timeline", False)) for one in read.slices)
        if program.spare == 200:
            kept = records[-RING:]
            self.assertEqual(read.lost.get(1, 0), len(records) - len(kept))
            expected = expected_slices(program, kept, kept[0][0] if kept else 0)
            self.assertEqual(got - expected, expected - got)
        elif records:  # Without a path of its own, a visit may take two records, and the ring may begin with the second.
            firsts = range(max(0, len(records) - RING), max(1, len(records) - RING // 2 + 2))
            self.assertTrue(any(got == expected_slices(program, records[first:], records[max(0, first - back)][0])
                                for first in firsts for back in (0, 1)))
        self.assertEqual("no clock rate" in read.processes[1], program.rate == 0)
        if program.frozen_by:
            self.assertTrue(read.slices[-1].args["froze_timeline"])
            self.assertEqual(read.slices[-1].end, max(one.end for one in read.slices))

        cut = program.chance.randrange(2, len(text) - 3)
        self.assertEqual(trace.events(text[:cut]), trace.events(text)[:text[:cut].count("\n") - 1])
        seen.update(one.args.get("clipped") for one in read.slices)
        seen.update(frozen=bool(program.frozen_by), wrapped=bool(read.lost), huge=any(one.end >> 64 for one in read.slices),
                    same_names=len(set(read.tracks.values())) < len(read.tracks))

    def test_the_slices_are_the_visits_and_the_turns(self):
        seen = Counter()
        for seed in range(400):
            with self.subTest(seed=seed):
                self.check(scripted.Program(seed), seen)
        for what in ("start", "end", "both", "frozen", "wrapped", "huge", "same_names"):
            self.assertGreater(seen[what], 10, what)


class Cases(unittest.TestCase):
    def test_counts_are_net_of_the_profiler_and_times_are_not(self):
        inner = [step for ticks in (30, 20, 25, 25) for step in visit(1, ticks)]
        slices = trace.parse(run(*NAMES, ("reading_takes", 3), "start", ("enter", 0), *inner, "leave", ("report", TRACE))).slices
        self.assertEqual([(one.args, one.depth) for one in slices], [({"ticks": 100}, 0), *(({"ticks": n}, 1) for n in (30, 20, 25, 25))])
        self.assertGreater(slices[0].end - slices[0].start, 100_000)

    def test_printing_overwrites_nothing_and_recording_goes_on(self):
        first, second = run(*NAMES, "start", ("enter", 0), *visit(1, 5), ("busy_trace", 6), *visit(1, 7), "leave",
                            ("report", TRACE)).split("]\n", 1)
        shown = [[(one.name, one.args.get("clipped"), one.end - one.start) for one in trace.parse(text).slices]
                 for text in (first + "]\n", second)]
        self.assertEqual(shown[0], [("outer", "end", 5000), ("inner", None, 5000)])
        self.assertEqual(shown[1], [*shown[0], ("inner", None, 7000), ("outer", "start", 7000)])

    def test_a_visit_that_is_left_out_of_order_has_no_counts_and_marks_its_path(self):
        slices = trace.parse(run(*NAMES, "start", *visit(0, 4), ("enter", 0, 0), ("enter", 1, 1), ("leave", 0), ("leave", 1),
                                 ("report", TRACE))).slices
        marked = {"caveats": ["out_of_order"]}
        self.assertEqual([one.args for one in slices], [{"ticks": None, **marked}, *[{"abandoned": True, **marked}] * 2])

    def test_each_profile_is_a_process_and_a_frozen_visit_ends_the_file(self):
        read = trace.parse(run(*NAMES, ("freeze", 0, 9), ("rate", 1000), "start", *visit(0, 9), *visit(0, 10), *visit(0, 11),
                               ("use", 1), "start", *visit(2, 3), "trace_all"))
        self.assertEqual([(one.pid, one.name, one.end - one.start) for one in read.slices],
                         [(1, "outer", 9_000_000), (2, "theirs", 3000), (1, "outer", 10_000_000)])
        self.assertEqual(len(set(read.processes.values())), 3)
        self.assertEqual(len({tid for _, tid in read.tracks}), len(read.tracks))
        self.assertIn((3, NO_TIMELINE), read.notes)

    def test_another_thread_leaves_a_running_profile_alone(self):
        text = run(*NAMES, "start", *visit(0, 4), "foreign_trace", ("report", JSON))
        self.assertEqual(trace.parse(text).slices, [])
        self.assertIn("stop its profiler first", trace.parse(text).notes[0][1])
        self.assertEqual(json.loads(text.splitlines()[-1])["outcome"], "ok")
        self.assertEqual(len(trace.parse(run(*NAMES, "start", *visit(0, 4), "stop", "foreign_trace")).slices), 1)

    def test_what_has_no_timeline_says_so(self):
        for text in run("no_timeline").split("]\n")[:2]:
            self.assertEqual([event["name"] for event in json.loads(text + "]")], [NO_TIMELINE])

    def test_a_profiler_that_never_started_says_so(self):
        self.assertIn("not running", trace.parse(run(("report", TRACE))).notes[0][1])


unittest.main()
