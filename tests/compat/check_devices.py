"""What 1.0 generated, with the prefix v1_, beside the same files generated afresh.

usage: check_devices.py PMU-GEN
"""

import json
import os
import re
import sys
import tempfile
from pathlib import Path

from support.toolchains import BARE_METAL, HOST, run

DEVICES = Path(__file__).resolve().parent / "devices"
BEFORE = DEVICES / "generated"


def compare_cpp(name: str, fresh: str) -> None:
    macros = [f'NAMES="names/{name}.inc"']
    for role, space in (("BEFORE", f"v1_{name}"), ("NOW", name)):
        macros += [f"{role}={space}", f"{role}_HEADER=<{space}.hpp>", f"{role}_CATALOG=<{space}/event_catalog.hpp>"]
    if (BEFORE / f"v1_{name}/event_catalog.hpp").exists():
        macros.append("CATALOG")
    flags = [f"-I{DEVICES}", f"-I{BEFORE}", f"-I{fresh}", *(f"-D{macro}" for macro in macros)]
    run(*HOST["clang"], "-fsyntax-only", *flags, DEVICES.parent / "compare_devices.cpp")


def compare_c(name: str, header: str, *flags: str) -> None:
    """Numbers are compared in C and in assembly, and the names of system registers in assembly."""
    c = assembly = f"#include <v1_{name}.h>\n#include <{header}>\n"
    text = "".join(path.read_text() for path in sorted(BEFORE.glob(f"v1_{name}/*.h")))
    macros = re.findall(r"^#define V1_(\w+)(\(.*?\))? ", text, re.MULTILINE)
    assert macros
    for macro, parameters in macros:
        for arguments in {re.sub(r"\w+", number, parameters) for number in "12"}:
            old, new = f"V1_{macro}{arguments}", f"{macro}{arguments}"
            if "_SYSREG" in macro:
                test = f".ifnc {old},{new}"
            else:
                test = f".if ({old}) - ({new})"
                c += f'_Static_assert({old} == {new} && sizeof({old}) == sizeof({new}), "{macro}");\n'
            assembly += f'{test}\n.error "{macro}"\n.endif\n'
    compiler, *usual = BARE_METAL["gcc"]
    command = (compiler, *(flag for flag in usual if flag.startswith("-I")), f"-I{BEFORE}", *flags)
    run(*command, "-std=c11", "-fsyntax-only", "-xc", "-", source=c)
    run(*command, "-c", "-xassembler-with-cpp", "-", "-o", os.devnull, source=assembly)


def main(generator: Path) -> None:
    os.chdir(DEVICES)
    for name, device in json.loads(Path("devices.json").read_text()).items():
        for language in device["languages"]:
            with tempfile.TemporaryDirectory() as fresh:
                run(generator, "header", *device["arguments"], "-o", fresh, "--namespace", name, "--language", language)
                if language == "c":
                    compare_c(name, f"{name}.h", f"-I{fresh}")
                else:
                    compare_cpp(name, fresh)
    compare_c("am62l", "pmu/am62l.h")
    compare_c("am62l", "pmu/generated/am62l.h")
    for part in sorted(BEFORE.glob("v1_am62l/*.h")):
        run(*HOST["clang"], "-E", "-xc++", "-", source=f"#include <pmu/generated/am62l/{part.name}>")


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve())
