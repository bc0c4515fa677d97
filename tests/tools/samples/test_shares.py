"""Every function's share of a seeded program is within sampling error of its instructions' share.

QEMU single-steps one round of the program, and llvm-symbolizer names each instruction. Of n samples,
a function with a share p must have n * p, give or take 4 * sqrt(n * p * (1 - p)) + 1.
"""

import collections
import itertools
import math
import random
import re

from support.toolchains import BARE_METAL
from tool import Case, folded, llvm_frames, log_of, main

SAMPLES = 2000
PERIOD = 1000  # As in sampled.cpp.
KINDS = ("[[gnu::noinline]]", "[[gnu::noinline]] static", "static", "[[gnu::always_inline]] static inline", "inline",
         "template <class = int>")


def program(chance):
    """Functions of each kind that call earlier ones, with constants to clone for, among unused ones."""
    text = ["volatile unsigned sink;"]
    for i, kind in enumerate(chance.sample(KINDS * 2, 2 * len(KINDS))):
        work = "".join(f"sink = sink {chance.choice('+^*')} (k + i + {chance.randrange(99)});" for _ in range(chance.randint(1, 3)))
        call = f"f{chance.randrange(i)}(n / 2, {chance.randrange(9)});" if i and chance.random() < 0.6 else ""
        text += [f"{kind} void f{i}(unsigned n, unsigned k) {{", f"for (unsigned i = 0; i < n; ++i) {{ {work} }}", call, "}",
                 f"void unused{i}(unsigned n) {{ f{i}(n, n); }}"]
    calls = "".join(f"f{i}({chance.randrange(10, 80)}, {k});" for i in range(2 * len(KINDS)) for k in (3, 5))
    return "\n".join([*text, f'extern "C" void job() {{ {calls} }}'])


def own_name(function):
    found = re.search(r"\b(f\d+|job)\b", function)
    return found[1] if found else None


class Shares(Case):
    def instructions(self, elf):
        trace = self.folder / "trace"
        log_of(elf, 0, "-singlestep", "-d", "exec,nochain", "-D", trace)
        counts = collections.Counter(int(at, 16) for at in re.findall(r"^Trace .*?\[\w+/(\w+)/", trace.read_text(), re.MULTILINE))
        found = collections.Counter()
        for count, frames in zip(counts.values(), llvm_frames(elf, list(counts))):
            found[own_name(frames[0]["FunctionName"])] += count
        del found[None]
        return found

    def test_each_build(self):
        builds = itertools.product(BARE_METAL, ("-O2", "-O3"), ("-Wl,--gc-sections", "-Wl,--no-gc-sections"))
        for seed, (compiler, *flags) in enumerate(builds):
            with self.subTest(compiler=compiler, flags=flags):
                elf = self.sampled(program(random.Random(seed)), *flags, compiler=compiler)
                exact = self.instructions(elf)
                stacks, errors = folded(log_of(elf, SAMPLES * PERIOD // sum(exact.values())), elf=elf)
                self.assertEqual(errors, "")
                rows = collections.Counter()
                for stack, periods in stacks.items():
                    rows[stack.rpartition(";")[2]] += periods
                sampled = {own_name(row): periods for row, periods in rows.items() if own_name(row)}
                self.assertEqual(len(sampled), sum(map(bool, map(own_name, rows))), rows)
                n = sum(sampled.values())
                self.assertGreater(n, max(SAMPLES, 0.99 * sum(rows.values())))
                self.assertGreaterEqual(len(exact), 2 * len(KINDS))
                worst = 0
                for name in {*exact, *sampled}:
                    p = exact[name] / sum(exact.values())
                    self.assertAlmostEqual(sampled.get(name, 0), n * p, delta=4 * math.sqrt(n * p * (1 - p)) + 1, msg=name)
                    worst = max(worst, abs(sampled.get(name, 0) / n - p))
                print(compiler, *flags, f"{n} samples, largest error {worst:.1%}")


main()
