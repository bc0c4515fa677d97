"""The files in the folders here are exactly those that SHA256SUMS lists."""

import hashlib
from pathlib import Path

HERE = Path(__file__).parent

listed = {name: digest for digest, name in map(str.split, (HERE / "SHA256SUMS").read_text().splitlines())}
found = {
    path.relative_to(HERE).as_posix(): hashlib.sha256(path.read_bytes()).hexdigest()
    for path in HERE.glob("*/**/*")
    if path.is_file() and "__pycache__" not in path.parts
}
changed = sorted({name for name, _ in listed.items() ^ found.items()})
assert listed and not changed, f"Release 1.0 is frozen, but these differ: {', '.join(changed)}"
