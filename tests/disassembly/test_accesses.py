"""Each call makes exactly the accesses that it promises, and no barrier."""

import unittest
from pathlib import Path

from support.disassembly import Access, Functions, accesses, compile_and_disassemble
from support.toolchains import BARE_METAL

BASE = 0x7_3003_0000
# What every read returns: an A53's PMCR_EL0 with E, D, X, DP and LC set.
PMCR = 0x4103_3079

OWN_CORE = {
    "configure_event": [Access("msr", "pmevtyper2_el0", 0xD000_0003)],
    "configure_cycles": [Access("msr", "pmccfiltr_el0", 0xD000_0000)],
    "enable": [Access("msr", "pmcntenset_el0", 0x8000_0004)],
    "write_fields": [Access("msr", "pmcr_el0", 0x41)],
    "modify_field": [Access("mrs", "pmcr_el0"), Access("msr", "pmcr_el0", 0x4103_3078)],
    "disable": [Access("msr", "pmcntenclr_el0", 0x4)],
    "read_counter": [Access("mrs", "pmevcntr2_el0")],
}
EXPECTED = {
    **OWN_CORE,
    "own_core": [access for call in OWN_CORE.values() for access in call],
    "any_core": [Access("str32", BASE + 0x408, 0xD000_0003)],
    "synchronize": [Access("isb")],
}


class Accesses(unittest.TestCase):
    builds: dict[tuple[str, str], Functions]

    @classmethod
    def setUpClass(cls) -> None:
        source = Path(__file__).with_name("accesses.cpp")
        cls.builds = {
            (compiler, level): compile_and_disassemble(compiler, source, level)
            for compiler in BARE_METAL
            for level in ("-Og", "-O2", "-Os")
        }

    def test_each_call(self) -> None:
        for build, functions in self.builds.items():
            for name, expected in EXPECTED.items():
                with self.subTest(build=build, function=name):
                    body = functions[name]
                    listing = "\n".join(map(str, body))
                    self.assertEqual(accesses(body, (BASE,), PMCR), expected, f"in\n{listing}")

    def test_no_write_back(self) -> None:
        for build, functions in self.builds.items():
            for name in ("any_core", "walk_by_library", "walk_zeroing_by_library"):
                with self.subTest(build=build, function=name):
                    stores = [i for i in functions[name] if i.address and not i.uses_stack]
                    self.assertEqual({i.mnemonic for i in stores}, {"str"})
                    self.assertEqual([str(i) for i in stores if i.writes_back], [])

    def test_volatile_would_write_back(self) -> None:
        walks = [functions["walk_by_volatile"] for functions in self.builds.values()]
        self.assertTrue(any(instruction.writes_back for walk in walks for instruction in walk))


if __name__ == "__main__":
    unittest.main()
