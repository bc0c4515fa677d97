"""Runs pmu-gen, and compiles what it wrote."""

from pathlib import Path

from support.toolchains import STRICT, attempt, run

C_LIBRARY = "".join(
    f"#include <{name}.h>\n"
    for name in "assert complex ctype errno fenv float inttypes limits locale math setjmp signal "
    "stdarg stddef stdint stdio stdlib string time wchar unistd fcntl termios sys/stat".split()
)


def generate(generator: str, svd: Path, folder: Path, *options: str | Path) -> str:
    """Writes the namespace `chip`, and returns the messages."""
    result = attempt(generator, "header", svd, "-o", folder, "--namespace", "chip", *options)
    assert result.returncode == 0, result.stderr
    return result.stderr


def compile_after_c_library(compiler: list[str], folder: Path, uses: str) -> None:
    source = f'{C_LIBRARY}#include "chip.hpp"\n{uses}'
    run(*compiler, *STRICT, f"-I{folder}", "-fsyntax-only", "-xc++", "-", source=source)
