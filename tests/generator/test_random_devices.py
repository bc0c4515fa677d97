"""A random device is read back as it was written, with no message."""

import sys

from random_device import Writer
from support.toolchains import attempt

for seed in range(300):
    svd, expected = Writer(seed).device()
    result = attempt(sys.argv[1], "list", "/dev/stdin", source=svd)
    assert (result.returncode, result.stderr) == (0, ""), f"seed {seed}: {result.stderr}"
    assert sorted(result.stdout.splitlines()) == sorted(expected), f"seed {seed}:\n{svd}"
