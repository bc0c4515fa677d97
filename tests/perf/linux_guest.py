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
MACHINES = {
    "": "-M virt,gic-version=3 -cpu cortex-a53 -smp 2",
    "smt": "-M virt,gic-version=3 -cpu cortex-a53 -smp 2,cores=1,threads=2",
    # The Cortex-A53 lacks the extension that a kernel needs to run at EL2.
    "el2": "-M virt,gic-version=3,virtualization=on -cpu cortex-a76 -smp 2",
}
OPTIONS = "-m 256 -icount shift=0,sleep=off -nic none -display none -monitor none -serial stdio -no-reboot".split()


def start(machine: list[object], kernel: Path, root: Path, arguments: str) -> str:
    """What the guest prints. It starts one of its two cores, and runs `init` in `root`."""
    names = "".join(f"{path.relative_to(root)}\n" for path in sorted(root.rglob("*")))
    run("env", "-C", root, "cpio", "-o", "-H", "newc", "-O", "initrd", source=names)
    return run(
        "timeout", "120", *machine, *OPTIONS, "-kernel", kernel, "-initrd", root / "initrd",
        "-append", f"console=ttyAMA0 quiet panic=-1 maxcpus=1 cryptomgr.notests {arguments}", source="",
    )


def boot(kernel: Path, root: Path, arguments: str, machine: str = "") -> str:
    return start(["qemu-system-aarch64", *MACHINES[machine].split()], kernel, root, arguments)


def run_programs(kernel: Path, build: Path, user_access: int, machine: str = "", modules: Iterable[Path] = ()) -> str:
    """What the programs that this folder builds into `build` print."""
    with tempfile.TemporaryDirectory() as folder:
        for module in modules:
            shutil.copy(module, folder)
        for name, target in PROGRAMS.items():
            shutil.copy(build / f"{target}.elf", Path(folder, name))
        return boot(kernel, Path(folder), f"sysctl.kernel.perf_user_access={user_access} -- {machine}", machine)


def run_on_armhf(kernel: Path, program: Path) -> str:
    """QEMU's Cortex-A15 has a PMU, but its device tree does not say so."""
    machine = ["qemu-system-arm", "-M", "virt", "-cpu", "cortex-a15", "-smp", "2"]
    with tempfile.TemporaryDirectory() as folder:
        tree, root = Path(folder, "virt.dtb"), Path(folder, "root")
        run(*machine, *OPTIONS, "-M", f"dumpdtb={tree}", source="")
        run("fdtput", "-p", "-t", "s", tree, "/pmu", "compatible", "arm,cortex-a15-pmu")
        run("fdtput", "-t", "x", tree, "/pmu", "interrupts", "1", "7", "304")  # PPI 7 of both cores, by level.
        root.mkdir()
        shutil.copy(program, root / "init")
        return start([*machine, "-dtb", tree], kernel, root, "")


def visit_costs(output: str, compiler: str) -> list[int]:
    """A visit's instructions in the program and in the kernel, then the twin's if it ran."""
    found = re.search(rf"/visit-{compiler}\na visit: (\d+), and (\d+) in the kernel\n(?:by hand: (\d+))?", output)
    assert found, output
    return [int(number) for number in found.groups() if number]
