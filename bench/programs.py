"""Builds two whole programs and their twins in C, and counts their bytes and retired instructions."""

import os
import re
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

from support.toolchains import ARM32, BARE_METAL, OBJDUMP, STRICT, run

ROOT = Path(__file__).resolve().parents[1]
BUILD = Path(os.environ["PMU_TOOLCHAINS"]).parents[1]
BOARD_HEADERS = BUILD / "examples/mps2/board-headers"
LLD = OBJDUMP.replace("llvm-objdump", "ld.lld")


class Program(NamedTuple):
    library: Path
    twin: Path
    handler: str
    compilers: dict[str, list[str]]
    board: Path  # The folder with the linker script, and the script that starts QEMU.
    start_up: str  # Patterns for the objects in the build that both spellings link.


PROGRAMS = {
    "blink": Program(
        ROOT / "examples/mps2/blink.cpp",
        ROOT / "bench/programs/blink.c",
        "timer0_handler",
        {name: [*command, "-mcpu=cortex-m3", f"-I{BOARD_HEADERS}"] for name, command in ARM32.items()},
        ROOT / "examples/mps2",
        "examples/mps2/blink-gcc.start.o",
    ),
    "overflow": Program(
        ROOT / "bench/programs/overflow.cpp",
        ROOT / "bench/programs/overflow.c",
        "pmu_handler",
        BARE_METAL,
        ROOT / "examples/virt",
        "cross/virt-gcc.*.o bench/boot.o",
    ),
}


class Cost(NamedTuple):
    size: int
    retired: int


def _size(code: Path, handler: str) -> int:
    """The code and data that `run` and the handler keep, without start-up code."""
    image = code.with_suffix(".alone")
    script = code.with_suffix(".ld")
    script.write_text("SECTIONS { /DISCARD/ : { *(.ARM.exidx* .eh_frame) } }", encoding="utf-8")
    run(LLD, "--gc-sections", "-T", script, "-erun", f"-u{handler}", code, "-o", image)
    sections = re.findall(r" ([0-9a-f]{8}) [0-9a-f]+ (?:TEXT|DATA|BSS)", run(OBJDUMP, "-h", image))
    return sum(int(size, 16) for size in sections)


def _retired(code: Path, program: Program) -> int:
    """QEMU logs each instruction with its function, and says when it had to give one up."""
    image, log = code.with_suffix(".elf"), code.with_suffix(".log")
    start_up = [file for pattern in program.start_up.split() for file in sorted(BUILD.glob(pattern))]
    run(LLD, "-T", program.board / "image.ld", code, *start_up, "-o", image)
    run(program.board / "run", image, "-singlestep", "-d", "exec,nochain", "-D", log)
    own = set(re.findall(r" F \S+\s+[0-9a-f]+ (?:\.hidden )?(\S+)", run(OBJDUMP, "-t", code)))
    lines = re.findall(r"^(Trace|Stopped).* (\S+)$", log.read_text(encoding="utf-8"), re.MULTILINE)
    return sum(1 if kind == "Trace" else -1 for kind, function in lines if function in own)


def _cost(program: Program, source: Path, compiler: str, level: str) -> Cost:
    command = program.compilers[compiler]
    if source.suffix == ".c":
        only_cpp = ("-std=", "-fno-rtti", "-fno-threadsafe-statics")
        command = [*(word for word in command if not word.startswith(only_cpp)), "-xc", "-Werror"]
    else:
        command = [*command, *STRICT]
    with tempfile.TemporaryDirectory() as folder:
        code = Path(folder, "code.o")
        run(*command, level, "-c", source, "-o", code)
        return Cost(_size(code, program.handler), _retired(code, program))


def costs(name: str, compiler: str, level: str) -> tuple[Cost, Cost]:
    """The library's and its twin's. Each must also run to its end with the status 0."""
    program = PROGRAMS[name]
    with ThreadPoolExecutor() as pool:
        library, twin = pool.map(lambda file: _cost(program, file, compiler, level), program[:2])
    return library, twin
