"""Checks that a misuse is refused in one plain sentence.

A case holds a line `// error: The exact sentence.` and `#ifdef MISUSE ... #else ... #endif`. What is
left without MISUSE is its twin, which compile_twins.py checks.
"""

import os
import re
import sys
from pathlib import Path
from typing import Optional

from commands import FOLDER, command_for, compilers_for
from support.toolchains import attempt

MOST_LINES = 20
ERROR = re.compile(r"^\S.*?: (?:fatal )?error: (.*)$", re.MULTILINE)
STATIC_ASSERTION = re.compile(r"static(?: assertion|_assert) failed")


def fault_in_refusal(diagnostics: str, sentence: str) -> Optional[str]:
    errors = ERROR.findall(diagnostics)
    # Clang names the precompiled header among the includes, which a user would not see.
    lines = sum(f"/{FOLDER}/" not in line for line in diagnostics.splitlines())
    if not errors or sentence not in errors[0]:
        return f"the first error does not say: {sentence}"
    if any(STATIC_ASSERTION.match(error) for error in errors[1:]):
        return "another static assertion fails too"
    if lines > MOST_LINES:
        return f"the diagnostics take {lines} lines, and the limit is {MOST_LINES}"
    return None


def fault_in_case(case: Path, compiler: list[str]) -> Optional[str]:
    sentences = re.findall(r"^\s*// error: (.*\S)", case.read_text(encoding="utf-8"), re.MULTILINE)
    if len(sentences) != 1:
        return "a case needs exactly one line `// error: The exact sentence.`"

    misuse = attempt(*compiler, "-c", case, "-o", os.devnull, "-DMISUSE")
    if misuse.returncode == 0:
        return "the misuse compiles"
    fault = fault_in_refusal(misuse.stderr, sentences[0])
    return fault and f"{fault}\n{misuse.stderr}"


def main(cases: list[str]) -> int:
    status = 0
    for case in map(Path, cases):
        for name in compilers_for(case):
            if fault := fault_in_case(case, command_for(case, name)):
                print(f"{case}, with {name}: {fault}")
                status = 1
    return status


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
