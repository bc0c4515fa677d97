"""The architecture, the cores and the SoC are apart, and still join into what release 1.0 shipped.

usage: check_parts.py PMU-GEN
"""

import re
import sys
import tempfile
from pathlib import Path

from common import ROOT, SVD, expect_same
from support.toolchains import HOST, run


def macros_from(folder: Path, output: Path) -> dict[str, str]:
    sides = [word for name in ("pmuv3", "system", "events") for word in ("--extend", folder / f"{name}.xml")]
    run(sys.argv[1], "header", folder / "am62l.svd", *sides, "--strict", "--language", "c", "--namespace", "x", "-o", output)
    text = "".join(path.read_text() for path in output.rglob("*.h"))
    return dict(re.findall(r"^#define (X_\S+) (.*)", text, re.MULTILINE))


with tempfile.TemporaryDirectory() as scratch:
    joined = Path(scratch, "joined.svd")
    run(sys.executable, "-B", ROOT / "scripts/join-svd.py", ROOT / "svd/soc/am62l.svd", joined)
    assert joined.read_text() == SVD.read_text(), "svd/am62l.svd is out of date. Build the target pmu-generate."

    before = macros_from(ROOT / "tests/compat/devices", Path(scratch, "before"))
    now = macros_from(ROOT / "svd", Path(scratch, "now"))
    expect_same("constants of 1.0's files", {name: now.get(name) for name in before}, before)


def included_by(header: str) -> list[Path]:
    words = run(*HOST["gcc"], "-MM", "-xc++", "-", source=f"#include <{header}>").split()
    return [Path(word) for word in words if word.endswith(".hpp")]


for path in included_by("pmu/cores.hpp"):
    assert not re.search("am62|0x730", path.read_text(), re.IGNORECASE), f"{path} speaks of the AM62L"
cores = [path.name for path in included_by("pmu/cores/cortex_a72.hpp") if path.parent.name == "cores"]
assert cores == ["cortex_a72.hpp"], cores
