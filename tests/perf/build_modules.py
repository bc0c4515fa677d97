"""Builds the example module and the tests' own for the guest's kernel, with W=1 and -Werror."""

import json
import re
import shlex
import shutil
import sys
from pathlib import Path

from debian_kernel import PACKAGE, headers_in
from support.toolchains import INCLUDE, attempt

EXAMPLE = INCLUDE.parent / "examples/kernel_module"
RIVAL = INCLUDE.parent / "tests/perf/kernel_module"
SKIPPED = 77


def build(headers: Path, folder: Path) -> None:
    """With the example's Makefile, which builds what the folder's Kbuild names."""
    made = attempt("make", "-C", folder, "-f", EXAMPLE / "Makefile", f"KDIR={headers}", f"PMU_INCLUDE={INCLUDE}",
                   "ARCH=arm64", "CROSS_COMPILE=aarch64-linux-gnu-", "W=1", "KCFLAGS=-Werror")
    print(made.stdout, made.stderr)
    assert made.returncode == 0 and "warning" not in made.stderr.lower()


def for_clang_tidy(headers: Path, folder: Path, source: Path) -> dict[str, object]:
    """Kbuild's own macros and folders for a source, with the kernel's headers as the system's."""
    command = (folder / f".{source.stem}.o.cmd").read_text().splitlines()[0]
    words = shlex.split(re.sub(r"-include \S*/include/", "-include", command))
    flags = [word if word == f"-I{INCLUDE}" else re.sub("^-I", "-isystem", word)
             for word in words if word.startswith(("-I", "-D", "-include", "-std=", "-nostdinc"))]
    return {"directory": str(headers), "file": str(source),
            "arguments": ["clang", "--target=aarch64-linux-gnu", "-O2", *flags, "-c", str(source)]}


def main(downloads: Path) -> int:
    manual = (INCLUDE.parent / "docs/guides/c.md").read_text(encoding="utf-8")
    assert (EXAMPLE / "Kbuild").read_text(encoding="utf-8") in manual, "docs/guides/c.md lacks Kbuild as it is"

    modules = downloads / "modules"
    shutil.rmtree(modules, ignore_errors=True)
    if re.search(r"[\s:]", f"{downloads}{INCLUDE}"):
        print("Skipped: the kernel's Makefiles take no path with a space or a colon.")
        return SKIPPED
    if (headers := headers_in(downloads)) is None:
        print(f"Skipped: this machine's apt sources do not offer {PACKAGE}.")
        return SKIPPED

    commands = []
    for name, sources in {"example": EXAMPLE, "rival": RIVAL}.items():
        folder = modules / name  # Kbuild writes beside the sources.
        shutil.copytree(sources, folder)
        build(headers, folder)
        commands += [for_clang_tidy(headers, folder, source) for source in sources.glob("*.c")
                     if not source.name.endswith(".mod.c")]
    (modules / "compile_commands.json").write_text(json.dumps(commands, indent=1))
    return 0


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]).resolve()))
