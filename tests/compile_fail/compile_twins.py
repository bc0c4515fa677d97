"""Checks that each case's twin compiles without a warning. usage: compile_twins.py CASE...

Cases with the same includes share a file, each in a namespace of its own.
"""

import os
import re
import sys
from collections import defaultdict
from pathlib import Path

from commands import command_for, compilers_for, includes_of
from support.toolchains import STRICT, attempt

NEEDS_OWN_FILE = re.compile(r"^#(define|pragma)|^PMU_DEFINE|^#ifn?def(.*\n)+#include", re.MULTILINE)


def joined(cases: list[Path]) -> str:
    if len(cases) == 1:
        return f'#include "{cases[0]}"\n'
    each = (f'namespace case_{number} {{\n#include "{case}"\n}}\n' for number, case in enumerate(cases))
    return includes_of(cases[0]) + "".join(each)


def faults_in_twins(cases: list[Path]) -> list[str]:
    groups: defaultdict[object, list[Path]] = defaultdict(list)
    for case in cases:
        is_alone = NEEDS_OWN_FILE.search(case.read_text(encoding="utf-8"))
        groups[case if is_alone else (case.parent, includes_of(case))].append(case)
    results = (attempt(*command_for(group[0], name), *STRICT, "-c", "-xc++", "-", "-o", os.devnull, source=joined(group))
               for group in groups.values() for name in compilers_for(group[0]))
    return [f"a twin does not compile\n{result.stderr}" for result in results if result.returncode != 0]


if __name__ == "__main__":
    sys.exit("\n".join(faults_in_twins([Path(case) for case in sys.argv[1:]])) or None)
