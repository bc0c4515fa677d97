"""The architecture, the cores and the SoC are apart, and join into svd/am62l.svd."""

import re
import sys
import tempfile
from pathlib import Path

from common import ROOT, SVD
from support.toolchains import HOST, run

with tempfile.TemporaryDirectory() as scratch:
    joined = Path(scratch, "joined.svd")
    run(sys.executable, "-B", ROOT / "scripts/join-svd.py", ROOT / "svd/soc/am62l.svd", joined)
    assert joined.read_text() == SVD.read_text(), "svd/am62l.svd is out of date. Build the target pmu-generate."


def included_by(header: str) -> list[Path]:
    words = run(*HOST["gcc"], "-MM", "-xc++", "-", source=f"#include <{header}>").split()
    return [Path(word) for word in words if word.endswith(".hpp")]


for path in included_by("pmu/cores.hpp"):
    assert not re.search("am62|0x730", path.read_text(), re.IGNORECASE), f"{path} speaks of the AM62L"
cores = [path.name for path in included_by("pmu/cores/cortex_a72.hpp") if path.parent.name == "cores"]
assert cores == ["cortex_a72.hpp"], cores
