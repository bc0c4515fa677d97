"""One driver sleeps on two different timers of QEMU's board, and is the one that the manual shows."""

import re
import sys
from pathlib import Path

from support.toolchains import run

HERE = Path(__file__).parent

# Three periods of 2 ms on TIMER0, and two of 4 ms on the dual timer, by the FPGA's counter.
printed = run(HERE / "run", sys.argv[1])
assert printed == "." * 6 + "\n" + "." * 8 + "\n", printed

source = (HERE / "timers.cpp").read_text(encoding="utf-8")
assert not re.search(r" (<<|>>|[&|^])=? |~|0x", source)

driver = source[source.index("template <class Timer>") : source.index("\nvoid print")]
assert driver in (HERE.parents[1] / "docs/guides/drivers.md").read_text(encoding="utf-8"), driver
