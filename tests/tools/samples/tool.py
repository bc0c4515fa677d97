"""Runs pmu-samples as a user does, writes logs as the manual describes them, and builds programs."""

import json
import re
import subprocess
import sys
import tempfile
import unittest
import zlib
from pathlib import Path
from typing import Any, Union

from support.toolchains import BARE_METAL, INCLUDE, OBJDUMP, run

PROGRAM, BUILD, LLVM, LLD, *SAMPLED = sys.argv[1:]
ROOT = INCLUDE.parent
PROFILE = Path(BUILD, "examples/profile-gcc.elf")
SCRIPT = ROOT / "examples/virt/image.ld"
Word = Union[str, Path]


def line(kind: str, *words: Union[int, str]) -> bytes:
    body = " ".join([kind, *(word if isinstance(word, str) else f"{word:x}" for word in words)]).encode()
    return b"@pmu %s *%08x\n" % (body, zlib.crc32(body))


def symbols_of(elf: Path) -> dict[str, range]:
    rows = re.findall(r"^(\w+) .*\t(\w+) (\S+)$", run(OBJDUMP, "-t", elf), re.MULTILINE)
    return {name: range(int(at, 16), int(at, 16) + int(size, 16)) for at, size, name in rows}


def samples(log: bytes, *options: Word, elf: Word = PROFILE, **how: Any) -> tuple[int, str, str]:
    done = subprocess.run([PROGRAM, elf, *options], input=log, capture_output=True, check=False, **how)
    return done.returncode, done.stdout.decode(), done.stderr.decode()


def folded(log: bytes, *options: Word, elf: Word = PROFILE) -> tuple[dict[str, int], str]:
    status, output, errors = samples(log, "--folded", *options, elf=elf)
    assert status == 0, errors
    rows = [row.rsplit(" ", 1) for row in output.splitlines()]
    assert len(dict(rows)) == len(rows), output
    return {stack: int(weight) for stack, weight in rows}, errors


def shares(log: bytes, *options: Word, elf: Word = PROFILE) -> dict[str, float]:
    """Of each function's own code."""
    stacks = folded(log, *options, elf=elf)[0]
    found: dict[str, float] = {}
    for stack, weight in stacks.items():
        name = stack.rpartition(";")[2]
        found[name] = found.get(name, 0) + weight / sum(stacks.values())
    return found


def llvm_frames(elf: Path, addresses: list[int]) -> list[list[dict[str, Any]]]:
    """Of each address, innermost first."""
    answers = run(LLVM, "--output-style=JSON", f"--obj={elf}", source="".join(f"{at:#x}\n" for at in addresses))
    return [json.loads(answer)["Symbol"] for answer in answers.splitlines()]


def log_of(elf: Path, rounds: int = 1, *options: Word) -> bytes:
    """Runs a program under QEMU. `rounds` is for sampled.cpp."""
    command = [ROOT / "examples/virt/run", elf, "-device", f"loader,addr=0x44000000,data={rounds},data-len=4", *options]
    with tempfile.TemporaryFile() as log:  # QEMU would not wait for a pipe that is full.
        subprocess.run(command, stdout=log, stderr=log, check=True)
        log.seek(0)
        return log.read()


class Case(unittest.TestCase):
    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory(prefix="two words; $x ")
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def write(self, name: str, text: str) -> Path:
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
        return path

    def sampled(self, job: str, *flags: Word, name: str = "a.elf", compiler: str = "gcc", script: Path = SCRIPT) -> Path:
        """Links a job with sampled.cpp."""
        linker = [f"--ld-path={LLD}"] if compiler == "clang" else ["-no-pie"]
        run(*BARE_METAL[compiler], *linker, "-O2", "-g", "-fno-omit-frame-pointer", "-fno-optimize-sibling-calls", *flags,
            "-nostdlib", "-static", "-Wl,--build-id=none", "-T", script, *SAMPLED, self.write("job.cpp", job),
            "-o", self.folder / name)
        return self.folder / name

    def refused(self, cause: str, log: bytes, *options: Word, **how: Any) -> None:
        status, output, errors = samples(log, *options, **how)
        self.assertEqual((status, output), (1, ""), output + errors)
        self.assertRegex(errors, cause)


def main() -> None:
    unittest.main(argv=sys.argv[:1], verbosity=2)
