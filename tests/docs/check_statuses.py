"""The tables of docs/reference/statuses.md have one full row for each status and caveat, and no others.

usage: check_statuses.py PAGE
"""

import re
import sys
from pathlib import Path

from support.toolchains import INCLUDE


def rows_in(text: str) -> list[str]:
    """The names of the rows that also give a cause."""
    return re.findall(r"^\| `(\w+)` \| [^|]+ \|$", text, re.MULTILINE)


def check(kind: str, declared: list[str], listed: list[str]) -> None:
    assert declared, f"found no {kind} in the headers"
    assert sorted(listed) == sorted(declared), (
        f"each {kind} needs exactly one row\n"
        f"missing from the page: {sorted(set(declared) - set(listed))}\n"
        f"missing from the headers: {sorted(set(listed) - set(declared))}\n"
        f"listed twice: {sorted({name for name in listed if listed.count(name) > 1})}"
    )


def main(page: Path) -> None:
    caveat_rows, status_rows = page.read_text(encoding="utf-8").split("\n## Statuses\n")

    header = (INCLUDE / "pmu/base/status.hpp").read_text(encoding="utf-8")
    statuses = re.findall(r"^\s*(?:ROW|PMU|CLOCK|OTHER)\((\w+),", header, re.MULTILINE)
    statuses.remove("ok")  # It needs no remedy.
    check("status", statuses, rows_in(status_rows))

    header = (INCLUDE / "pmu/reading/reading.hpp").read_text(encoding="utf-8")
    enumerators = header.partition("enum class caveat")[2].partition("};")[0]
    check("caveat", re.findall(r"^\s*(\w+) =", enumerators, re.MULTILINE), rows_in(caveat_rows))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
