"""The clocks build for the cores that QEMU does not run them on, and need next to no runtime."""

import os
import re
import tempfile
import unittest
from pathlib import Path

from support.toolchains import ARM32, OBJDUMP, STRICT, attempt, run

SOURCE = Path(__file__).with_name("mps2") / "every_call.cpp"
WITHOUT_COUNTER = ("m0", "m0plus", "m23")
WITH_COUNTER = ("m4", "m7", "m33")

# Any freestanding program must have the first. The rest is what an Armv6-M core has no instruction for.
MEMORY = r"put|mem(cpy|set)|__aeabi_mem(cpy|set|clr)[48]?"
ARITHMETIC = r"__aeabi_(lmul|llsl|llsr|u?idiv(mod)?)|__gnu_thumb1_case_\w+"

SENTENCE = "The Cortex-M0, M0+, M1 and M23 have no cycle counter, so use pmu::systick."
STARTS_DWT = """#include <pmu/clock.hpp>
auto cycles() { return pmu::measure(pmu::dwt, pmu::plan(pmu::ticks), [] {}); }
"""


def command_for(compiler, core):
    return [*ARM32[compiler], f"-mcpu=cortex-{core}", "-mthumb", "-mfloat-abi=soft"]


class EveryCore(unittest.TestCase):
    def test_only_memory_and_plain_arithmetic_are_left_to_the_runtime(self):
        for compiler in ARM32:
            for core in (*WITHOUT_COUNTER, *WITH_COUNTER):
                with self.subTest(core, compiler=compiler), tempfile.TemporaryDirectory() as folder:
                    code = Path(folder, "code.o")
                    macros = ["-DHAS_CYCLE_COUNTER"] if core in WITH_COUNTER else []
                    run(*command_for(compiler, core), *STRICT, "-Os", *macros, "-c", SOURCE, "-o", code)
                    symbols = run(OBJDUMP, "--syms", code)
                    needed = set(re.findall(r"^\w+ {9}\*UND\*\s+\w+ (\S+)$", symbols, re.MULTILINE))
                    allowed = MEMORY if core in WITH_COUNTER else f"{MEMORY}|{ARITHMETIC}"
                    self.assertIn("put", needed)
                    self.assertEqual([name for name in needed if not re.fullmatch(allowed, name)], [])
                    self.assertNotIn(".init_array", symbols)
                    libgcc = run(*command_for("gcc", core), "-print-libgcc-file-name").strip()
                    outside = (f"-Wl,--defsym={name}=job" for name in needed if re.fullmatch(MEMORY, name))
                    run(*command_for("gcc", core), "-nostdlib", "-Wl,--entry=job,--gc-sections", *outside, code, libgcc, "-o", Path(folder, "image"))

    def test_the_dwt_is_one_sentence_without_a_cycle_counter(self):
        for compiler in ARM32:
            for core in WITHOUT_COUNTER:
                with self.subTest(core, compiler=compiler):
                    result = attempt(*command_for(compiler, core), "-Os", "-xc++", "-c", "-", "-o", os.devnull, source=STARTS_DWT)
                    errors = re.findall(r"error: .*", result.stderr)
                    self.assertEqual([SENTENCE in error for error in errors], [True], result.stderr)


if __name__ == "__main__":
    unittest.main()
