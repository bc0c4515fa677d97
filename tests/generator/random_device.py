"""Writes a random device in any of SVD's spellings, and says where its fields are.

usage: random_device.py FOLDER      writes some as seeds for the fuzzer
"""

import sys
from pathlib import Path
from random import Random
from typing import NamedTuple

Row = tuple[str, int, int, str, int, int, str]  # Register, offset, bits, field, lsb, width, access.
SIZES = (8, 16, 32, 64)
ACCESSES = ("read-only", "write-only", "read-write", "writeOnce", "read-writeOnce")


class Inherited(NamedTuple):
    size: int
    access: str


class Writer:
    def __init__(self, seed: int) -> None:
        self.random = Random(seed)

    def number(self, tag: str, value: int) -> str:
        text = self.random.choice(("{}", "0x{:x}", "0X{:X}", "#{:b}", " {}\r\n")).format(value)
        return f"<{tag}>{text}</{tag}>"

    def element(self, tag: str, parts: list[str], base: str = "") -> str:
        parts = self.random.sample([*parts, "<unknown>1</unknown>"], len(parts) + 1)
        derived = f' derivedFrom="{base}"' if base else ""
        return f"<{tag}{derived}>{''.join(parts)}</{tag}>\n"

    def properties(self, outer: Inherited, parts: list[str]) -> Inherited:
        if self.random.random() < 0.3:
            outer = outer._replace(size=self.random.choice(SIZES))
            parts.append(self.number("size", outer.size))
        if self.random.random() < 0.3:
            outer = outer._replace(access=self.random.choice(ACCESSES))
            parts.append(f"<access>{outer.access}</access>")
        return outer

    def name(self, stem: str, stride: int, parts: list[str]) -> list[tuple[str, int]]:
        """Perhaps makes an array. Returns each element's name and distance from the first."""
        if self.random.random() < 0.6:
            parts.append(f"<name>{stem}</name>")
            return [(stem, 0)]
        index, labels = self.random.choice((("", "01"), ("A-B", "AB"), ("3-4", "34"), ("2,1", "21")))
        parts += [f"<name>{stem}%s</name>" if index else f"<name>{stem}[%s]</name>"]
        parts += [self.number("dim", 2), self.number("dimIncrement", stride)]
        parts += [f"<dimIndex>{index}</dimIndex>"] * bool(index)
        return [(stem + label, at * stride) for at, label in enumerate(labels)]

    def field(self, stem: str, start: int, room: int) -> tuple[str, list[tuple[str, int, int]]]:
        lsb = start + self.random.randrange(room // 2)
        msb = self.random.randrange(lsb, start + room // 2)
        parts = self.random.choice((
            [self.number("bitOffset", lsb), self.number("bitWidth", msb - lsb + 1)],
            [self.number("lsb", lsb), self.number("msb", msb)],
            [f"<bitRange>[{msb}:{lsb}]</bitRange>"],
        ))
        names = self.name(stem, room // 2, parts)
        return self.element("field", parts), [(name, lsb + at, msb - lsb + 1) for name, at in names]

    def register(self, stem: str, offset: int, outer: Inherited) -> tuple[str, list[Row]]:
        parts = [self.number("addressOffset", offset)]
        size, access = self.properties(outer, parts)
        fields = [self.field(f"F{i}_", i * size // 2, size // 2) for i in range(2)]
        parts.append(self.element("fields", [text for text, _ in fields]))
        rows = [
            (name, offset + at, size, *field, access)
            for name, at in self.name(stem, 8, parts)
            for _, elements in fields
            for field in elements
        ]
        return self.element("register", parts), rows

    def members(self, room: int, outer: Inherited) -> tuple[list[str], list[Row]]:
        texts: list[str] = []
        rows: list[Row] = []
        for i in range(self.random.randint(1, 4)):
            nests = room >= 0x200 and self.random.random() < 0.3
            arguments = (f"M{i}_", i * room // 4, outer)
            text, found = self.cluster(*arguments, room // 8) if nests else self.register(*arguments)
            texts.append(text)
            rows += found
        return texts, rows

    def cluster(self, stem: str, offset: int, outer: Inherited, room: int) -> tuple[str, list[Row]]:
        parts = [self.number("addressOffset", offset)]
        texts, inner = self.members(room, self.properties(outer, parts))
        rows = [
            (f"{name}.{row[0]}", offset + at + row[1], *row[2:])
            for name, at in self.name(stem, room, parts)
            for row in inner
        ]
        return self.element("cluster", parts + texts), rows

    def device(self, peripherals: int, size: int = 0, access: str = "") -> tuple[str, list[str]]:
        """The file, and the lines of `pmu-gen list` in any order. It states `size` and `access`, if given."""
        top = ["<name>D</name>"] + [self.number("size", size)] * bool(size) + [f"<access>{access}</access>"] * bool(access)
        outer = Inherited(size or 32, access or "read-write")
        texts: list[str] = []
        lines: list[str] = []
        known: dict[str, list[Row]] = {}
        for i in range(peripherals):
            if i % 4 == 0:  # Or nearly all would be derived.
                known.clear()
            address = self.random.getrandbits(self.random.choice((12, 43))) << 20
            parts = [self.number("baseAddress", address)]
            base = self.random.choice(["", *known])
            if base:
                rows = known[base]
            else:
                members, rows = self.members(0x8000, self.properties(outer, parts))
                parts.append(self.element("registers", members))
            names = self.name(f"P{i}_", 0x10000, parts)
            known[f"P{i}_"] = rows
            texts.append(self.element("peripheral", parts, base))
            lines += [
                "\t".join(map(str, (name, row[0], f"0x{address + at + row[1]:X}", *row[2:])))
                for name, at in names
                for row in rows
            ]
        return self.element("device", [*top, self.element("peripherals", texts)]), lines


if __name__ == "__main__":
    for number in range(20):
        Path(sys.argv[1], f"random{number}.svd").write_text(Writer(number).device(4)[0], "utf-8")
