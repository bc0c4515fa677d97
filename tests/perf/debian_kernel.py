"""Fetches Debian's arm64 kernel from this machine's own apt sources, and changes nothing on it."""

import re
import shutil
from pathlib import Path
from typing import Optional

from support.toolchains import attempt, run

PACKAGE = "linux-image-cloud-arm64"


def arm64_apt(apt: Path) -> list[str]:
    """The options for an apt that keeps its arm64 lists in this folder."""
    for name in ("lists/partial", "cache/archives/partial"):
        (apt / name).mkdir(parents=True, exist_ok=True)
    (apt / "status").touch()
    settings = {
        "APT::Architecture": "arm64",
        "APT::Architectures": "arm64",
        "Dir::State::Lists": apt / "lists",
        "Dir::State::status": apt / "status",
        "Dir::Cache": apt / "cache",
    }
    options = [word for name, value in settings.items() for word in ("-o", f"{name}={value}")]
    attempt("apt-get", *options, "update")
    return options


def kernel_in(folder: Path) -> Optional[Path]:
    """None where the sources have no such package, as on Ubuntu."""
    image = folder / "vmlinuz"
    if image.exists():
        return image
    if not shutil.which("apt-get"):
        return None
    apt = folder / "apt"
    options = arm64_apt(apt)
    depends = attempt("apt-cache", *options, "depends", PACKAGE).stdout
    if not (current := re.search(r"Depends: (linux-image-\S+)", depends)):
        return None
    run("env", "-C", apt, "apt-get", *options, "download", current[1])
    run("dpkg-deb", "--extract", next(apt.glob("*.deb")), apt / "files")
    next((apt / "files").glob("boot/vmlinuz-*")).rename(image)
    shutil.rmtree(apt)
    return image
