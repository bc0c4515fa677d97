"""Writes small targetdb folders, and reads back what pmu-gen made of them."""

import re
import tempfile
import unittest
from pathlib import Path
from typing import NamedTuple
from xml.sax.saxutils import quoteattr

from support.toolchains import attempt

# The traits in <pmu/register/layout.hpp>.
RULES = {0x1: "read", 0x2: "write", 0x3: "plain", 0x7: "1 clears", 0x1007: "1 sets", 0x2007: "1 toggles",
         0x43: "must be named", 0x1043: "must be named", 0x10001: "read acts"}


class Register(NamedTuple):
    reset: int
    known: int
    fields: dict  # The lowest bit, width and rule, by name.


def registers_in(header):
    text = header.read_text(encoding="utf-8")
    found = {}
    for names, reset, known, rows in re.findall(r'packed\{"(.*)",\n.*, (\w+), (\w+), \{(.*)\}\};', text):
        name, *fields = names.split("\\0")
        packed = [int(row, 16) for row in rows.split(", ")]
        facts = [(row & 63, row >> 6 & 127, RULES[row >> 13 & 0x3FFFF]) for row in packed]
        found[name] = Register(int(reset, 16), int(known, 16), dict(zip(fields, facts)))
    return found


def element(tag, children=(), **attributes):
    written = "".join(f" {name} = {quoteattr(str(value))}" for name, value in attributes.items() if value is not None)
    return f"<{tag}{written}>{''.join(children)}</{tag}>\n"


def field(name, high, low=None, access="R/W", reset="0x0", values=None, description=""):
    low = high if low is None else low
    children = [element("bitenum", id=key, value=hex(value)) for key, value in (values or {}).items()]
    return element("bitfield", children, id=name, width=high - low + 1, begin=high, end=low, resetval=reset,
                   range=f"{high}:{low}", rwaccess=access, description=description)


def register(name, offset, *fields, **more):
    return element("register", fields, id=name, offset=hex(offset) if isinstance(offset, int) else offset, **{"width": 32, **more})


def module(*members, name="BLOCK"):
    return element("module", members, name=name)


def instance(name, base, href=None):
    return element("instance", id=name, href=href or f"../Modules/{name}.xml", baseaddr=hex(base), size="10", accessnumbytes=1)


def device(**cpus):
    paths = [element("subpath", [element("instance", id=name, href="cpus/absent.xml"), element("cpu", instances, id=name)])
             for name, instances in cpus.items()]
    port = element("instance", id="", href="../Modules/AP/absent.xml", baseaddr="0x20000")
    return element("device", [element("router", [port, *paths])], id="CHIP")


class Case(unittest.TestCase):
    generator = ""

    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name).resolve()
        self.device = self.folder / "targetdb/devices/chip.xml"

    def put(self, name, text):
        path = self.folder / "targetdb" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
        return path

    def chip(self, **modules):
        """One CPU, with the nth module at n times 0x1000."""
        for name, text in modules.items():
            self.put(f"Modules/{name}.xml", text)
        self.put("devices/chip.xml", device(CPU=[instance(name, 0x1000 * n) for n, name in enumerate(modules, 1)]))

    def attempt(self, command, *options):
        output = ("-o", self.folder / "out", "--namespace", "chip") if command == "header" else ()
        result = attempt(self.generator, command, self.device, *output, *options)
        self.messages = result.stderr
        self.warnings = re.findall(r"(\S+): warning: (.*)", result.stderr)
        return result

    def list(self, *options):
        result = self.attempt("list", *options)
        self.assertEqual(result.returncode, 0, result.stderr)
        return [line.split("\t") for line in result.stdout.splitlines()]

    def names(self):
        return [f"{row[1]}.{row[4]}" for row in self.list()]

    def header(self, name, *options):
        self.assertEqual(self.attempt("header", *options).returncode, 0, self.messages)
        return self.folder / f"out/chip/{name}.hpp"

    def registers(self, name, *options):
        return registers_in(self.header(name, *options))

    def rules(self, name, *options):
        return {f"{reg}.{key}": facts[2] for reg, one in self.registers(name, *options).items() for key, facts in one.fields.items()}

    def side_file(self, rows):
        return "--extend", self.put("side.xml", f"<extension>{rows}</extension>")

    def refusal(self, *options):
        self.assertEqual(self.attempt("header", *options).returncode, 1, self.messages)
        self.assertEqual(self.messages.count("\n"), 1, self.messages)
        self.assertFalse((self.folder / "out").exists())
        return self.messages
