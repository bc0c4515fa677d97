"""AM62L_PERF_FILTER gives perf's bits for the sets that perf can count, and refuses every other."""

import itertools
import re
import tempfile
import unittest
from pathlib import Path

from support.toolchains import HOST, INCLUDE, STRICT, attempt, run

CONTEXTS = ["SECURE_EL0", "NON_SECURE_EL0", "SECURE_EL1", "NON_SECURE_EL1", "EL3", "NON_SECURE_EL2"]
SETS = [chosen for size in range(1, 7) for chosen in itertools.combinations(CONTEXTS, size)]
# What exclude_user, exclude_kernel and exclude_hv take away, as the driver sets only U, P and NSH.
LEVELS = [CONTEXTS[:2], CONTEXTS[2:5], CONTEXTS[5:]]
EXCLUDED = {
    tuple(name for level, bit in zip(LEVELS, bits) if not bit for name in level): bits
    for bits in itertools.product((0, 1), repeat=3) if not all(bits)
}
# C++17 has no designated initialisers, and C++20 warns of each member that one leaves out.
LANGUAGES = [["-xc", "-std=c99"], ["-xc++", "-std=c++20", "-Wno-missing-field-initializers"]]
COMPILERS = [[command[0], f"-I{INCLUDE}", *STRICT, *flags] for command in HOST.values() for flags in LANGUAGES]
PROGRAM = r"""
#include <linux/perf_event.h>
#include <pmu/am62l.h>
#include <stdio.h>

int main(int count, char** words) {
  const struct perf_event_attr all[] = {
    ROWS
  };
  for (unsigned i = 0; i < sizeof(all) / sizeof(all[0]); ++i) {
    printf("%d%d%d\n", (int)all[i].exclude_user, (int)all[i].exclude_kernel, (int)all[i].exclude_hv);
  }
  return words[count] != NULL;
}
"""


def joined(chosen):
    return " | ".join(f"AM62L_{name}" for name in chosen)


def program(filters):
    return PROGRAM.replace("ROWS", "".join(f"{{AM62L_PERF_FILTER({text})}},\n" for text in filters))


class Filter(unittest.TestCase):
    def check_refused(self, filters, reason):
        for compiler in COMPILERS:
            limit = ["-ferror-limit=0"] if "clang" in compiler[0] else []
            errors = attempt(*compiler, *limit, "-fsyntax-only", "-", source=program(filters)).stderr
            named = re.findall(f"error: .*{reason.replace(' ', '[ _]')}", errors)
            self.assertEqual(len(named), len(filters), errors)

    def test_the_bits(self):
        named = {"AM62L_PERF_USER": (0, 1, 1), "AM62L_PERF_KERNEL": (1, 0, 1), "AM62L_PERF_HYPERVISOR": (1, 1, 0)}
        expected = {**named, **{joined(chosen): bits for chosen, bits in EXCLUDED.items()}}
        for compiler in COMPILERS:
            with tempfile.TemporaryDirectory() as folder:
                run(*compiler, "-", "-o", Path(folder, "bits"), source=program(expected))
                printed = run(Path(folder, "bits")).split()
            self.assertEqual([tuple(map(int, word)) for word in printed], list(expected.values()))

    def test_a_set_that_perf_cannot_count(self):
        self.check_refused([joined(chosen) for chosen in SETS if chosen not in EXCLUDED], "perf takes only")

    def test_an_empty_set(self):
        self.check_refused(["AM62L_PERF_USER & AM62L_PERF_KERNEL"], "would count nowhere")

    def test_a_run_time_set(self):
        self.check_refused(["count"], "must be constant")


if __name__ == "__main__":
    unittest.main()
