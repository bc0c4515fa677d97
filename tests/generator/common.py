"""What the checks in this folder share."""

import sys
from collections.abc import Mapping
from pathlib import Path
from typing import TypeVar

ROOT = Path(__file__).resolve().parents[2]
SVD = ROOT / "svd/am62l.svd"
SKIPPED = 77

Key = TypeVar("Key")


def existing_or_skip(name: str) -> Path:
    if not Path(name).exists():
        print(f"Skipped: {name} is absent; see PMU_SHARED_DIR.")
        sys.exit(SKIPPED)
    return Path(name)


def expect_same(what: str, actual: Mapping[Key, object], expected: Mapping[Key, object]) -> None:
    differences = [
        f"  {key}: {actual.get(key)}, expected {expected.get(key)}"
        for key in {**expected, **actual}
        if actual.get(key) != expected.get(key)
    ]
    if differences or not expected:
        sys.exit("\n".join([f"{what} differ:", *differences]))
    print(f"{len(expected)} {what} agree")
