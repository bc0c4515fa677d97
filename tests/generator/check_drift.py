"""The committed headers are what the generator writes, every time."""

import subprocess
import sys
import tempfile
from pathlib import Path

from common import ROOT


def headers_in(folder: Path) -> dict[Path, bytes]:
    paths = [folder / "generated.hpp", *(folder / "generated").iterdir()]
    return {path.relative_to(folder): path.read_bytes() for path in paths}


def generate() -> dict[Path, bytes]:
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run([*sys.argv[1:], "-o", folder], cwd=ROOT, check=True)
        return headers_in(Path(folder))


fresh = generate()
if fresh != generate():
    sys.exit("Two runs of the generator differ.")
committed = headers_in(ROOT / "include/pmu/detail")
stale = sorted(str(name) for name in fresh | committed if fresh.get(name) != committed.get(name))
if stale:
    sys.exit(f"Out of date: {', '.join(stale)}. Build the target pmu-generate.")
