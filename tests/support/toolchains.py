"""The compilers that CMake found. CTest names their description in PMU_TOOLCHAINS."""

import json
import os
import subprocess
from pathlib import Path
from typing import Optional, Union

_FOUND = json.loads(Path(os.environ["PMU_TOOLCHAINS"]).read_text(encoding="utf-8"))

# Commands by compiler, "gcc" or "clang". Each selects C++17 and finds our headers and Boost.
HOST: dict[str, list[str]] = _FOUND["host"]
BARE_METAL: dict[str, list[str]] = _FOUND["bare_metal"]
ARM32: dict[str, list[str]] = _FOUND["arm32"]  # Bare metal too. Add -mcpu.
STRICT: list[str] = _FOUND["strict"]  # The project's warnings, as errors.
OBJDUMP: str = _FOUND["objdump"]

INCLUDE = Path(__file__).resolve().parents[2] / "include"
# Each C++ header, less those that only a generated header may include.
HEADERS = sorted(path.relative_to(INCLUDE).as_posix() for path in INCLUDE.rglob("*.hpp")
                 if path.name not in ("describe.hpp", "generated_format.hpp"))


def attempt(
    *command: Union[str, Path], source: Optional[str] = None
) -> subprocess.CompletedProcess[str]:
    """Runs a tool with its messages in English, feeding it `source`."""
    return subprocess.run(
        command,
        input=source,
        capture_output=True,
        encoding="utf-8",
        env={**os.environ, "LC_ALL": "C"},
        check=False,
    )


def run(*command: Union[str, Path], source: Optional[str] = None) -> str:
    """The output of a tool that has to succeed."""
    result = attempt(*command, source=source)
    if result.returncode != 0:
        raise AssertionError(f"{command[0]} failed:\n{result.stderr}")
    return result.stdout
