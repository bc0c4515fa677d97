"""The compilers that CMake found. CTest names their description in PMU_TOOLCHAINS."""

import json
import os
import re
import subprocess
from pathlib import Path
from typing import Optional, Union

_FOUND = json.loads(Path(os.environ["PMU_TOOLCHAINS"]).read_text(encoding="utf-8"))
_TARGETS = ("host", "bare_metal", "arm32")

COMPILERS: list[str] = _FOUND["compilers"]  # "gcc", and with PMU_EVERY_CHECK also "clang".
# Commands by compiler. Each selects C++17 and finds our headers and Boost. ARM32 needs -mcpu.
HOST, BARE_METAL, ARM32 = ({name: _FOUND[target][name] for name in COMPILERS} for target in _TARGETS)
CLANG: dict[str, list[str]] = {target: _FOUND[target]["clang"] for target in _TARGETS}  # For what only it can do.
STRICT: list[str] = _FOUND["strict"]  # The project's warnings, as errors.
OBJDUMP: str = _FOUND["objdump"]

INCLUDE = Path(__file__).resolve().parents[2] / "include"
# Each C++ header, less those that only a generated header may include.
HEADERS = sorted(path.relative_to(INCLUDE).as_posix() for path in INCLUDE.rglob("*.hpp")
                 if path.name not in ("describe.hpp", "generated_format.hpp"))
# Those of the manual's table, in which NAME is each core. FreeRTOS's belongs in its FreeRTOSConfig.h.
_TABLE = "".join(re.findall(r"^\| `<[^|]*", (INCLUDE.parent / "docs/reference/installing.md").read_text(encoding="utf-8"), re.MULTILINE))
DOCUMENTED_HEADERS = [name for name in re.findall(r"<(\S+?)>", _TABLE) if name not in ("pmu/cores/NAME.hpp", "pmu/freertos.h")]
DOCUMENTED_HEADERS += sorted(f"pmu/cores/{path.stem}.hpp" for path in INCLUDE.parent.glob("svd/cores/*.xml"))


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
