"""Fetches Debian's kernels and headers from this machine's apt sources, and installs nothing."""

import re
import shutil
import tempfile
from pathlib import Path
from typing import Optional

from support.toolchains import attempt, run

PACKAGE = "linux-image-cloud-arm64"
ARMHF_PACKAGE = "linux-image-armmp"


def apt_for(apt: Path, *architectures: str) -> list[str]:
    """The options for an apt that keeps its lists in this folder. The first architecture is its own."""
    for name in ("lists/partial", "cache/archives/partial"):
        (apt / name).mkdir(parents=True, exist_ok=True)
    (apt / "status").touch()
    settings = {
        "APT::Architecture": architectures[0],
        "APT::Architectures": ",".join(sorted(set(architectures))),
        "Dir::State::Lists": apt / "lists",
        "Dir::State::status": apt / "status",
        "Dir::Cache": apt / "cache",
    }
    options = [word for name, value in settings.items() for word in ("-o", f"{name}={value}")]
    attempt("apt-get", *options, "update")
    return options


def newest_release(options: list[str], package: str) -> Optional[str]:
    found = re.search(r"Depends: linux-image-(\S+)", attempt("apt-cache", *options, "depends", package).stdout)
    return found[1] if found else None


def fetch(files: Path) -> bool:
    """Unpacks the kernel and what builds its modules, all at once so that their versions match."""
    if not shutil.which("apt-get"):
        return False
    host = run("dpkg", "--print-architecture").strip()
    with tempfile.TemporaryDirectory(dir=files.parent) as name:
        apt = Path(name)
        options = apt_for(apt, "arm64", host)
        if not (release := newest_release(options, PACKAGE)):
            return False
        headers = f"linux-headers-{release}"
        depends = run("apt-cache", *options, "depends", headers)
        common, tools = (re.findall(rf"Depends: (linux-{part}-\S+)", depends)[0] for part in ("headers", "kbuild"))
        run("env", "-C", apt, "apt-get", *options, "download",
            f"linux-image-{release}", headers, common, f"{tools}:{host}")
        unpacked = apt / "files"
        for package in apt.glob("*.deb"):
            run("dpkg-deb", "--extract", package, unpacked)
        shutil.rmtree(unpacked / "lib/modules", ignore_errors=True)  # Large, and the guest needs none.
        makefile = unpacked / "usr/src" / headers / "Makefile"
        makefile.write_text(makefile.read_text().replace("/usr/src/", f"{files}/usr/src/"))
        unpacked.rename(files)
    return True


def find_in(folder: Path, pattern: str) -> Optional[Path]:
    """None where the sources have no such kernel, as on Ubuntu."""
    files = folder.resolve() / "debian"
    return next(files.glob(pattern)) if files.exists() or fetch(files) else None


def kernel_in(folder: Path) -> Optional[Path]:
    return find_in(folder, "boot/vmlinuz-*")


def armhf_kernel_in(folder: Path) -> Optional[Path]:
    kernel = folder.resolve() / "vmlinuz-armhf"
    if not kernel.exists() and shutil.which("apt-get"):
        with tempfile.TemporaryDirectory(dir=folder) as name:
            apt = Path(name).resolve()
            options = apt_for(apt, "armhf")
            if release := newest_release(options, ARMHF_PACKAGE):
                run("env", "-C", apt, "apt-get", *options, "download", f"linux-image-{release}")
                run("dpkg-deb", "--extract", next(apt.glob("*.deb")), apt / "files")
                next(apt.glob("files/boot/vmlinuz-*")).rename(kernel)
    return kernel if kernel.exists() else None


def headers_in(folder: Path) -> Optional[Path]:
    """The folder that `make -C` takes to build a module for that kernel."""
    return find_in(folder, "usr/src/linux-headers-*-arm64")
