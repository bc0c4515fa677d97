"""Compiles Arm code and reads back its instructions and its register accesses."""

import re
import tempfile
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple, Optional, Union

from support.toolchains import ARM32, BARE_METAL, OBJDUMP, STRICT, run

BARRIERS = ("isb", "dsb", "dmb")
# GCC would fold identical functions into a branch.
_KEEP_FUNCTIONS_APART = {"gcc": ["-fno-ipa-icf"], "clang": []}


@dataclass(frozen=True)
class Instruction:
    mnemonic: str
    operands: tuple[str, ...]  # In lower case. An address, "[x0, #8]", is one operand.
    relocated: bool = False  # It names a symbol, which only an object file shows.

    def __str__(self) -> str:
        return f"{self.mnemonic} {', '.join(self.operands)}".strip()

    @property
    def address(self) -> Optional[str]:
        return next((operand for operand in self.operands if operand.startswith("[")), None)

    @property
    def uses_stack(self) -> bool:
        return any(re.search(r"\bsp\b", operand) for operand in self.operands)

    @property
    def calls(self) -> bool:
        return self.mnemonic in ("bl", "blr", "br") or (self.mnemonic == "b" and self.relocated)

    @property
    def uses_data(self) -> bool:
        literal = self.mnemonic.startswith("ldr") and self.address is None
        return literal or self.mnemonic in ("adr", "adrp")

    @property
    def writes_back(self) -> bool:
        """Whether it updates its base register, as `[x0, #4]!` and `[x0], #4` do."""
        return self.address is not None and not self.operands[-1].endswith("]")


Functions = dict[str, list[Instruction]]


def disassemble(file: Path) -> Functions:
    """The functions of an object or image, by demangled name without parameters."""
    functions: Functions = {}
    body: list[Instruction] = []
    for line in run(OBJDUMP, "-dr", "--demangle", "--no-show-raw-insn", file).splitlines():
        if label := re.fullmatch(r"[0-9a-f]+ <(.*?)(?:\(.*\))?>:", line):
            if not label[1].startswith("$"):  # Such a symbol only marks code or data.
                body = functions.setdefault(label[1], [])
        elif re.match(r"\s*[0-9a-f]+:\s+R_(AARCH64|ARM)", line):
            body[-1] = replace(body[-1], relocated=True)
        elif found := re.match(r"\s*[0-9a-f]+:\s+(\S+)\s*([^/@]*)", line):
            operands = re.findall(r"\[.*?\]!?|[^,\s][^,]*", found[2].strip().lower())
            body.append(Instruction(found[1], tuple(operands)))
    return functions


def compile_and_disassemble(compiler: str, source: Union[Path, str], *flags: str, arm32: bool = False) -> Functions:
    """`source` is a file or the text of one; `compiler` is "gcc" or "clang"."""
    with tempfile.TemporaryDirectory() as folder:
        output = Path(folder, "code.o")
        command = [*(ARM32 if arm32 else BARE_METAL)[compiler], *STRICT, *_KEEP_FUNCTIONS_APART[compiler], *flags]
        if isinstance(source, Path):
            run(*command, "-c", source, "-o", output)
        else:
            run(*command, "-c", "-xc++", "-", "-o", output, source=source)
        return disassemble(output)


class Access(NamedTuple):
    """Something that the hardware can see. None stands for what is absent or not known."""

    mnemonic: str  # As disassembled, but with the width of a memory access: "str32".
    target: Union[str, int, None] = None  # A system register or an address.
    value: Optional[int] = None  # What is written.


class _Registers:
    """Follows known values through the moves and masks that surround an access."""

    def __init__(self, arguments: tuple[int, ...]) -> None:
        self._values: dict[str, Optional[int]] = {str(n): v for n, v in enumerate(arguments)}

    def __getitem__(self, operand: str) -> Optional[int]:
        if operand.startswith("#"):
            return int(operand[1:], 0)
        value = 0 if operand[1:] == "zr" else self._values.get(operand[1:])
        return self._cut(operand, value)

    def __setitem__(self, name: str, value: Optional[int]) -> None:
        self._values[name[1:]] = self._cut(name, value)

    @staticmethod
    def _cut(name: str, value: Optional[int]) -> Optional[int]:
        return None if value is None else value % 2 ** (32 if name[0] == "w" else 64)

    def address(self, operand: str) -> Optional[int]:
        parts = [self[part] for part in operand.strip("[]!").split(", ")]
        return None if None in parts else sum(part or 0 for part in parts)

    def result_of(self, instruction: Instruction) -> Optional[int]:
        destination, *sources = instruction.operands
        shift = int(sources.pop()[5:], 0) if sources and sources[-1].startswith("lsl #") else 0
        if instruction.mnemonic == "movk":
            sources.insert(0, destination)
        values = [value for value in map(self.__getitem__, sources) if value is not None]
        if not values or len(values) != len(sources):
            return None
        first, last = values[0], values[-1] << shift
        return {
            "mov": last,
            "movk": first & ~(0xFFFF << shift) | last,
            "add": first + last,
            "sub": first - last,
            "and": first & last,
            "orr": first | last,
            "eor": first ^ last,
        }.get(instruction.mnemonic)


def accesses(
    body: list[Instruction], arguments: tuple[int, ...] = (), reads: Optional[int] = None
) -> list[Access]:
    """What straight-line code does, given its arguments and the value that every read returns.

    A branch or call is listed too, since it could hide anything.
    """
    registers = _Registers(arguments)
    seen = []
    for instruction in body:
        mnemonic, operands = instruction.mnemonic, instruction.operands
        if mnemonic == "msr":
            seen.append(Access(mnemonic, operands[0], registers[operands[1]]))
        elif mnemonic == "mrs":
            seen.append(Access(mnemonic, operands[1]))
            registers[operands[0]] = reads
        elif mnemonic in BARRIERS or re.fullmatch(r"b|bl|bl?r|b\..*|[ct]bn?z", mnemonic):
            seen.append(Access(mnemonic))
        elif instruction.address is not None:
            sized = mnemonic + ("32" if operands[0][0] == "w" else "64")
            stored = registers[operands[0]] if mnemonic.startswith("st") else None
            seen.append(Access(sized, registers.address(instruction.address), stored))
            if mnemonic.startswith("ld"):
                registers[operands[0]] = reads
        elif operands and re.fullmatch(r"[wx]\d+", operands[0]):
            registers[operands[0]] = registers.result_of(instruction)
    return seen
