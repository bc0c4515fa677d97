"""Disassembles the pairs, and says where the library's half falls short of the hand-written one."""

from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

from support.disassembly import BARRIERS, Access, Instruction, accesses, compile_and_disassemble

LEVELS = ("-Og", "-O1", "-O2", "-O3", "-Os")
SOURCES = sorted(Path(__file__).with_name("pairs").glob("*.cpp"))


class Pair(NamedTuple):
    library: list[Instruction]
    by_hand: list[Instruction]


def pairs_in(sources: list[Path], compiler: str, level: str) -> dict[str, Pair]:
    with ThreadPoolExecutor() as pool:
        objects = pool.map(lambda file: compile_and_disassemble(compiler, file, level), sources)
    return paired({name: body for found in objects for name, body in found.items()})


def paired(functions: dict[str, list[Instruction]]) -> dict[str, Pair]:
    names = [name.removesuffix("::library") for name in functions if name.endswith("::library")]
    return {n: Pair(functions[f"{n}::library"], functions[f"{n}::by_hand"]) for n in names}


def _effects(body: list[Instruction]) -> list[Access]:
    seen = accesses(body, arguments=(0x4000_0000, 3), reads=0x4103_3079)
    effects = [access for access in seen if access.mnemonic.startswith(("m", "ld", "st", *BARRIERS))]
    if len(effects) == len(seen):
        return effects
    # Branches leave the order of blocks to the compiler. The run under QEMU follows those.
    named = (Access(a.mnemonic, a.target if isinstance(a.target, str) else "") for a in effects)
    return sorted(named)


def _uses_stack(body: list[Instruction]) -> bool:
    return any(instruction.uses_stack for instruction in body)


def faults(pair: Pair, excess: int = 0) -> list[str]:
    rules = {
        "other accesses": _effects(pair.library) != _effects(pair.by_hand),
        "more instructions": len(pair.library) > len(pair.by_hand) + excess,
        "a call": any(instruction.calls for instruction in pair.library),
        "the stack": _uses_stack(pair.library) and not _uses_stack(pair.by_hand),
        "data": any(instruction.uses_data for instruction in pair.library),
    }
    return [fault for fault, broken in rules.items() if broken]
