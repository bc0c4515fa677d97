"""`pmu-gen list` agrees with a second reading of vendors' files, which shares no code with it."""

import re
import sys
from collections import Counter
from collections.abc import Iterator
from xml.etree.ElementTree import Element, parse

from common import existing_or_skip
from support.toolchains import run

Path = list[Element]  # From the device down to an item.
WRAPPERS = ("peripherals", "registers", "fields")


def text(item: Element, tag: str, otherwise: str = "") -> str:
    return (item.findtext(tag) or otherwise).strip()


def number(written: str) -> int:
    return int(written, 16) if written.lower().startswith("0x") else int(written)


def children(item: Element) -> list[Element]:
    inner = [child for wrapper in item if wrapper.tag in WRAPPERS for child in wrapper]
    return [c for c in [*item, *inner] if c.tag in ("peripheral", "cluster", "register", "field")]


def find(path: Path, dotted: str) -> Path:
    for depth in range(len(path) - 1, 0, -1):
        found = path[:depth]
        for name in dotted.split("."):
            found += [child for child in children(found[-1]) if text(child, "name") == name][:1]
        if len(found) == depth + len(dotted.split(".")):
            return found
    raise LookupError(dotted)


def complete(path: Path) -> None:
    """Gives an item each kind of child that its base has and it lacks."""
    item = path[-1]
    if dotted := item.attrib.pop("derivedFrom", "").strip():
        base = find(path, dotted)
        complete(base)
        own = {child.tag for child in item}
        item.extend(child for child in base[-1] if child.tag not in own)
    for child in children(item):
        complete([*path, child])


def elements(item: Element) -> Iterator[tuple[str, int]]:
    name = text(item, "name").replace("[%s]", "%s")
    labels = [label.strip() for label in text(item, "dimIndex").split(",")]
    if "%s" not in name:
        labels = [""]
    elif ends := re.fullmatch(r"(\d+)-(\d+)", labels[0]):
        labels = [str(n) for n in range(int(ends[1]), int(ends[2]) + 1)]
    elif labels == [""]:
        labels = [str(n) for n in range(number(text(item, "dim")))]
    for at, label in enumerate(labels):
        yield name.replace("%s", label), at * number(text(item, "dimIncrement", "0"))


def bits(field: Element) -> tuple[int, int]:
    ends = re.findall(r"\d+", text(field, "bitRange")) or [text(field, "msb"), text(field, "lsb")]
    if ends[0]:
        return number(ends[1]), number(ends[0]) - number(ends[1]) + 1
    return number(text(field, "bitOffset")), number(text(field, "bitWidth", "1"))


def rows(item: Element, prefix: str, base: int, size: str, access: str) -> Iterator[str]:
    size, access = text(item, "size", size), text(item, "access", access)
    start = base + number(text(item, "baseAddress") or text(item, "addressOffset"))
    for name, at in elements(item):
        if item.tag != "register":
            inner = prefix + name + ("\t" if item.tag == "peripheral" else ".")
            for child in children(item):
                yield from rows(child, inner, start + at, size, access)
            continue
        fields = [
            (label, bits(field)[0] + shift, bits(field)[1], text(field, "access", access))
            for field in children(item)
            for label, shift in elements(field)
        ]
        fields = [f for f in fields if f[2] > 0 and f[1] + f[2] <= number(size)]
        for field in fields or [("value", 0, number(size), access)]:
            yield "\t".join(map(str, (prefix + name, f"0x{start + at:X}", number(size), *field)))


def main(generator: str, corpus: str) -> None:
    for svd in sorted(existing_or_skip(corpus).glob("*.svd")):
        device = parse(svd).getroot()
        complete([device])
        defaults = text(device, "size", "32"), text(device, "access", "read-write")
        expected = Counter(row for item in children(device) for row in rows(item, "", 0, *defaults))
        listed = Counter(run(generator, "list", svd).splitlines())
        assert expected and listed == expected, (
            f"{svd.name}: only listed {list(listed - expected)[:5]}, missing {list(expected - listed)[:5]}"
        )
        print(f"{svd.name}: {sum(listed.values())} fields agree")


if __name__ == "__main__":
    main(*sys.argv[1:])
