"""Single-steps an image under QEMU, and lists its calls into the library until it stops profiling.

It knows only QEMU's log and the image's symbols and contents. Time is in instructions.
"""

import re
import subprocess
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple, Optional

from support.toolchains import OBJDUMP, run

KERNEL_MARKS = ("name_task", "resume_task")  # At each, the first register has a task.
# Other calls, such as the tick's hooks, may make these two.
VISITS = {"pmu_detail_enter": "enter", "pmu_detail_leave": "leave"}
COUNTERS = {"PMCCNTR_EL0": "cpu_cycles", "PMEVCNTR0_EL0": "inst_retired"}
SYSTICK_READ = b"systick read addr 0x8 "
SYSTICK_STARTED = b"systick write addr 0x0 data 0x7 "
EXCEPTION = re.compile(rb"(Exception return)|\.\.\.loaded new PC|\[(?:IRQ|SVC)\] on CPU 0\n\.\.\.from")


class Image:
    def __init__(self, path: Path) -> None:
        code = run(OBJDUMP, "-d", "--no-show-raw-insn", path)
        self.labels = {int(at, 16): name.partition("_with_PMU")[0] for at, name in re.findall(r"^(\w+) <(\w[\w.]*)>:", code, re.MULTILINE)}
        self.reads = {int(at, 16): COUNTERS[name] for at, name in re.findall(r"(\w+):\s+mrs\s+\w+, (\w+)", code) if name in COUNTERS}
        objects = re.findall(r"^(\w+) . +O \S+\t(\w+) (\w+)$", run(OBJDUMP, "-t", path), re.MULTILINE)
        self.objects = {name: range(int(at, 16), int(at, 16) + int(size, 16)) for at, size, name in objects}
        self._bytes: dict[int, int] = {}
        for at, words in re.findall(r"^ (\w+) ((?:\w+ ){1,4})", run(OBJDUMP, "-s", "-j.rodata", "-j.data", path), re.MULTILINE):
            self._bytes.update(enumerate(bytes.fromhex(words), int(at, 16)))

    def function_at(self, address: int) -> str:
        return self.labels[max(at for at in self.labels if at <= address)]

    def text_at(self, address: int) -> str:
        return chr(self._bytes[address]) + self.text_at(address + 1) if self._bytes[address] else ""

    def name_of_region(self, address: int) -> str:
        """A region begins with the address of its name, which is below 4 GB."""
        return self.text_at(int.from_bytes([self._bytes[address + i] for i in range(4)], "little"))


class Reading(NamedTuple):
    time: int
    count: str
    address: int


class Task(NamedTuple):
    name: str
    block: int  # The address of its control block.


@dataclass(eq=False)
class Call:
    name: str
    registers: dict[int, int]
    caller: Optional["Call"]
    task: Optional[Task]  # The one that was running or interrupted.
    exceptions: int  # How many were open.
    next_task: Optional[Task] = None  # If the kernel resumed a task before it made another call.
    readings: list[Reading] = field(default_factory=list)

    @property
    def returns_to(self) -> int:
        return self.registers[30] if 30 in self.registers else self.registers[14] & ~1


class Stretch(NamedTuple):
    """From `time` on, the core runs within `call`, or with None outside the library."""
    time: int
    call: Optional[Call]
    reading: Optional[Reading] = None


class Execution(NamedTuple):
    stretches: list[Stretch]
    systick_started: Optional[int]  # When the kernel took it.

    def calls(self, name: str) -> list[Call]:
        return list({one.call: None for one in self.stretches if one.call and one.call.name == name})


def steps(command: list[str], *options: str) -> Iterator[tuple[int, bytes]]:
    """Each instruction's address, with what QEMU logged from there to the next.

    QEMU logs an instruction before it runs, and says so if it has to begin it again. The address
    is then given as -1.
    """
    with subprocess.Popen([*command, "-singlestep", *options], stdout=subprocess.DEVNULL, stderr=subprocess.PIPE) as qemu:
        try:
            address, notes = -1, b""
            for line in qemu.stderr:
                if line.startswith(b"Trace"):
                    yield address, notes
                    address, notes = int(line.split(b"/", 2)[1], 16), b""
                elif line.startswith((b"Stopped", b"cpu_io_recompile")):
                    address = -1
                else:
                    notes += line
        finally:
            qemu.terminate()


def registers_at(command: list[str], addresses: list[int]) -> Iterator[tuple[int, dict[int, int]]]:
    """From a second run, which is the same as the first. To log every instruction's takes too long."""
    only = ",".join(f"{address:#x}+1" for address in addresses)
    with closing(steps(command, "-d", "exec,cpu,nochain", "-dfilter", only)) as log:
        for address, notes in log:
            if address >= 0:
                yield address, {int(n): int(value, 16) for n, value in re.findall(rb"\b[RX](\d\d)=(\w+)", notes)}


class Follower:
    """Follows the core through calls, exceptions and task switches."""

    def __init__(self, image: Image) -> None:
        self.stretches = [Stretch(0, None)]
        self.call: Optional[Call] = None
        self._image = image
        self._last_call: Optional[Call] = None
        self._tasks: dict[int, Task] = {}
        self._task: Optional[Task] = None
        self._exceptions = 0
        self._suspended: dict[object, Optional[Call]] = {}  # By task, and by level of exception.

    def go_on(self, time: int, call: Optional[Call], reading: Optional[Reading] = None) -> None:
        self.call = call
        self.stretches.append(Stretch(time, call, reading))

    def reach(self, time: int, name: str, registers: dict[int, int]) -> None:
        if name == "name_task":
            self._tasks[registers[0]] = Task(self._image.text_at(registers[1]), registers[0])
        elif name == "resume_task":
            self._task = self._last_call.next_task = self._tasks[registers[0]]
        elif not self.call or (name in VISITS and self.call.name != "pmu_start"):
            self._last_call = Call(VISITS.get(name, name), registers, self.call, self._task, self._exceptions)
            self.go_on(time, self._last_call)

    def change_level(self, time: int, returns: bool) -> None:
        if not returns:
            self._suspended[self._exceptions or self._task] = self.call
        self._exceptions = max(self._exceptions + (-1 if returns else 1), 0)
        self.go_on(time, self._suspended.pop(self._exceptions or self._task, None) if returns else None)


def execute(command: list[str], image: Image) -> Execution:
    watched = {at: name for at, name in image.labels.items() if name.startswith("pmu_") or name in KERNEL_MARKS}
    core = Follower(image)
    time, systick_started = 0, None
    log = steps(command, "-d", "exec,int,nochain", "-trace", "systick_read", "-trace", "systick_write")
    with closing(log), closing(registers_at(command, list(watched))) as dumps:
        for address, notes in log:
            if address >= 0:
                while core.call and address == core.call.returns_to:
                    if core.call.name == "pmu_stop":
                        return Execution(core.stretches, systick_started)
                    core.go_on(time, core.call.caller)
                if address in watched:
                    dumped_at, registers = next(dumps)
                    assert dumped_at == address, "The two runs differ."
                    core.reach(time, watched[address], registers)
                if core.call and (count := "ticks" if SYSTICK_READ in notes else image.reads.get(address)):
                    core.call.readings.append(Reading(time, count, address))
                    core.go_on(time, core.call, core.call.readings[-1])
                if SYSTICK_STARTED in notes:
                    systick_started = time
                time += 1
            for returns in EXCEPTION.findall(notes) if notes else ():
                core.change_level(time, bool(returns))
    raise AssertionError("The profiler was never stopped.")
