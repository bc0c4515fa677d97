"""Boots Debian's kernel under QEMU, with a folder of programs as its only files."""

import re
import shutil
import tempfile
from pathlib import Path
from typing import Iterable

from support.toolchains import run

# By their names in the guest. The first runs the others.
PROGRAMS = {
    "init": "perf_test",
    "example": "under_linux",
    "threads": "profile_threads",
    "aarch32": "aarch32",
    "visit-gcc": "linux_visit-gcc",
    "visit-clang": "linux_visit-clang",
}


def boot(kernel: Path, root: Path, arguments: str, at_el2: bool = False) -> str:
    """What the guest prints. It starts one of its two cores, and runs `init` in `root`."""
    # The Cortex-A53 lacks the extension that a kernel needs to run at EL2.
    virtualization, core = ("on", "cortex-a76") if at_el2 else ("off", "cortex-a53")
    names = "".join(f"{path.relative_to(root)}\n" for path in sorted(root.rglob("*")))
    run("env", "-C", root, "cpio", "-o", "-H", "newc", "-O", "initrd", source=names)
    return run(
        "timeout", "120", "qemu-system-aarch64",
        "-M", f"virt,gic-version=3,virtualization={virtualization}", "-cpu", core, "-smp", "2",
        "-m", "256", "-icount", "shift=0,sleep=off", "-nic", "none", "-display", "none",
        "-monitor", "none", "-serial", "stdio", "-no-reboot", "-kernel", kernel,
        "-initrd", root / "initrd",
        "-append", f"console=ttyAMA0 quiet panic=-1 maxcpus=1 {arguments}", source="",
    )


def run_programs(
    kernel: Path, build: Path, user_access: int, at_el2: bool = False, modules: Iterable[Path] = ()
) -> str:
    """What the programs that this folder builds into `build` print."""
    with tempfile.TemporaryDirectory() as folder:
        for module in modules:
            shutil.copy(module, folder)
        for name, target in PROGRAMS.items():
            shutil.copy(build / f"{target}.elf", Path(folder, name))
        arguments = f"sysctl.kernel.perf_user_access={user_access} -- {'el2' if at_el2 else ''}"
        return boot(kernel, Path(folder), arguments, at_el2)


def visit_costs(output: str, compiler: str) -> list[int]:
    """A visit's instructions in the program and in the kernel, then the twin's if it ran."""
    found = re.search(rf"/visit-{compiler}\na visit: (\d+), and (\d+) in the kernel\n(?:by hand: (\d+))?", output)
    assert found, output
    return [int(number) for number in found.groups() if number]
