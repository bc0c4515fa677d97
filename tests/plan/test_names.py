"""Only a program that parses a plan holds the names of all events, and text can name each metric.

usage: test_names.py <image that parses> <image that only reports>
"""

import re
import sys
from pathlib import Path

from support.toolchains import INCLUDE

parses, reports = (Path(image).read_bytes() for image in sys.argv[1:])
for name in (b"exc_trap_dabort\0", b"prefetch_linefill_drop\0", b"branch-misses\0", b"l1i_tlb_refills_pki\0"):
    assert name in parses, name
    assert name not in reports, name

metrics = re.findall(r"ROW\((\w+),", (INCLUDE / "pmu/plan/metrics.hpp").read_text())
assert "ipc" in metrics
for metric in metrics:
    assert metric.encode() + b"\0" in parses, metric
