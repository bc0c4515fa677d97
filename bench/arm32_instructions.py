"""Disassembles the 32-bit pairs, in both instruction sets."""

from pathlib import Path
from typing import Optional

from instructions import Pair, paired
from support.disassembly import Instruction, compile_and_disassemble

SOURCE = Path(__file__).with_name("arm32") / "pairs.cpp"
SETS = {"A32": "-marm", "T32": "-mthumb"}


def arm32_pairs(compiler: str, instruction_set: str, level: str) -> dict[str, Pair]:
    flags = ("-mcpu=cortex-a15", SETS[instruction_set], level)
    functions = compile_and_disassemble(compiler, SOURCE, *flags, arm32=True)
    # Padding follows a function's last instruction.
    return paired({name: [one for one in body if one.mnemonic != "nop"] for name, body in functions.items()})


def _after(one: Instruction, values: dict[str, Optional[int]]) -> Optional[int]:
    """What a move leaves in its register, if that is a constant."""
    if len(one.operands) != 2 or not one.operands[1].startswith("#"):
        return None
    number, before = int(one.operands[1][1:], 0), values.get(one.operands[0])
    if one.mnemonic == "movt":
        return None if before is None else (number << 16) | (before & 0xFFFF)
    return number % 2**32 if one.mnemonic in ("mov", "movs", "mov.w", "movw") else None


def effects(body: list[Instruction]) -> list[str]:
    """The coprocessor accesses, with any constant that they write, the barriers and the masking."""
    values: dict[str, Optional[int]] = {}
    literals = iter(int(str(one).split()[-1], 0) for one in body if ".word" in str(one))
    seen = []
    for one in body:
        kind = one.mnemonic[:4].removesuffix("l")  # A condition may follow the name.
        if kind in ("mcr", "mrc", "mrrc", "mcrr"):
            written = values.get(one.operands[2]) if kind == "mcr" else None
            place = [operand for operand in one.operands[1:] if operand[0] in "#c"]
            seen.append(" ".join([kind, *place, *([] if written is None else [hex(written)])]))
            values[one.operands[2]] = values.get(one.operands[2]) if kind == "mcr" else None
        elif kind in ("isb", "cpsi", "mrs", "msr"):
            seen.append(one.mnemonic)
        elif kind.startswith("ldr") and (one.address or "").startswith("[pc"):
            values[one.operands[0]] = next(literals, None)
        elif one.operands:
            values[one.operands[0]] = _after(one, values)
    return seen
