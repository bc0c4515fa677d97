"""Checks that the headers, and programs that use them, are clean in each C++ standard.

usage: check_standards.py host|bare_metal gcc|clang
"""

import os
import sys

from support.toolchains import BARE_METAL, HEADERS, HOST, INCLUDE, STRICT, attempt, run

ROOT = INCLUDE.parent
PROGRAMS = {
    "host": ["examples/count_interrupts.cpp", "examples/under_linux.cpp"],
    "bare_metal": ["tests/measure/qemu/measure.cpp", "tests/cpu/qemu/access.cpp", "examples/profile.cpp", "bench/pairs/gic.cpp"],
}


def main(target: str, compiler: str) -> None:
    command = [*{"host": HOST, "bare_metal": BARE_METAL}[target][compiler], *STRICT, "-fsyntax-only"]
    everything = "".join(
        f"#include <{name}>\n" for name in HEADERS if target == "host" or not ("/host/" in name or "/perf" in name or "/benchmark" in name or "/threads" in name)
    )
    # The drafts' names, which old and new compilers both know.
    for standard in ("-std=c++17", "-std=c++2a", "-std=c++2b"):
        if attempt(command[0], standard, "-E", "-xc++", os.devnull).returncode != 0:
            print(f"{standard}: this compiler lacks it")
            continue
        run(*command, standard, "-xc++", "-", source=everything)
        run(*command, standard, f"-I{ROOT / 'examples'}", f"-I{ROOT / 'tests/qemu'}", *(ROOT / name for name in PROGRAMS[target]))
        print(f"{standard}: clean")


if __name__ == "__main__":
    main(*sys.argv[1:])
