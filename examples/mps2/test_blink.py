"""The driver runs on QEMU's board, holds no raw arithmetic, and is the one that the manual shows."""

import re
import sys
import tempfile
from pathlib import Path

from support.toolchains import run

HERE = Path(__file__).parent

with tempfile.NamedTemporaryFile("r", encoding="utf-8") as second_uart:
    printed = run(HERE / "run", sys.argv[1], "-serial", f"file:{second_uart.name}")
    assert second_uart.read() == "done\n"
# The board has two LEDs, both off at reset, and the program toggles 0, 1 and 2 twice.
assert printed == "on\non\nno such LED\noff\noff\nno such LED\n", printed

source = (HERE / "blink.cpp").read_text(encoding="utf-8")
assert not re.search(r" (<<|>>|[&|^])=? |~|_cast|0x", source)

manual = (HERE.parents[1] / "docs/guides/drivers.md").read_text(encoding="utf-8")
for shown in (source, printed, (HERE / "board.xml").read_text(encoding="utf-8")):
    assert shown in manual, f"docs/guides/drivers.md lacks:\n{shown}"
