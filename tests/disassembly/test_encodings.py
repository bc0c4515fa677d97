"""LLVM knows each generated system register by the same name, in each direction that it has.

The bus spells an encoding in numbers, so the name in the disassembly is LLVM's own.
"""

import re
import unittest
from collections.abc import Iterator
from typing import NamedTuple

from support.disassembly import Access, accesses, compile_and_disassemble
from support.toolchains import BARE_METAL, INCLUDE

GENERATED = INCLUDE / "pmu/cpu/detail/generated"


class Register(NamedTuple):
    name: str
    layout: str  # The C++ type.
    readable: bool
    writable: bool


def first(pattern: str, text: str) -> str:
    found = re.search(pattern, text, re.MULTILINE)
    if not found:
        raise AssertionError(f"nothing matches {pattern} in:\n{text[:500]}")
    return found[1]


def system_registers(header: str) -> Iterator[Register]:
    """The places of op0 and of the traits are those in <pmu/register/layout.hpp>."""
    packed = r"^ *struct (\w+) (?:\{\n +struct Layout )?:.*\n(?:.*\n)?.* packed\{\"([^\\]+).*\n +(0x\w+).*\{(.*)\}\};"
    for cpp_type, title, views, rows in re.findall(packed, header, re.MULTILINE):
        if int(views, 16) >> 28 & 3 == 0:
            continue
        namespace = first(r"^namespace (\S+::regs::\S+) \{", header)
        name = title.lower()
        traits = [int(row, 16) >> 13 for row in rows.split(",")]
        elements = [("", f"{cpp_type}<>")]
        if "<n>" in name:
            count = int(first(rf"static_assert\(N < (\d+), \"{title}", header))
            elements = [(str(n), f"{cpp_type.lower()}<{n}>") for n in range(count)]
        for number, element in elements:
            yield Register(name.replace("<n>", number), f"{namespace}::{element}::Layout",
                           any(one & 1 for one in traits), any(one & 2 for one in traits))


def probe(register: Register) -> str:
    read = f"static_cast<void>(bus.load<{register.layout}>());" if register.readable else ""
    write = f"bus.store<{register.layout}>(1);" if register.writable else ""
    return f"void {register.name}() {{ {read} {write} }}"


class Encodings(unittest.TestCase):
    def test_every_register(self) -> None:
        headers = [path.read_text(encoding="utf-8") for path in sorted(GENERATED.glob("*.hpp"))]
        registers = [register for header in headers for register in system_registers(header)]
        landmarks = {"pmcr_el0", "pmswinc_el0", "pmevcntr0_el0", "pmevtyper30_el0"}
        self.assertLessEqual(landmarks, {register.name for register in registers})

        source = "\n".join([
            "#include <pmu/bus/sysreg.hpp>",
            "#include <pmu/cpu/detail/generated.hpp>",
            "constexpr auto bus = pmu::sysreg(pmu::el3);",
            *map(probe, registers),
        ])
        for compiler in BARE_METAL:
            functions = compile_and_disassemble(compiler, source, "-O1")
            for name, _, readable, writable in registers:
                with self.subTest(compiler=compiler, register=name):
                    expected = [Access("mrs", name)] * readable + [Access("msr", name, 1)] * writable
                    self.assertTrue(expected)
                    self.assertEqual(accesses(functions[name]), expected)
        print(f"{len(registers)} system registers")


if __name__ == "__main__":
    unittest.main()
