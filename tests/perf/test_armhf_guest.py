"""Boots Debian's armhf kernel on two emulated Cortex-A15s, whose PMUs have Linux's Armv7 driver."""

import re
import sys
from pathlib import Path

from debian_kernel import ARMHF_PACKAGE, armhf_kernel_in
from linux_guest import run_on_armhf

BUILD = Path(sys.argv[1])
SKIPPED = 77

if __name__ == "__main__":
    if (KERNEL := armhf_kernel_in(BUILD)) is None:
        print(f"Skipped: this machine's apt sources do not offer {ARMHF_PACKAGE}.")
        sys.exit(SKIPPED)
    print(output := run_on_armhf(KERNEL, BUILD / "perf_test-armhf.elf"))
    assert re.search(r"\n\d{3,} checks, 0 failed", output)
