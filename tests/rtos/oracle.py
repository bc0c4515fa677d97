"""Works out a profile from an execution, by the manual's rules and with none of the library's code.

An instruction belongs to the innermost interrupt that has been entered, or else to the task that
was last switched to, and to each region that this has open. So an exception's entry and return, and
the kernel's code, are in what they interrupted. A call takes effect when it first reads the count.

Nobody is charged for entering and leaving. The other calls, such as a switch, are not calibrated:
they leave out only what lies between the readings that stop and restart the task's clock.
"""

from collections import defaultdict
from dataclasses import dataclass, field
from itertools import takewhile
from typing import Optional

from execution import Call, Execution, Image, Reading

# The calibration also takes out its own way of making each call: one instruction for each argument,
# and the branch. The application's way may take fewer, or lie outside the visit.
SET_UP = {"enter": 3, "leave": 2}
OUTSIDE = "(outside any task)"


@dataclass(frozen=True)
class Figure:
    instructions: int = 0
    library: int = 0  # How many of them are in calls that are not calibrated.
    set_up: int = 0  # How many of them the calibration may take out.
    calls: int = 0  # How many calls read the count for it.

    def __add__(self, other: "Figure") -> "Figure":
        return Figure(self.instructions + other.instructions, self.library + other.library,
                      self.set_up + other.set_up, self.calls + other.calls)


@dataclass(eq=False)
class Visit:
    path: tuple[str, ...]
    began: int
    task: str  # The one that was running or interrupted.
    upon: str  # The task or the interrupt that was running.
    own: Figure = Figure(calls=1)
    ended: Optional[int] = None
    waited: Optional[tuple[int, Figure]] = None  # When it first had to, and its count by then.


@dataclass(eq=False)
class Context:
    """A task, or one visit of an interrupt."""
    name: str
    own: Figure = Figure()
    turns: list[int] = field(default_factory=list)  # When it was switched to.
    open: list[Visit] = field(default_factory=list)


def since_restart(readings: list[Reading], restart: int) -> list[Reading]:
    """The first of these gives the time. SysTick is then read again, only to check it."""
    return list(takewhile(lambda one: one.address != restart, reversed(readings)))[::-1]


class Profile:
    """Of one count. Its times run from the profiler's start."""

    def __init__(self, execution: Execution, image: Image, count: str) -> None:
        self.tasks = {OUTSIDE: Context(OUTSIDE)}
        self.visits: list[Visit] = []
        self.whole = 0
        self.call_lengths: dict[Call, int] = defaultdict(int)
        self._image = image
        self._count = count
        self._running = [self.tasks[OUTSIDE]]  # The task, and then the interrupts.
        self._handing_over: list[Reading] = []

        stretches = execution.stretches
        starting = self._readings(*execution.calls("pmu_start"))
        restart = starting[-1].address  # A call's last reading restarts the task's clock.
        began = (since_restart(starting[:-1], restart) or starting[-2:])[0].time  # Both may share their code.
        ended = self._readings(*execution.calls("pmu_stop"))[0].time
        # While the kernel takes SysTick, nothing counts: from the hook's notice until it runs again.
        gap = range(0)
        if execution.systick_started:
            before = [one.reading for one in stretches if one.reading and one.time < execution.systick_started]
            self._handing_over = since_restart(before, restart)
            gap = range(self._handing_over[0].time, execution.systick_started)

        is_stopped: dict[Call, bool] = {}
        for (time, call, reading), following in zip(stretches, stretches[1:]):
            if not began <= time < ended:
                continue
            if call and call not in is_stopped:
                is_stopped[call] = False
                self._charge(Figure(set_up=SET_UP.get(call.name, 0)))
            if reading and reading in (readings := self._readings(call)):
                is_stopped[call] = reading is not readings[-1] and not (is_stopped[call] and reading.address == readings[-1].address)
                if reading is readings[0]:
                    self._charge(Figure(calls=1))
                    self._take_effect(call)
            length = following.time - time - len(range(max(time, gap.start), min(following.time, gap.stop)))
            self.whole += length
            self.call_lengths[call] += length
            if not call:
                self._charge(Figure(length))
            elif call.name not in SET_UP and not is_stopped[call]:
                self._charge(Figure(length, library=length))

    def rows(self) -> dict[tuple[str, ...], list[Visit]]:
        """The visits of each region and interrupt, by path."""
        found = defaultdict(list)
        for visit in self.visits:
            found[visit.path].append(visit)
        return found

    def _readings(self, call: Call) -> list[Reading]:
        return [one for one in call.readings if one.count == self._count and one not in self._handing_over]

    def _charge(self, figure: Figure) -> None:
        context = self._running[-1]
        for account in (context, *context.open):
            account.own += figure

    def _wait(self) -> None:
        for visit in self._running[-1].open:
            visit.waited = visit.waited or (self.whole, visit.own)

    def _take_effect(self, call: Call) -> None:
        context = self._running[-1]
        if call.next_task:
            assert len(self._running) == 1, "The kernel switched tasks within an interrupt's visit."
            self._wait()
            self._running = [self.tasks.setdefault(call.next_task.name, Context(call.next_task.name))]
            self._running[0].turns.append(self.whole)
            self._charge(Figure(calls=1))
        elif call.name == "leave":
            context.open.pop().ended = self.whole
            if len(self._running) > 1:
                self._running.pop()
                self._charge(Figure(calls=1))
        elif call.name == "enter":
            name = self._image.name_of_region(call.registers[1])
            path = (*(context.open[-1].path if context.open else (context.name,)), name)
            if call.exceptions:  # Each of this application's handlers has one visit.
                self._wait()
                self._running.append(Context(name))
                path = (name,)
            self.visits.append(Visit(path, self.whole, self._running[0].name, context.name))
            self._running[-1].open.append(self.visits[-1])
