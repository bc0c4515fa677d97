"""Dumps within whatever terminals, loggers and debuggers put round them."""

import json
import shlex
import subprocess
import tempfile
import unittest
from pathlib import Path
from random import Random

from asking import PROGRAM, Case, ask, ask_dump

SVD = Path(__file__).with_name("vendor.svd")
WITH_SVD = shlex.join(["--svd", str(SVD)])
NAMES = ("PMCR_EL0", "PMCNTENSET_EL0", "PMEVTYPER0_EL0", "PMEVCNTR2_EL0", "PMCCFILTR_EL0", "MDCR_EL3")
CLEAN = "PMCR_EL0 = 0x41033001\nPMCNTENSET_EL0 = 0x00000001\nPMEVTYPER0_EL0 = 0x64000008\nMDCR_EL3 = 0x00020000\n"
BEFORE = (
    "[2026-03-01 10:00:01.123] ", "2026-03-01T10:00:01+01:00 ", "10:00:01.123 -> ", "[   12.345678] mypmu: ",
    "[   12.345679][    T1] ", "<6>", "6,339,5140900,-;", "[00:00:01.123,000] <inf> app: ", "[CortexA53_0] ",
    "Mar  1 10:00:01 board kernel: ", "I (312) pmu: ", "I/TC: ", "E/pmu     ( 1234): ", "(XEN) ", "NOTICE:  BL31: ",
    "00> ", "> ", "// ", "# ", "- ", "    17  ", "log.txt:17:", "main.c:42: dump(): ", "0x80001234: ", "40001000 ",
    "cpu0 ", "the value of ", "core=1 pc=0x80001234 ", "uart:~$ ", "\u2502 ", "\x1b[1;32m", "\x1b]0;title\a", "^[[0m",
)
AFTER = (
    "", " (main.c:42)", " [cpu 1]", " 10:00:01.123", " after 3 tries", ".", ",", ";", " // as expected", " # 12",
    " core=1", " pc=0x80001234", " <main+4>", "\x1b[0m\x1b[K", "^M", "\\r\\n", " \u2502",
)
PAIRS = (
    "{} = 0x{:08x}", "{}={:#x}", "{}: 0x{:08X}", "{}\t{:#x}", "{} (/32): 0x{:08x}", "{},{:#x}", "| {} | {:#x} |",
    '"{}": "{:#x}"', "{} is {:#x}", "{} ....... {:#x}", "read({}) -> {:#x}", "state.{} = {:#x}", "`{}` = `{:#x}`",
    "{} (0xE04) = {:#x}", "{} = 0x{:016x}", "{}={:016x}",
)
NOISE = ("", "Booting 2 cores at 0x80000000", "10:00:01 5 6", "---", "(gdb) set $PMCR_EL0 = 0x7", "> reg pmcr 0x7")


def ask_bytes(saved, *options):
    result = subprocess.run([PROGRAM, "--json", *options], input=saved, capture_output=True, check=False)
    return json.loads(result.stdout) if result.returncode == 0 else result.stderr.decode()


def findings(answer):
    return {key: value for key, value in answer.items() if key != "skipped"}


def values(answer):
    return [(one["name"], int(one["value"], 16)) for one in answer["registers"]]


class Logs(Case):
    def test_every_prefix_and_suffix(self):
        forms = [(one, pair, "") for one in BEFORE for pair in PAIRS] + [("", pair, one) for one in AFTER for pair in PAIRS]
        answer = ask_dump("".join(f"{a}{pair.format('PMEVCNTR0', n)}{b}\n" for n, (a, pair, b) in enumerate(forms)))
        found = {value for _, value in values(answer)}
        self.assertEqual([form for n, form in enumerate(forms) if n not in found], [])
        self.assertEqual((len(found), len(answer["warnings"])), (len(forms), 1), answer["warnings"])

    def test_random_decoration_changes_nothing(self):
        random = Random(23)
        for _ in range(12):
            held = [(random.choice(NAMES), random.getrandbits(random.choice((3, 16, 32)))) for _ in range(30)]
            expected = ask_dump("".join(f"{name} {value:#x}\n" for name, value in held))
            lines = []
            while held:
                count, pair = random.randint(1, 3), random.choice(PAIRS)
                text = random.choice((" ", ", ", "; ", "\t")).join(pair.format(*one) for one in held[:count])
                lines += ["".join(random.sample(BEFORE, random.randint(0, 2))) + text + random.choice(AFTER)]
                lines += [random.choice(NOISE)]
                del held[:count]
            end = random.choice(("\n", "\r\n", "\r", "\r\r\n", "\n\r"))
            saved = (random.choice(("", "\ufeff")) + end.join(lines) + end).encode()
            if random.random() < 0.4:
                saved = ("\ufeff" + saved.decode()).encode(random.choice(("utf-16-le", "utf-16-be")))
            self.assertEqual(findings(ask_bytes(saved)), findings(expected), lines)

    def test_no_other_number_is_taken_for_the_value(self):
        for rest in (
            "was read 3 times", "3 times", "at 0x9003e04", "0xE04 0x1", "0x9003e04: 0x1", "0xE04 holds 0x1",
            "0xE04 value=0x1", "10:00:01", "0.5", "2026-03-01", "[15:11] = 0x6", "(0xE04)", "0: 0x8", "0 = 0x8", ": bad",
            ": full", "a", "each", "= -1", "|= 0x1", "== 0x1", "!= 0x1", "= 1 << 3", "= 0x1 | 0x2", "0x0 -> 0x1",
            "= 0x4103 3001", "= 0x41[ 12.5] eth0: up", "= 0x41\ufffd3001", "5%", "= 0x",
        ):
            lines = f"PMSELR 0x1\nPMCR_EL0 {rest}\n[1.5] app: PMCCFILTR {rest}\n"
            answer = ask_dump(lines)
            self.assertEqual(values(answer), [("PMSELR_EL0", 1)], rest)
            self.assertEqual([one.split(" is left out")[0] for one in answer["warnings"]], ["PMCR_EL0", "PMCCFILTR"], rest)
        answer = ask_dump(CLEAN + "cannot read PMSELR: 5\nPMCR_EL0.E = 0\nNow PMCR_EL0 is set.\n")
        self.assertEqual((values(answer), len(answer["warnings"])), (values(ask_dump(CLEAN)), 1))

    def test_a_value_that_was_cut_off(self):
        self.assertEqual(ask_dump(CLEAN[:-1]), ask_dump(CLEAN))
        without = ask_dump(CLEAN[:CLEAN.index("MDCR")])
        for lost in range(2, 14):
            answer = ask_bytes(CLEAN[:-lost].replace("\n", "\r\n").encode())
            self.assertEqual(answer["diagnosis"], without["diagnosis"], lost)
            self.assertIn("MDCR_EL3 is left out of line 4", answer["warnings"][0])
        for dump in ("PMCR 0x41033001\n\nPMSELR 0x1\nMDCR_EL3 0x20", CLEAN[:-6] + "\n"):
            self.assertIn("line 4 with a short value, so MDCR_EL3 may be cut off", ask_dump(dump)["warnings"][0])

    def test_bytes_that_are_not_text(self):
        expected = findings(ask_dump(CLEAN))
        for saved in (
            b"\x80\xfe\0" + CLEAN.replace("\n", " \xb5s\n\xe2").encode("latin-1"),
            CLEAN.replace("0x4", "0x5\b \b4").encode(),
            ("\U0001F600" * 40_000 + "\n" + CLEAN).encode("utf-16"),
        ):
            self.assertEqual(findings(ask_bytes(saved)), expected)
        self.assertIn("from line 5 on, the text is not in the encoding", ask_bytes(CLEAN.encode("utf-16") + b"PMSELR = 0x1\n"))

    def test_rows_of_memory(self):
        expected = findings(ask_dump("0x50002000 0x5\n0x50002004 0x12345678\n", WITH_SVD))
        for rows in (
            "(gdb) x/4wx 0x50002000\n0x50002000:\t0x00000005\t0x12345678\t0x00000000\t0x00000000",
            "0x50002000 <power+0>:\t0x00000005\t0x12345678",
            "> mdw 0x50002000 2\n0x50002000: 00000005 12345678 ",
            "50001ffc: 00000000 00000005    12345678\n50002004: 12345678    xV4.",
            "[10:00:01] 50002000 = 00000005 12345678",
            "0x50002000: 05 00 00 00 78 56\n0x50002006: 34 12 00 00",
            "0x50002000: 0x0005 0x0000 0x5678 0x1234",
            "0x50001ff8: 0x0000000000000000 0x1234567800000005",
            "r0 0x50002000 1342185472\n0x50002000 = 0x05\n[1.5] 0x50002004 0x12345678",
        ):
            self.assertEqual(findings(ask_dump(rows + "\n", WITH_SVD)), expected, rows)
        for rows, cause in (
            ("0x50002000: 0x00000005 0x1234", "0x50002004 is left out of line 2"),
            ("0x50002000: 0x05\n", "only 1 of its 4 bytes"),
            ("0x50002004: 10 20 30 40\n", "is left out"),
            ("0x50002004: 4097\n", "is 4097 hexadecimal?"),
        ):
            answer = ask_dump("PMSELR 0x1\n" + rows, WITH_SVD)
            self.assertNotIn("POWER.ADC", dict(values(answer)))
            self.assertIn(cause, answer["warnings"][0])

    def test_bytes_of_a_chip_that_may_be_big_endian_are_not_joined(self):
        with tempfile.TemporaryDirectory() as folder:
            svd = Path(folder, "big.svd")
            svd.write_text(SVD.read_text().replace("<peripherals>", "<cpu><endian>big</endian></cpu><peripherals>"))
            self.assertIn("dump it 4 bytes at a time", ask_bytes(b"0x50002000: 00 00 00 05\n", "--svd", svd))
            self.assertEqual(values(ask_bytes(b"0x50002000: 00000005\n", "--svd", svd)), [("POWER.PMCR", 5)])

    def test_a_vendors_names_among_words(self):
        answer = ask_dump("[1.5] the adc is off\nDMA9.ADC = 0x1\n[1.6] app: DMA1->CH[2].CFG=0x10 [ TRIM=1 ]\n", WITH_SVD)
        self.assertEqual((values(answer), answer["warnings"]), ([("DMA1.CH2.CFG", 0x10)], []))

    def test_a_question_may_have_a_prefix(self):
        self.assertEqual(ask("'[10:00:01] <inf> app: PMCR_EL0 = 0x1'"), ask("PMCR_EL0 0x1"))


if __name__ == "__main__":
    unittest.main()
