"""The flash, RAM and stack of the programs in footprint/, at -Os on bare-metal AArch64."""

import os
import re
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

from support.toolchains import BARE_METAL, OBJDUMP, STRICT, run

FOLDER = Path(__file__).resolve().with_suffix("")
EXAMPLES = FOLDER.parents[1] / "examples"
RUNTIME = Path(os.environ["PMU_TOOLCHAINS"]).parent  # Where the build leaves examples/virt's objects.
LINK = ("-static", "-nostdlib", "-Wl,--build-id=none", "-T", EXAMPLES / "virt/image.ld")
OUTSIDE = ("work", "put", "memcpy", "memset")  # All that a program may call, and that is not counted.


class Program(NamedTuple):
    source: str
    macros: tuple[str, ...] = ()
    beyond: str = ""  # The row that it adds to.


PROGRAMS = {
    "A `measure`": Program("measure.cpp"),
    "+ its report": Program("measure.cpp", ("REPORT",), "A `measure`"),
    "+ a second plan, measured and reported": Program("measure.cpp", ("REPORT", "SECOND_PLAN"), "+ its report"),
    "A profiler with four regions": Program("profiler.cpp"),
    "+ its tree": Program("profiler.cpp", ("REPORT",), "A profiler with four regions"),
    "+ a second plan, with its own of both": Program("profiler.cpp", ("REPORT", "SECOND_PLAN"), "+ its tree"),
    "A sampler with room for 64": Program("sampler.cpp"),
    "+ printing the samples": Program("sampler.cpp", ("REPORT",), "A sampler with room for 64"),
}


class Bytes(NamedTuple):
    flash: int
    ram: int
    stack: int


class Built(NamedTuple):
    total: Bytes
    object_file: bytes  # Before a linker drops anything.


def sections(file: Path) -> dict[str, int]:
    rows = re.findall(r"^ *\d+ (\S+) +(\w+) ", run(OBJDUMP, "--section-headers", file), re.MULTILINE)
    return {name: int(size, 16) for name, size in rows}


def _build(compiler: str, program: Program, stack: Path) -> Built:
    command = BARE_METAL[compiler]
    stem = stack.with_name("-".join((compiler, Path(program.source).stem, *program.macros)))
    code, alone, image = (stem.with_suffix(suffix) for suffix in (".o", ".alone", ".elf"))
    macros = [f"-D{name}" for name in program.macros]
    run(*command, *STRICT, "-Os", "-fdata-sections", *macros, "-c", FOLDER / program.source, "-o", code)

    run(*command, *LINK, "-Wl,--gc-sections,--entry=job", *(f"-Wl,--defsym={name}=job" for name in OUTSIDE), code, "-o", alone)
    sizes = sections(alone)
    text, constants, data, zeroed = (sizes.get(name, 0) for name in (".text", ".rodata", ".data", ".bss"))

    run(*command, *LINK, code, stack, *RUNTIME.glob(f"virt-{compiler}.*.o"), "-o", image)
    deepest = int(run(EXAMPLES / "virt/run", image))
    return Built(Bytes(text + constants + data, data + zeroed, deepest), code.read_bytes())


def build_all(compiler: str) -> dict[str, Built]:
    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor(2) as pool:
        stack = Path(folder, "stack.o")
        run(*BARE_METAL[compiler], *STRICT, "-O2", f"-I{EXAMPLES}", "-c", FOLDER / "stack.cpp", "-o", stack)
        return dict(zip(PROGRAMS, pool.map(lambda one: _build(compiler, one, stack), PROGRAMS.values())))


def added(built: dict[str, Built], name: str) -> Bytes:
    beyond = PROGRAMS[name].beyond
    earlier = built[beyond].total if beyond else Bytes(0, 0, 0)
    return Bytes(*(now - before for now, before in zip(built[name].total, earlier)))
