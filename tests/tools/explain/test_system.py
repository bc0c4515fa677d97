"""AArch64's system registers. The numbers are those of Linux's esr.h and its table of faults."""

import unittest
from pathlib import Path

from asking import PROGRAM, Case, ask, ask_dump, ask_each
from support.toolchains import run

SAMPLE = Path(__file__).parents[2] / "generated_cpp"
FAULTS = {
    0x96000045: ("translation fault", "1", "write"),
    0x96000004: ("translation fault", "0", "read"),
    0x9200004F: ("permission fault", "3", "write"),
    0x9600000A: ("access flag fault", "2", "read"),
    0x96000003: ("address size fault", "3", "read"),
    0x96000010: ("external abort", None, "read"),
    0x96000056: ("external abort", "2", "write"),
    0x96000061: ("alignment fault", None, "write"),
    0x96000147: ("translation fault", "3", "cache maintenance"),
    0x8600000F: ("permission fault", "3", "instruction fetch"),
    0x9600003F: ("status 0x3F, which this program does not know", None, "read"),
}


def fields_of(answer):
    return {field["name"]: field for field in answer["registers"][0]["fields"]}


class System(Case):
    def test_a_pasted_syndrome_is_said_in_words(self):
        self.assertIn("Exception:  A data abort from the same level.\nFault:      translation fault\n"
                      "At level:   1\nDirection:  write\n", run(PROGRAM, "ESR_EL1 = 0x96000045", source=""))

    def test_each_kind_of_fault(self):
        answers = ask_each([f"ESR_EL1 = {value:#x}" for value in FAULTS])
        self.assertEqual([(one["fault"], one.get("fault_level"), one["direction"]) for one in answers], list(FAULTS.values()))

    def test_other_exceptions(self):
        call, unknown, later, sized = ask_each(["esr_el1 0x56000123", "esr_el3 0x2000000", "esr_el2 0x66000000", "esr_el2 0x93C00047"])
        self.assertEqual((call["exception"], call["immediate"]), ("An SVC.", "0x123"))
        self.assertIn("undefined instruction", unknown["exception"])
        self.assertNotIn("fault", unknown)
        self.assertIn("Class 0x19", later["exception"])
        self.assertEqual(sized["access"], "8 bytes")

    def test_named_values_and_encodings(self):
        fields = fields_of(ask("S3_0_C2_C0_2 0x80803519"))
        self.assertEqual([fields[name]["enumerator"] for name in ("TG0", "TG1", "SH0")],
                         ["GRANULE_4KB", "GRANULE_4KB", "INNER_SHAREABLE"])
        self.assertEqual(ask("sctlr_el1 0x30D00801")["warnings"], [])
        self.assertIn("0x30D00800", ask("sctlr_el1 1")["warnings"][0])

    def test_a_crash_log_gets_no_verdict_on_counters(self):
        answer = ask_dump("so far 3 faults\nesr_el3 = 0x0000000096000045\nfar_el3 = 0x0000000000001000\nCurrentEL 0xC\n")
        self.assertEqual([one["name"] for one in answer["registers"]], ["ESR_EL3", "FAR_EL3", "CurrentEL"])
        self.assertNotIn("diagnosis", answer)

    def test_a_word_of_a_layout_has_no_address(self):
        files = f"--svd {SAMPLE / 'chip.svd'} --extend {SAMPLE / 'chip.xml'}"
        answer = ask(f"{files} TRANSFER.NEXT 0x1021")
        self.assertEqual(fields_of(answer)["ADDRESS"]["meaning"], "the address 0x1020")
        self.assertNotIn("address", answer)
        self.refuses(f"{files} 0x8 1", "has no register at 0x8")


if __name__ == "__main__":
    unittest.main()
