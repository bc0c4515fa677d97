"""The flash and the instructions of the programs in mps2/, at -Os on a Cortex-M3."""

import os
import tempfile
from pathlib import Path
from typing import NamedTuple

from footprint import EXAMPLES, sections
from support.toolchains import ARM32, STRICT, run

SOURCE = Path(__file__).resolve().with_name("mps2") / "flash.cpp"
IMAGES = Path(os.environ["PMU_TOOLCHAINS"]).parents[1] / "bench"
TARGET = ("-mcpu=cortex-m3", "-mthumb")
# All that a program may call, and that is not counted. Clang has other names for memcpy and memset.
OUTSIDE = ("work", "put", "memcpy", "memset", *(f"__aeabi_mem{name}" for name in ("cpy4", "cpy8", "clr4", "clr8")))
LINK = ("-nostdlib", "-T", EXAMPLES / "mps2/image.ld", "-Wl,--gc-sections,--entry=job")

PROGRAMS = {
    "Four regions on SysTick": (),
    "The same, with the table": ("-DREPORT",),
    "Four regions on the DWT": ("-DCLOCK=pmu::dwt",),
    "The same on the DWT, with the table": ("-DCLOCK=pmu::dwt", "-DREPORT"),
}
OPERATIONS = ("A visit", "Its entry", "Its exit", "An interrupt's entry", "An interrupt's exit", "A task switch")


class Instructions(NamedTuple):
    plain: int
    added_by_timeline: int


def flash(compiler: str) -> dict[str, int]:
    found = {}
    with tempfile.TemporaryDirectory() as folder:
        code, image = Path(folder, "code.o"), Path(folder, "image")
        for name, macros in PROGRAMS.items():
            run(*ARM32[compiler], *TARGET, *STRICT, "-Os", "-fdata-sections", *macros, "-c", SOURCE, "-o", code)
            run(*ARM32["gcc"], *TARGET, *LINK, *(f"-Wl,--defsym={one}=job" for one in OUTSIDE), code, "-o", image)
            sizes = sections(image)
            found[name] = sum(sizes.get(section, 0) for section in (".text", ".rodata", ".data"))
    return found


def instructions(compiler: str) -> dict[str, Instructions]:
    output = run(EXAMPLES / "mps2/run", IMAGES / f"cortex-m-visit-{compiler}.elf")
    plain, recording = (map(int, line.split()) for line in output.splitlines())
    return {name: Instructions(less, more - less) for name, less, more in zip(OPERATIONS, plain, recording)}
