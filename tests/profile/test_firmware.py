"""The firmware example's report finds its hot spot, and the manual shows that program and report."""

import re
import sys
from pathlib import Path

from support.toolchains import INCLUDE, run

ROOT = INCLUDE.parent
image = Path(sys.argv[1])
report = run(ROOT / "examples/virt/run", image)

rows = [line.split() for line in report.splitlines()[1:]]
assert all(len(row) == 7 for row in rows), f"a row has a caveat:\n{report}"
*rows, outside, own_cost, total = rows
tasks = [row for row in rows if row[0] in ("network", "control", "tick")]
assert sum(int(row[2]) for row in (*tasks, outside, own_cost)) == int(total[2]), report
calls = {row[0]: int(row[1]) for row in rows}
own = {row[0]: int(row[3]) for row in rows}
assert max(own, key=own.get) == "checksum", report
assert min(calls["network"], calls["control"]) > 5, f"the tasks were not preempted:\n{report}"

# A step of `work` is two instructions. Self also has the way into and out of each interrupt.
for name, visits, steps in (("checksum", 10, 400_000), ("packet", 10, 55_000), ("filter", 20, 100_000)):
    assert calls[name] == visits, report
    assert 2 * steps <= own[name] <= 2 * steps * 1.02, report

manual = (ROOT / "docs/guides/profiling.md").read_text(encoding="utf-8")
program, printed = re.findall(r"^```\w*\n(.*?)^```$", manual, re.MULTILINE | re.DOTALL)[:2]
assert program == (ROOT / "examples/firmware.cpp").read_text(encoding="utf-8")
# The last digits depend on the compiler's version.
shown = [line.split() for line in printed.splitlines()[1:]]
for name in ("checksum", "packet", "filter"):
    (row,) = (row for row in shown if row[0] == name)
    assert abs(int(row[3]) - own[name]) <= own[name] / 100, report
