"""The snippets of 1.0's manual compile or run, and so does its C interface.

usage: check_manual.py QEMU-RUNNER
"""

import os
import sys
import tempfile
from pathlib import Path

from support.disassembly import compile_and_disassemble
from support.toolchains import BARE_METAL, HOST, attempt, run

HERE = Path(__file__).parent
MANUAL = HERE / "manual"
REFUSALS = {"readme.cpp": "only Secure EL2", "gic.cpp": "together with a DeviceID filter"}
ON_THE_HOST = MANUAL / "testing.cpp"


def check_snippets(program: Path) -> None:
    for page in sorted(set(MANUAL.glob("*.cpp")) - {ON_THE_HOST, *MANUAL.glob("*_test.cpp")}):
        run(*BARE_METAL["clang"], "-c", page, "-o", os.devnull)
    for name, words in REFUSALS.items():
        refused = attempt(*BARE_METAL["clang"], "-DREFUSED", "-fsyntax-only", MANUAL / name)
        assert refused.returncode != 0 and words in refused.stderr, refused.stderr
    code = compile_and_disassemble("gcc", (MANUAL / "readme.cpp").read_text(), "-O2", "-Wno-error")
    assert list(map(str, code["count_user_refills"])) == (MANUAL / "readme.asm").read_text().splitlines()
    run(*HOST["clang"], ON_THE_HOST, "-o", program)
    run(program)


def check_c(image: Path, qemu: str) -> None:
    for compiler, *flags in BARE_METAL.values():
        c99 = [compiler, *(flag for flag in flags if not flag.startswith("-std")), "-std=c99", "-O2", "-c"]
        run(*c99, "-xc", MANUAL / "am62l.c", "-o", os.devnull)
        objects = [image.with_name(name) for name in ("start.o", "accessors.o", "manual.o")]
        run(*c99, HERE / "c/start.S", "-o", objects[0])
        run(*c99, "-xc", HERE / "c/accessors.c", "-o", objects[1])
        run(*c99, "-xc", MANUAL / "c.c", "-o", objects[2])
        link = ("-nostdlib", "-static", "-no-pie", "-Wl,-N,--build-id=none,-Ttext=0x40200000")
        run(BARE_METAL["gcc"][0], *link, *objects, "-o", image)
        ran = attempt(qemu, image, "-M", "secure=off,virtualization=off")
        assert ran.returncode == 0, f"{compiler}: c/accessors.c:{ran.returncode} fails. {ran.stderr}"


with tempfile.TemporaryDirectory() as folder:
    check_snippets(Path(folder, "program"))
    check_c(Path(folder, "image"), sys.argv[1])
