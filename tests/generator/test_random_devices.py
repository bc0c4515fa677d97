"""A random device is read back as it was written, with no message."""

import sys
from itertools import product

from random_device import ACCESSES, SIZES, Writer
from support.toolchains import attempt

# Few files of many peripherals, since a sanitised generator is slow to start.
for seed, defaults in enumerate(product((0, *SIZES), ("", *ACCESSES))):
    svd, expected = Writer(seed).device(40, *defaults)
    result = attempt(sys.argv[1], "list", "/dev/stdin", source=svd)
    assert (result.returncode, result.stderr) == (0, ""), f"seed {seed}: {result.stderr}"
    listed = result.stdout.splitlines()
    assert sorted(listed) == sorted(expected), f"seed {seed}: {sorted(set(listed) ^ set(expected))[:5]}"
