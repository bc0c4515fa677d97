"""Boots Linux on an emulated Cortex-A53, with direct reads allowed and not."""

import shutil
import sys
import tempfile
import unittest
from pathlib import Path

from debian_kernel import PACKAGE, kernel_in
from support.toolchains import run

BUILD = Path(sys.argv.pop(1))
KERNEL = kernel_in(BUILD)
SKIPPED = 77


def boot(user_access: int) -> str:
    with tempfile.TemporaryDirectory() as folder:
        shutil.copy(BUILD / "perf_test.elf", Path(folder, "init"))
        shutil.copy(BUILD / "under_linux.elf", Path(folder, "example"))
        run("env", "-C", folder, "cpio", "-o", "-H", "newc", "-O", "initrd", source="init\nexample\n")
        return run(
            "timeout", "120", "qemu-system-aarch64", "-M", "virt,gic-version=3", "-cpu", "cortex-a53",
            "-m", "256", "-icount", "shift=0,sleep=off", "-nic", "none", "-display", "none",
            "-monitor", "none", "-serial", "stdio", "-no-reboot", "-kernel", str(KERNEL),
            "-initrd", Path(folder, "initrd"),
            "-append", f"console=ttyAMA0 quiet panic=-1 sysctl.kernel.perf_user_access={user_access}",
            source="",
        )


class Guest(unittest.TestCase):
    def check_boot(self, user_access, way):
        output = boot(user_access)
        print(output)
        self.assertIn(f"reads: {way}\n", output)
        self.assertRegex(output, r"\n\d\d checks, 0 failed")
        self.assertRegex(output, r"inst_retired +\d{4,5}  erratum\n")
        self.assertRegex(output, r"l1d_cache_refill +-  not implemented\n")
        self.assertIn("perf stat -e '{r8:u,r3:u,r11:u}'", output)

    def test_with_user_access(self):
        self.check_boot(1, "direct")

    def test_without_user_access(self):
        self.check_boot(0, "system calls")


if __name__ == "__main__":
    if KERNEL is None:
        print(f"Skipped: this machine's apt sources do not offer {PACKAGE}.")
        sys.exit(SKIPPED)
    unittest.main()
