"""Runs Debian's arm64 build of Google Benchmark in a Linux guest.

usage: test_guest.py <folder for downloads> <compiler> [<flag>...]
"""

import json
import re
import shutil
import sys
import tempfile
from pathlib import Path
from typing import Optional

from perf.debian_kernel import apt_for, kernel_in
from perf.linux_guest import boot
from support.toolchains import attempt, run

DOWNLOADS, COMPILER = Path(sys.argv[1]), sys.argv[2:]
PACKAGE = "libbenchmark-dev"
RUNTIME = ["ld-linux-aarch64.so.1", "libc.so.6", "libm.so.6", "libstdc++.so.6", "libgcc_s.so.1"]
SKIPPED = 77


def library_in(folder: Path) -> Optional[Path]:
    """The packages' /usr, or None where apt's sources lack them."""
    files = folder / "libbenchmark"
    if not files.exists():
        with tempfile.TemporaryDirectory(dir=folder) as name:
            apt = Path(name)
            options = apt_for(apt, "arm64")
            depends = attempt("apt-cache", *options, "depends", PACKAGE).stdout
            if not (shared := re.search(r"Depends: (libbenchmark\S+)", depends)):
                return None
            run("env", "-C", apt, "apt-get", *options, "download", PACKAGE, shared[1])
            for package in apt.glob("*.deb"):
                run("dpkg-deb", "--extract", package, apt / "files")
            (apt / "files").rename(files)
    return files / "usr"


def run_benchmarks(kernel: Path, usr: Path) -> str:
    with tempfile.TemporaryDirectory() as folder:
        root, libraries = Path(folder), usr / "lib/aarch64-linux-gnu"
        run(*COMPILER, "-O2", "-isystem", usr / "include", Path(__file__).with_name("guest.cpp"),
            "-L", libraries, "-lbenchmark", "-o", root / "init")
        (root / "lib").mkdir()
        for name in RUNTIME:
            shutil.copy(run(COMPILER[0], f"-print-file-name={name}").strip(), root / "lib")
        for library in libraries.glob("libbenchmark.so.*"):
            shutil.copy(library, root / "lib")
        return boot(kernel, root, "-- --benchmark_format=json")


def check(output: str) -> None:
    print(output)
    compared = json.loads(re.search(r'^\{"outcome".*', output, re.MULTILINE)[0])["items"]
    assert [compared[1][key] for key in ("median", "ratio", "verdict")] == [99, 0.99, "lower"]
    assert compared[3]["verdict"] == "none" and compared[3]["caveats"] == ["not_implemented"]

    *runs, paused = json.loads(re.search(r"^\{$.*^\}$", output, re.MULTILINE | re.DOTALL)[0])["benchmarks"]
    assert len(runs) == 4
    assert "inst_retired" not in paused and "pauses its timer" in paused["label"]
    for one in runs:
        # The loop itself takes two instructions, and QEMU has no cache events.
        assert abs(one["inst_retired"] - 102) < 0.1, one
        assert "l1d_cache_refill" not in one and "l1d_cache_refill: not implemented" in one["label"]
    assert abs(runs[0]["ipc"] - 1) < 0.01


if __name__ == "__main__":
    KERNEL = kernel_in(DOWNLOADS)
    if KERNEL is None or (USR := library_in(DOWNLOADS)) is None:
        print(f"Skipped: this machine's apt sources do not offer an arm64 kernel and {PACKAGE}.")
        sys.exit(SKIPPED)
    check(run_benchmarks(KERNEL, USR))
