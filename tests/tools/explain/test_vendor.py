"""--svd, on a made-up file."""

import shlex
import unittest
from pathlib import Path

from asking import Case, ask, ask_dump

HERE = Path(__file__).resolve().parent
SVD = shlex.join(["--svd", str(HERE / "vendor.svd")])


def field(question, name):
    return next(one for one in ask(f"{SVD} {question}")["registers"][0]["fields"] if one["name"] == name)


class Vendor(Case):
    def test_by_name_or_by_address(self):
        answer = ask(f"{SVD} DMA1.CH2.CFG 0x10")
        self.assertEqual((answer["registers"][0]["name"], answer["address"]), ("DMA1.CH2.CFG", "0x50001144"))
        for question in ("'dma1->ch[2].cfg' 0x10", "DMA1_CH2_CFG = 0x10", "0x50001144 0x10", "'0x50001144: 00000010'"):
            self.assertEqual(ask(f"{SVD} {question}"), answer, question)
        self.assertEqual(ask(f"{SVD} DMA0.CH[3].PTR[1] 0")["address"], "0x5000016C")
        self.assertEqual(ask(f"{SVD} ADC 0")["address"], "0x50002004")
        self.assertEqual(field("PMCR 5", "LEVEL")["value"], "0x5")
        self.assertEqual({one["name"] for one in ask(f"{SVD} 0x50002004 0")["registers"]}, {"POWER.ADC", "POWER.TRIM"})

    def test_enumerated_names(self):
        single = field("DMA0.CH0.CFG 0x10", "MODE")
        self.assertEqual((single["enumerator"], single["meaning"]), ("Single", "One transfer."))
        self.assertEqual(field("DMA0.CH0.CFG 0x60", "MODE")["enumerator"], "Burst")
        self.assertEqual(field("DMA0.CH0.CFG 0x20", "MODE")["enumerator"], "Other")
        self.assertEqual(field("DMA0.FLAGS 1", "DONE")["enumerator"], "Pending when read, Clear when written")
        self.assertIn("in no field are set in POWER.PMCR: 0x30", ask(f"{SVD} PMCR 0x31")["warnings"][0])

    def test_a_side_file_corrects_it(self):
        self.refuses(f"{SVD} DMA0.ID 0x10000", "which has 16 bits")
        answer = ask(f"{SVD} --extend {shlex.quote(str(HERE / 'vendor.xml'))} DMA0.ID 0x10000")
        self.assertEqual(answer["registers"][0]["value"], "0x00010000")

    def test_a_dump_may_mix_both_kinds(self):
        answer = ask_dump("0x50000004:\t0x00000001\nFLAGS 0x1\nPMCR_EL0 0x1 1\n", SVD)
        self.assertEqual([one["name"] for one in answer["registers"]], ["DMA0.FLAGS", "PMCR_EL0"])
        self.assertIn("which do you mean?", answer["warnings"][0])

    def test_refusals(self):
        for question, cause in (
            ("FLAGS 1", "DMA0.FLAGS or DMA1.FLAGS; which do you mean?"),
            ("CFG 1", "or 2 others"),
            ("DMA0.FLAG 1", "the nearest is DMA0.FLAGS"),
            ("0x50000006 1", "inside DMA0.FLAGS"),
            ("0x60000000 1", "no register at 0x60000000"),
            ("50000004 1", "do you mean 0x50000004?"),
            ("BROKEN 1", "could be read"),
            ("DMA0.FLAGS", "takes one value"),
        ):
            self.refuses(f"{SVD} {question}", cause)
        self.refuses("--svd no-such-file.svd ID 1", "no-such-file.svd: error: cannot read it")


if __name__ == "__main__":
    unittest.main()
