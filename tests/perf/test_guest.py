"""Boots Linux on two emulated cores, at EL1 and at EL2, with direct reads allowed and not."""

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


def boot(user_access: int, at_el2: bool) -> str:
    # The Cortex-A53 lacks the extension that a kernel needs to run at EL2.
    machine, core, argument = ("on", "cortex-a76", "el2") if at_el2 else ("off", "cortex-a53", "")
    with tempfile.TemporaryDirectory() as folder:
        shutil.copy(BUILD / "perf_test.elf", Path(folder, "init"))
        shutil.copy(BUILD / "under_linux.elf", Path(folder, "example"))
        shutil.copy(BUILD / "profile_threads.elf", Path(folder, "threads"))
        run("env", "-C", folder, "cpio", "-o", "-H", "newc", "-O", "initrd", source="init\nexample\nthreads\n")
        return run(
            "timeout", "120", "qemu-system-aarch64", "-M", f"virt,gic-version=3,virtualization={machine}",
            "-cpu", core, "-smp", "2",
            "-m", "256", "-icount", "shift=0,sleep=off", "-nic", "none", "-display", "none",
            "-monitor", "none", "-serial", "stdio", "-no-reboot", "-kernel", str(KERNEL),
            "-initrd", Path(folder, "initrd"),
            "-append", f"console=ttyAMA0 quiet panic=-1 maxcpus=1 "
            f"sysctl.kernel.perf_user_access={user_access} -- {argument}",
            source="",
        )


class Guest(unittest.TestCase):
    def check_boot(self, user_access, way, at_el2=False):
        output = boot(user_access, at_el2)
        print(output)
        self.assertIn(f"reads: {way}\n", output)
        self.assertIn(f"kernel at EL{2 if at_el2 else 1}\n", output)
        self.assertRegex(output, r"\n\d{2,} checks, 0 failed")
        self.assertRegex(output, r"inst_retired +\d{4,5}  erratum\n")
        self.assertRegex(output, r"l1d_cache_refill +-  not implemented\n")
        self.assertIn("perf stat -e '{r8:u,r3:u,r11:u}'", output)
        self.assertRegex(output, r"\nrequest +400( +\d+){4}\n  sort +400( +\d+){4}\n  sum +400( +\d+){4}\n")
        if user_access:
            self.assertRegex(output, r"a visit: \d+ instructions, and \d+ by hand\n")

    def test_with_user_access(self):
        self.check_boot(1, "direct")

    def test_without_user_access(self):
        self.check_boot(0, "system calls")

    def test_at_el2_with_user_access(self):
        self.check_boot(1, "direct", at_el2=True)

    def test_at_el2_without_user_access(self):
        self.check_boot(0, "system calls", at_el2=True)


if __name__ == "__main__":
    if KERNEL is None:
        print(f"Skipped: this machine's apt sources do not offer {PACKAGE}.")
        sys.exit(SKIPPED)
    unittest.main()
