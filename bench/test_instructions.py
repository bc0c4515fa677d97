"""The static half of the zero-overhead proof."""

import unittest
from functools import cache
from itertools import product
from pathlib import Path

from arm32_instructions import SETS, arm32_pairs, effects
from instructions import LEVELS, SOURCES, faults, paired, pairs_in
from support.disassembly import compile_and_disassemble, disassemble
from support.toolchains import COMPILERS

# At -Og GCC cannot take apart a value of several words, and its choice of registers is a matter of luck.
EXCESS = {("gcc", "-Og", "chosen_field"): 1, ("gcc", "-Og", "nested_choice"): 12}
# Clang pads the library's loop with one more `nop` than its twin's.
EXCESS.update({("clang", level, "setup_with_wait"): 1 for level in ("-Og", "-O1")})

# A `value` carries its bits at run time, and GCC keeps a `nop` for each constructor.
OVER_SIXTEEN = {
    "system_registers::value_in_place": 17,
    "system_registers::unit_in_place": 17,
    "external_block::named_value": 17,
    "external_block::value_in_place": 19,
}


@cache
def all_pairs(compiler, level):
    """From the build's objects, which are the ones that also run under QEMU."""
    objects = (disassemble(Path(f"pairs{level}-{compiler}.{source.stem}.o")) for source in SOURCES)
    return paired({name: body for found in objects for name, body in found.items()})


class ZeroOverhead(unittest.TestCase):
    def test_the_library_costs_no_more_than_by_hand(self):
        for compiler in COMPILERS:
            for level in LEVELS:
                pairs = all_pairs(compiler, level)
                self.assertGreaterEqual(len(pairs), 12)
                self.assertEqual(str(pairs["zero_write"].library[0]), "msr pmevcntr2_el0, xzr")
                for name, pair in pairs.items():
                    with self.subTest(name, compiler=compiler, level=level):
                        excess = EXCESS.get((compiler, level, name), 0)
                        self.assertEqual(faults(pair, excess), [], "\n".join(map(str, pair.library)))

    def test_the_same_holds_on_32_bit_arm(self):
        for compiler, instruction_set, level in product(COMPILERS, SETS, LEVELS):
            pairs = arm32_pairs(compiler, instruction_set, level)
            self.assertEqual(len(pairs), 12)
            self.assertEqual(effects(pairs["a32_configure"].library), ["mcr #0x0 c14 c12 #0x2 0xd0000003"])
            self.assertEqual(effects(pairs["a32_read_cycles"].library), ["mrrc #0x0 c9"])
            for name, pair in pairs.items():
                with self.subTest(name, compiler=compiler, instruction_set=instruction_set, level=level):
                    listing = "\n".join(map(str, pair.library))
                    self.assertEqual(effects(pair.library), effects(pair.by_hand), listing)
                    self.assertLessEqual(len(pair.library), len(pair.by_hand), listing)

    def test_the_manuals_chart_has_every_pair(self):
        page = (Path(__file__).parents[1] / "docs/reference/performance.svg").read_text(encoding="utf-8")
        self.assertEqual([name for name in all_pairs("gcc", "-O2") if f">{name}<" not in page], [])

    def test_a_constant_write_is_short_without_optimisation(self):
        for compiler in COMPILERS:
            functions = compile_and_disassemble(compiler, Path(__file__).with_name("spellings.cpp"), "-O0")
            self.assertGreater(len(functions), 50)
            for name, body in functions.items():
                with self.subTest(name, compiler=compiler):
                    self.assertLessEqual(len(body), OVER_SIXTEEN.get(name, 16))
                    self.assertFalse(any(instruction.calls for instruction in body))

    def test_each_rule_catches_its_waste(self):
        for compiler in COMPILERS:
            pairs = pairs_in([Path(__file__).with_name("wasteful.cpp")], compiler, "-O2")
            self.assertEqual(faults(pairs["extra_read"]), ["other accesses", "more instructions"])
            self.assertEqual(faults(pairs["other_value"]), ["other accesses"])
            self.assertIn("a call", faults(pairs["through_a_call"]))
            self.assertIn("the stack", faults(pairs["through_the_stack"]))
            self.assertIn("data", faults(pairs["through_data"]))


if __name__ == "__main__":
    unittest.main()
