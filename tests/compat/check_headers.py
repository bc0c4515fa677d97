"""Each include path of 1.0 gives the names that it gave.

An entry point is compiled alone, and also gives the names of the headers `with` it. To save time,
the other headers are compiled together, and each is only searched alone for the words.
"""

import json
import re
import tempfile
from pathlib import Path

from support.toolchains import HOST, run

API = Path(__file__).parent / "api"
HEADERS = json.loads((API / "headers.json").read_text())
COMPILER = (*HOST["clang"], "-w")
# Precompiled, since they would take most of the time.
COMMON = "algorithm array cstdint functional map optional random stdexcept string type_traits utility vector"


def use(number: int, entry: str) -> str:
    kind, _, name = entry.rpartition(" ")
    form = {"": "using {};", "namespace": "namespace alias = {};", "enumerator": "auto value = {};"}[kind]
    return f"namespace use_{number} {{ {form.format(name)} }}\n"


def program(included: list[str], named: list[str]) -> str:
    names = [name for header in named for name in HEADERS[header]["names"]]
    uses = "".join(use(number, name) for number, name in enumerate(names))
    includes = "".join(f"#include <{header}>\n" for header in included)
    return f'{includes}#line 1 "names of {included[0]}"\n{uses}'


with tempfile.TemporaryDirectory() as folder:
    common = Path(folder, "common.hpp")
    common.write_text("".join(f"#include <{name}>\n" for name in COMMON.split()))
    run(*COMPILER, "-xc++-header", "-fpch-instantiate-templates", common, "-o", f"{common}.pch")
    check = (*COMPILER, "-include-pch", f"{common}.pch", "-fsyntax-only")
    for header, facts in HEADERS.items():
        if "with" in facts:
            run(*check, "-xc++", "-", source=program([header], [header, *facts["with"]]))
    others = [header for header, facts in HEADERS.items() if "with" not in facts]
    run(*check, "-xc++", "-", source=program(others, others))
    run(*check, API / "members.cpp")

    for name in COMMON.split():  # Empty, so that their words do not count.
        Path(folder, name).touch()
    for header in others:
        text = run(*HOST["gcc"], f"-I{folder}", "-E", "-P", "-xc++", "-", source=f"#include <{header}>")
        words = {re.findall(r"\w+", name)[-1] for name in HEADERS[header]["names"]}
        missing = words - set(re.findall(r"\w+", text))
        assert not missing, f"<{header}> no longer gives {missing}"
