"""The commands that compile a case: for bare metal, but in the folders that TARGETS names.

Most of a case's time goes to its headers, so `commands.py CASE...` precompiles those that many share.
"""

import hashlib
import re
import shutil
import sys
from collections import Counter
from pathlib import Path

from support.toolchains import ARM32, BARE_METAL, HOST, run

FOLDER = Path("precompiled")
FEWEST_CASES = 4  # For fewer, precompiling costs more than it saves.
TARGETS = {
    "host": HOST,
    "arm32": {name: [*command, "-mcpu=cortex-a15"] for name, command in ARM32.items()},
    "unknown_target": {name: [*command, "-mcpu=arm926ej-s"] for name, command in ARM32.items()},
}
SUFFIXES = {"gcc": ".gch", "clang": ".pch"}


def compilers_for(case: Path) -> dict[str, list[str]]:
    return TARGETS.get(case.parent.name, BARE_METAL)


def includes_of(case: Path) -> str:
    unconditional = case.read_text(encoding="utf-8").partition("#if")[0]
    lines = re.findall(r"^#include .*\n", unconditional, re.MULTILINE)
    return re.sub(r'"(.*)"', lambda quoted: f'"{(case.parent / quoted[1]).resolve()}"', "".join(lines))


def header_for(case: Path, compiler: str) -> Path:
    key = repr((compilers_for(case)[compiler], includes_of(case)))
    return FOLDER / f"{hashlib.sha256(key.encode()).hexdigest()[:16]}.hpp"


def command_for(case: Path, compiler: str) -> list[str]:
    header = header_for(case, compiler)
    return [*compilers_for(case)[compiler], *(["-include", str(header)] if header.exists() else [])]


def precompile(cases: list[Path]) -> None:
    shutil.rmtree(FOLDER, ignore_errors=True)
    FOLDER.mkdir()
    uses: Counter[Path] = Counter()
    for case in cases:
        for name, compiler in compilers_for(case).items():
            header = header_for(case, name)
            uses[header] += 1
            if uses[header] == FEWEST_CASES:
                header.write_text(includes_of(case), encoding="utf-8")
                early = ["-fpch-instantiate-templates"] if name == "clang" else []
                run(*compiler, *early, "-xc++-header", header, "-o", f"{header}{SUFFIXES[name]}")


if __name__ == "__main__":
    precompile([Path(case) for case in sys.argv[1:]])
