"""Arm's top-down formulas in exact fractions, against the library's, on seeded counts.

usage: test_shares.py <the program of shares.cpp>
"""

import random
import subprocess
import sys
from collections import Counter
from fractions import Fraction

# W, Kf, Kb and E, from Arm's telemetry specifications.
CORES = {"n2r0p2": (5, 1, 3, 1), "n2r0p3": (5, 1, 3, 0), "v1": (8, 4, 0, 0), "v2": (8, 1, 3, 0), "v3": (10, 1, 0, 0)}


def shown(formula):
    try:
        millionths = int(formula() * 10**6)
    except ZeroDivisionError:
        return "zero_divisor"
    return str(millionths) if abs(millionths) < 2**63 else "wrapped"


def expected(core, counts):
    w, kf, kb, e = CORES[core]
    c, f, b, s, r, p, m = map(Fraction, counts)

    def busy():
        return 1 - (s - e * c) / (w * c)

    uncorrected = shown(lambda: (r / p - s / c) * (b / p - 3) / (f / c - p / r))
    return [
        shown(lambda: (f - e * c) / (w * c) - kf * m / c),
        shown(lambda: b / (w * c) - kb * m / c),
        shown(lambda: busy() * r / p),
        shown(lambda: busy() * (1 - r / p) + (kf + kb) * m / c),
        "other" if e and uncorrected not in ("zero_divisor", "wrapped") else uncorrected,
        shown(lambda: r + p - 2 * c),
    ]


def random_counts(source):
    bits = source.choice((3, 20, 30, 48, 64, None))
    if bits is None:
        edges = (0, 1, 2**32 - 1, 2**32, 2**63 // 10**6, 2**63 // 10**6 + 1, 2**63, 2**64 - 1)
        return [source.choice(edges) for _ in range(7)]
    return [source.getrandbits(bits) for _ in range(7)]


source = random.Random(16)
cases = [(core, random_counts(source)) for core in CORES for _ in range(100)]
cases += [(core, [2**64 - 1] * 7) for core in CORES]
text = "".join(f"{core} {' '.join(map(str, counts))}\n" for core, counts in cases)
lines = subprocess.run([sys.argv[1]], input=text, capture_output=True, text=True, check=True).stdout.splitlines()
assert len(lines) == len(cases)

kinds = Counter()
for (core, counts), line in zip(cases, lines):
    assert line.split() == expected(core, counts), (core, counts, line, expected(core, counts))
    kinds.update("negative" if word[0] == "-" else "number" if word.isdigit() else word for word in line.split())
assert all(kinds[kind] > 25 for kind in ("negative", "number", "zero_divisor", "wrapped")), kinds
