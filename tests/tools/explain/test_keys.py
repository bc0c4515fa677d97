"""Scripts read --json, so its keys are only ever added to."""

import unittest

from asking import ask, ask_dump

REGISTERS = "registers/name registers/value registers/fields/name registers/fields/lsb registers/fields/width registers/fields/value"
ANSWERS = {
    "PMEVTYPER2_EL0 0xA0000003": f"{REGISTERS} core event meaning counts_in cpp",
    "l1d_cache_refill:u": f"{REGISTERS} core event meaning counts_in cpp",
    "ESR_EL1 0x97800045": f"{REGISTERS} exception fault fault_level direction access",
    "ESR_EL1 0x56000001": "immediate",
    "node-loads": "notes",
    "pmcntenset 0x80000005": "counters",
    "events": "core events/name events/number events/summary",
    "GIC_PMEVFILT2R3 0": "see_also",
    "gic 0x2005 0x0E00000000000000 0x1234000087FF": f"{REGISTERS} event domains its device_id event_id cpp",
    "gic 0x1A000000 0x5800000000000000 0x607FFFFF": "spi kind",
    "gic 0x0C000000 0x500000000000005 0": "direction processor",
    "gic 0 0xB800000000000000 0x74000207F": "lpi vm",
}
DUMP = "x0 0x1\nPMCR_EL0 0x41033001\nPMCNTENSET_EL0 0x1\nPMEVTYPER0_EL0 0x8\nMDCR_EL3 0x0\n"
DIAGNOSIS = "counter missing stops/text stops/cause limits/text limits/cause"


def paths_in(value, prefix=""):
    if isinstance(value, list):
        return {path for item in value for path in paths_in(item, prefix)}
    if isinstance(value, dict):
        return {path for key, item in value.items() for path in (prefix + key, *paths_in(item, f"{prefix}{key}/"))}
    return set()


class Keys(unittest.TestCase):
    def check_has(self, answer, paths):
        self.assertEqual(set(paths.split()) - paths_in(answer), set())

    def test_of_an_answer(self):
        for question, paths in ANSWERS.items():
            with self.subTest(question):
                self.check_has(ask(question), f"warnings {paths}")

    def test_of_a_dump(self):
        answer = ask_dump(DUMP)
        self.check_has(answer, "warnings unknown skipped")
        self.check_has(answer["explanations"], REGISTERS)
        self.check_has(answer["diagnosis"], DIAGNOSIS)


if __name__ == "__main__":
    unittest.main()
