"""Vendors' files give headers that compile, keep every interrupt, and put each field where `pmu-gen list` does."""

import re
import sys
import tempfile
from collections.abc import Iterator
from itertools import product
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import parse

from generating import compile_after_c_library, generate
from support.toolchains import HOST, run

SKIPPED = 77
Field = tuple[int, int, int, int]  # Address, register bits, lsb and width.


class Struct(NamedTuple):
    name: str
    index: str = ""
    indices: range = range(1)


def offsets(expression: str, nest: list[Struct]) -> Iterator[int]:
    start, *terms = expression.replace("ULL", "").split(" + ")
    arrays = [struct for struct in nest if struct.index]
    strides = [int(term.split(" * ")[0]) for term in terms]
    assert len(strides) == len(arrays), expression
    for positions in product(*(range(len(array.indices)) for array in arrays)):
        yield int(start, 0) + sum(stride * at for stride, at in zip(strides, positions))


def registers(header: str) -> Iterator[tuple[str, list[Field]]]:
    """Each register's type, at the last element of every array, and its fields in all elements."""
    nest: list[Struct] = []
    pattern = (
        r"^( *)struct (\w+)(?: : \S+any_register| : .*<Use>, 1U>)? \{\n(?: *static_assert\((?:\w+ >= (\d+) && )?(\w+) < (\d+),)?"
        r"|packed\{.*\n *(0x\w+), (.*), 0x\w+, 0x\w+, \{(.*)\}\};"
    )
    for indent, name, first, index, end, views, offset, rows in re.findall(pattern, header, re.MULTILINE):
        if name:
            nest[len(indent) // 2 :] = [Struct(name[0].lower() + name[1:], index, range(int(first or 0), int(end or 1)))]
            continue
        cpp_type = "::".join(s.name + (f"<{s.indices[-1]}>" if s.index else "") for s in nest)
        # As <pmu/register/layout.hpp> packs them.
        bits = int(views, 16) >> 7 & 127
        spans = [(int(row, 16) & 63, int(row, 16) >> 6 & 127) for row in rows.split(",")]
        yield cpp_type, [(at, bits, *span) for at in offsets(offset, nest) for span in spans]


def bases(header: str) -> Iterator[int]:
    pattern = r"fixed_mmio<(0x\w+)(?: \+ (\d+)ULL \* .*, (\d+)>)?>>"
    for base, stride, count in re.findall(pattern, header):
        yield from (int(base, 0) + int(stride or 0) * n for n in range(int(count or 1)))


def check_interrupts(svd: Path, headers: str) -> None:
    stated = {
        ((name.text or "").strip(), int(value.text or "", 16 if "x" in (value.text or "") else 10))
        for interrupt in parse(svd).iter("interrupt")
        for name, value in zip(interrupt.iter("name"), interrupt.iter("value"))
    }
    declared = "".join(re.findall(r"^namespace irq \{$(.*?)^\}", headers, re.MULTILINE | re.DOTALL))
    numbers = sorted(map(int, re.findall(r"^inline constexpr int \w+ = (\d+);", declared, re.MULTILINE)))
    assert numbers == sorted(number for _, number in stated), f"{svd.name}: {numbers} for {stated}"


def check(generator: str, svd: Path, folder: Path) -> int:
    generate(generator, svd, folder)
    headers = {path.stem: path.read_text(encoding="utf-8") for path in folder.glob("chip/*.hpp")}
    check_interrupts(svd, "".join(headers.values()))
    fields: list[Field] = []
    chosen: list[Field] = []
    uses = ""
    for name, header in headers.items():
        shared = re.search(r"^namespace \w+ = (\w+);", header, re.MULTILINE)
        for cpp_type, found in registers(headers[shared[1]] if shared else header):
            again = re.search(r"_at_t<\d+>$", cpp_type)  # The type of an unrolled array's `name_at`.
            (chosen if again else fields).extend((base + at, *rest) for base in bases(header) for at, *rest in found)
            if "<" in cpp_type and not shared:
                layout = f"chip::regs::{name}::{cpp_type}::Layout"
                uses += f"static_assert({layout}::memory.offset == {found[-1][0]}U);\n"

    rows = (line.split("\t") for line in run(generator, "list", svd).splitlines())
    listed = [(int(row[2], 0), int(row[3]), int(row[5]), int(row[6])) for row in rows]
    assert fields and sorted(fields) == sorted(listed), f"{svd.name}: {sorted(set(fields) ^ set(listed))[:5]}"
    assert set(chosen) <= set(listed), svd.name
    compile_after_c_library(HOST["gcc"], folder, uses)
    return len(fields)


def main(generator: str, corpus: str) -> int:
    files = sorted(Path(corpus).glob("*.svd"))
    if not files:
        print(f"Skipped: {corpus} has no SVD files; see PMU_SHARED_DIR.")
        return SKIPPED
    for svd in files:
        with tempfile.TemporaryDirectory() as folder:
            print(f"{svd.name}: {check(generator, svd, Path(folder))} fields agree", flush=True)
    return 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
