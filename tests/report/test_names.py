"""Random trees of awkward names come back whole from each format, through Python's own parsers."""

import csv
import io
import json
import random
import re
import subprocess
import sys
import unittest

PROGRAM = sys.argv.pop(1)
PIECES = ["a", "µ", " ", " 1", "2", ".", "_", ";", ",", '"', "'", "=", "\\", "x3b", "\n", "\r", "\t", "\x7f",
          " (and other callers)"]


def random_paths(seed):
    """Callers first. No name comes twice, since that could be a recursion."""
    chance, paths, used, path = random.Random(seed), [], set(), ()
    while len(paths) < 300:
        name = "".join(chance.choices(PIECES, k=chance.randint(1, 4)))
        if name not in used:
            used.add(name)
            path = (*path[:chance.randint(0, min(len(path), 4))], name)
            paths.append(path)
    return paths


def printed(paths, style):
    given = "".join(f"{len(path) - 1} {path[-1]}\0" for path in paths)
    return subprocess.run([PROGRAM, style], input=given.encode(), capture_output=True, check=True).stdout.decode()


def unescaped(name):
    assert not name.endswith(" (and other callers)")
    return re.sub(r"\\x(..)", lambda found: chr(int(found[1], 16)), name)


def from_json(text):
    def walk(regions, callers):
        for region in regions:
            path = (*callers, region["name"])
            assert [item["name"] for item in region["items"]] == ["br_pred", "br_mis_pred"]
            yield path, region["items"][0]["self"]
            yield from walk(region["regions"], path)

    assert text.count("\n") == 1
    return walk(json.loads(text)["regions"], ())


def from_csv(text):
    for record in csv.DictReader(io.StringIO(text, newline=""), strict=True):
        assert record["path"][0] not in "=+-@ \t\r\n" and record["caveats"] == ""
        if record["name"] == "br_pred":
            yield tuple(map(unescaped, record["path"].removeprefix("'").split(";"))), int(record["self"])


def from_folded(text):
    for line in text.split("\n")[:-1]:
        stack, count = line.rsplit(" ", 1)
        assert not re.search(r"\s\d+(\.\d*)?$", stack), "flamegraph.pl would see two counts"
        yield tuple(unescaped(re.sub(r"((?: |\\x20)[\d.]+_*)_$", r"\1", name)) for name in stack.split(";")), int(count)


def from_table(text):
    path = ()
    for line in text.split("\n\n")[0].split("\n")[1:-3]:
        indent, name, own = re.fullmatch(r"( *)(.*?) +1 +\d+ +(\d+) +\d+ +\d+ +\d+\.\d%", line).groups()
        path = (*path[:len(indent) // 2], unescaped(name))
        yield path, int(own)


class Names(unittest.TestCase):
    def test_every_format(self):
        for seed in range(5):
            paths = random_paths(seed)
            for style, read in {"json": from_json, "csv": from_csv, "folded": from_folded, "table": from_table}.items():
                with self.subTest(seed=seed, style=style):
                    self.assertEqual(list(read(printed(paths, style))), list(zip(paths, range(1, 301))))


unittest.main()
