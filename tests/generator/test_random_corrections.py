"""A correction gives the same list and headers as the same change in the SVD's own text."""

import sys
import tempfile
from copy import deepcopy
from fnmatch import fnmatchcase
from pathlib import Path
from random import Random
from xml.etree.ElementTree import Element, SubElement, tostring

from support.toolchains import attempt

ACCESS = ("read-only", "write-only", "read-write", "read-writeOnce")
BEHAVIOUR = {"access": ACCESS, "modifiedWriteValues": ("oneToClear", "zeroToSet", "set", "modify"), "readAction": ("clear",)}
CHANGES = {
    "register": {**BEHAVIOUR, "size": ("16", "32", "64"), "resetValue": ("0", "0x5A", "1k"), "resetMask": ("0xF0",)},
    "field": {**BEHAVIOUR, "bitWidth": ("1", "2")},
    "enumeratedValue": {"value": ("0", "1")},
}
INNER = {"peripheral": "register", "cluster": "register", "register": "field", "field": "enumeratedValue"}


def put(item, **values):
    for tag, value in values.items():
        (item.find(tag) if item.find(tag) is not None else SubElement(item, tag)).text = str(value)
    return item


def holder(parent, kind):
    if kind != "enumeratedValue":
        return parent
    found = parent.find("enumeratedValues")
    return found if found is not None else SubElement(parent, "enumeratedValues")


def members(parents, kind):
    path = "enumeratedValues/" * (kind == "enumeratedValue") + kind
    return [(parent, item) for parent in parents for item in parent.findall(path)]


class Case:
    def __init__(self, seed):
        self.random = Random(seed)
        self.device = Element("device")
        self.prefix = f"K{seed}_"
        self.side = Element("extension")
        for i in range(2):
            peripheral = put(SubElement(self.device, "peripheral"), name=f"{self.prefix}P{i}", baseAddress=seed << 20 | i << 16)
            self.fill(peripheral)
            self.fill(put(SubElement(peripheral, "cluster"), name="C[%s]", addressOffset=0x400, dim=2, dimIncrement=0x400))
        put(SubElement(self.device, "peripheral", derivedFrom=self.prefix + "P0"), name=self.prefix + "P2", baseAddress=seed << 20 | 2 << 16)
        self.original = deepcopy(self.device)
        self.serial = 0
        for _ in range(3):
            names = self.prefix + self.random.choice(("P*", "P0", "P1"))
            owners = [p for p in self.device.findall("peripheral")[:2] if fnmatchcase(p.findtext("name"), names)]
            self.correct(SubElement(self.side, "peripheral", name=names), owners)

    def some(self, kind, chance):
        choices = CHANGES[kind].items()
        return {tag: self.random.choice(values) for tag, values in choices if self.random.random() < chance}

    def new(self, kind, name, slot):
        values = {"name": name, **self.some(kind, 0.2)}
        values.pop("resetMask", None)
        if kind == "enumeratedValue":
            return {"value": slot % 2, **values}
        values.update({"addressOffset": slot * 16, "resetValue": 3} if kind == "register" else {"bitOffset": slot * 4})
        if self.random.random() < 0.3:
            values.update(name=name + "%s", dim=2, dimIncrement=8 if kind == "register" else 2)
        return values

    def fill(self, parent):
        kind = INNER[parent.tag]
        for slot in range(self.random.randint(kind != "enumeratedValue", 3)):
            name = self.random.choice("AB") + "XYZ"[slot]
            item = put(SubElement(holder(parent, kind), kind), **self.new(kind, name, slot))
            if kind in INNER:
                self.fill(item)

    def pattern(self, name):
        return self.random.choice((name, name[0] + "*", "?" + name[1:]))

    def correct(self, row, parents):
        """Adds one row to `row`, and makes the same change in `parents`."""
        kind = INNER[parents[0].tag]
        if parents[0].tag == "peripheral" and self.random.random() < 0.3:
            return self.correct(SubElement(row, "amend", clusters="C*"), [c for _, c in members(parents, "cluster")])
        present, choice = members(parents, kind), self.random.random()
        self.serial += 1
        if choice < 0.2 or not present:
            values = self.new(kind, "N" + chr(ord("A") + self.serial), 3 + self.serial * (kind == "register"))
            SubElement(row, kind, {tag: str(value) for tag, value in values.items()})
            for parent in parents:
                put(SubElement(holder(parent, kind), kind), **values)
            return None
        word = self.pattern(self.random.choice(present)[1].findtext("name"))
        found = [(p, item) for p, item in present if fnmatchcase(item.findtext("name"), word.replace("%s", "%[s]"))]
        if choice < 0.35:
            SubElement(row, "remove", {kind + "s": word})
            for parent, item in found:
                holder(parent, kind).remove(item)
                if not len(holder(parent, kind)):
                    parent.remove(holder(parent, kind))
            return None
        values = self.some(kind, 0.25)
        inner = SubElement(row, "amend", {kind + "s": word, **values})
        for _, item in found:
            put(item, **values)
        if word.endswith("*") and self.random.random() < 0.5:
            inner.set("name", f"M{word[0]}{self.serial}*")
            for _, item in found:
                put(item, name=f"M{word[0]}{self.serial}" + item.findtext("name")[1:])
        items = [item for _, item in found]
        # A register with no fields has one that the text lacks.
        if kind in INNER and self.random.random() < 0.7 and (kind == "field" or all(i.find("field") is not None for i in items)):
            self.correct(inner, items)
        return None


def results(folder, svd, *options):
    found = {}
    for command in (["list"], ["header", "--language", "c++"], ["header", "--language", "c"]):
        output = ["-o", folder, "--namespace", "chip"] * (command[0] == "header")
        result = attempt(sys.argv[1], *command, "/dev/stdin", *output, *options, source=svd)
        assert result.returncode == 0, result.stderr
        found[command[-1]] = result.stdout
    return {**found, **{path.name: path.read_text() for path in folder.rglob("*.h*")}}


def joined(root, parts):
    root.extend(child for part in parts for child in part)
    return tostring(root, "unicode")


def device_of(parts):
    return joined(put(Element("device"), name="D", resetValue=0), parts)


# Cases share a file, since a sanitised generator is slow to start. A peripheral's name has its seed.
for first in range(0, int(sys.argv[2]) if len(sys.argv) > 2 else 80, 20):
    cases = [Case(seed) for seed in range(first, first + 20)]
    with tempfile.TemporaryDirectory() as name:
        side = Path(name, "side.xml")
        side.write_text(joined(Element("extension"), (case.side for case in cases)))
        corrected = results(Path(name, "a"), device_of(case.original for case in cases), "--extend", side)
        edited = results(Path(name, "b"), device_of(case.device for case in cases))
        differing = [part for part in {**edited, **corrected} if corrected.get(part) != edited.get(part)]
        assert not differing, f"{differing} differ with\n{side.read_text()}"
