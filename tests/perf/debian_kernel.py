"""Fetches Debian's arm64 kernel and headers from this machine's apt sources, and installs nothing."""

import re
import shutil
import tempfile
from pathlib import Path
from typing import Optional

from support.toolchains import attempt, run

PACKAGE = "linux-image-cloud-arm64"


def arm64_apt(apt: Path, other: str = "arm64") -> list[str]:
    """The options for an apt that keeps its lists for arm64 and `other` in this folder."""
    for name in ("lists/partial", "cache/archives/partial"):
        (apt / name).mkdir(parents=True, exist_ok=True)
    (apt / "status").touch()
    settings = {
        "APT::Architecture": "arm64",
        "APT::Architectures": ",".join(sorted({"arm64", other})),
        "Dir::State::Lists": apt / "lists",
        "Dir::State::status": apt / "status",
        "Dir::Cache": apt / "cache",
    }
    options = [word for name, value in settings.items() for word in ("-o", f"{name}={value}")]
    attempt("apt-get", *options, "update")
    return options


def fetch(files: Path) -> bool:
    """Unpacks the kernel and what builds its modules, all at once so that their versions match."""
    if not shutil.which("apt-get"):
        return False
    host = run("dpkg", "--print-architecture").strip()
    with tempfile.TemporaryDirectory(dir=files.parent) as name:
        apt = Path(name)
        options = arm64_apt(apt, host)
        depends = attempt("apt-cache", *options, "depends", PACKAGE).stdout
        if not (release := re.search(r"Depends: linux-image-(\S+)", depends)):
            return False
        headers = f"linux-headers-{release[1]}"
        depends = run("apt-cache", *options, "depends", headers)
        common, tools = (re.findall(rf"Depends: (linux-{part}-\S+)", depends)[0] for part in ("headers", "kbuild"))
        run("env", "-C", apt, "apt-get", *options, "download",
            f"linux-image-{release[1]}", headers, common, f"{tools}:{host}")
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


def headers_in(folder: Path) -> Optional[Path]:
    """The folder that `make -C` takes to build a module for that kernel."""
    return find_in(folder, "usr/src/linux-headers-*-arm64")
