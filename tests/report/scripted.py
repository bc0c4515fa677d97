"""Random programs for scripted.cpp, and what each must have done."""

import random
import subprocess
from collections import Counter
from dataclasses import dataclass

RING = 40
TABLE, CSV, JSON, TRACE = range(4)
REGIONS, HANDLERS, TASKS = range(6), range(6, 9), range(9, 12)
PIECES = ["a", "µ", " ", '"', "\\", "\n", "\t", "]", "},", "\x7f", "\u2028"]


def run(program, *commands):
    """A command is a word and up to two numbers. For a name, the second is its text."""
    def line(word, a=0, b=0):
        return f"{word} {a} {len(b.encode())} {b}\n" if isinstance(b, str) else f"{word} {a} {b}\n"

    script = "".join(line(*([one] if isinstance(one, str) else one)) for one in commands)
    return subprocess.run([program], input=script.encode(), capture_output=True, check=True).stdout.decode()


@dataclass
class Visit:
    number: int
    member: int
    track: object  # A task's number, None outside any, or an interrupt's with how often it has interrupted itself.
    is_counted: bool
    count: int = 0


class Program:
    def __init__(self, seed):
        self.chance = chance = random.Random(seed)
        self.names = [f"{i}" + "".join(chance.choices(PIECES, k=2)) for i in range(12)]
        self.spare = chance.choice([200, 200, 2, 0])
        self.rate = chance.choice([0, 3, 25_000_000, 1_250_000_000, 7_000_000_001])
        self.longest_work = chance.choice([3, 1000, 1 << 52])
        self.limit = chance.choice([None, self.longest_work])
        self.commands = [*(("name", i, name) for i, name in enumerate(self.names)), ("rate", self.rate)]
        self.commands += [("freeze", 0, self.limit)] if self.limit else []
        self.stacks, self.interrupts, self.task = {}, [], None
        self.is_running, self.time, self.records, self.frozen_by, self.spent = False, 0, [], None, Counter()
        self.outside, self.has_stopped = 0, False
        self.start()
        self.commands.append(("spare", self.spare))
        steps = {self.enter: 30, self.leave: 38, self.interrupt: 8, self.switch: 10, self.start_or_stop: 1, self.reset: 0.3}
        for _ in range(chance.choice([15, 60, 200])):
            self.work()
            chance.choices(list(steps), list(steps.values()))[0]()
        self.work()

    @property
    def track(self):
        return self.interrupts[-1] if self.interrupts else self.task

    @property
    def stack(self):
        return self.stacks.setdefault(self.track, [])

    def record(self, what, subject=None):
        if self.is_running and not self.frozen_by:
            self.records.append((self.time, what, subject))

    def work(self):
        ticks = self.chance.randint(1, self.longest_work)
        self.commands.append(("work", ticks))
        if self.is_running:
            self.time += ticks
            self.spent[self.track] += ticks
            self.outside += ticks if self.track is None and not any(one.is_counted for one in self.stack) else 0
            for visit in self.stack:
                visit.count += ticks

    def open(self, command, member):
        visit = Visit(len(self.commands), member, self.track, self.is_running)
        self.commands.append((command, member, visit.number))
        self.stack.append(visit)
        self.record("entry", visit)

    def enter(self):
        if len(self.stack) < 4:
            self.open("enter", self.chance.choice(REGIONS[:self.chance.choice([2, 6])]))

    def interrupt(self):
        handler = self.chance.choice(HANDLERS)
        again = sum(one == handler for one, _ in self.interrupts)
        if self.is_running and (again == 0 or self.spare == 200):
            self.interrupts.append((handler, again))
            self.open("interrupt", handler)

    def leave(self):
        if self.stack:
            visit = self.stack.pop()
            self.commands.append(("leave", visit.number))
            if visit.member in HANDLERS:
                self.interrupts.pop()
            if visit.is_counted:
                self.record("exit", visit)
                if self.limit and visit.member == 0 and visit.count > self.limit and self.is_running and not self.frozen_by:
                    self.record("paused", self.task)
                    self.frozen_by = visit

    def switch(self):
        task = self.chance.choice([one for one in TASKS if one != self.task])
        self.commands.append(("switch", task - TASKS[0]))
        self.record("switched", self.task)
        self.task = task

    def start(self):
        self.commands.append("start")
        self.is_running = True
        self.record("resumed")

    def start_or_stop(self):
        if not self.is_running:
            self.start()
        elif not self.interrupts:
            self.commands.append("stop")
            self.record("paused", self.task)
            self.is_running, self.has_stopped = False, True

    def reset(self):
        self.commands.append("reset")
        self.time, self.records, self.frozen_by, self.spent, self.outside = 0, [], None, Counter(), 0
        self.record("resumed")
        for visit in sum(self.stacks.values(), []):
            visit.count = visit.count if visit.member in HANDLERS else 0  # An interrupt does not begin again.
