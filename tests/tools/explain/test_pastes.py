"""Lines and dumps as debuggers print them and as people save them."""

import json
import shlex
import subprocess
import unittest
from random import Random

from asking import PROGRAM, Case, ask, ask_dump, ask_each

# The encodings are from the architecture's tables.
ENCODINGS = {
    "PMCR_EL0": "S3_3_C9_C12_0",
    "PMCNTENSET_EL0": "S3_3_C9_C12_1",
    "PMINTENSET_EL1": "S3_0_C9_C14_1",
    "PMCCFILTR_EL0": "S3_3_C14_C15_7",
    "MDCR_EL2": "S3_4_C1_C1_1",
    "MDCR_EL3": "S3_6_C1_C3_1",
    "OSLSR_EL1": "S2_0_C1_C1_4",
    **{f"PMEVTYPER{n}_EL0": f"S3_3_C14_C{12 + n // 8}_{n % 8}" for n in (0, 5, 8, 30)},
    **{f"PMEVCNTR{n}_EL0": f"S3_3_C14_C{8 + n // 8}_{n % 8}" for n in (2, 23)},
}
FORMS = (
    "{name:<14} {value:<#19x} {value}",
    "{name}\t{value:#x}\t{signed}",
    "{name} {value:#x} [ E LC N=6 ]",
    "{name} {value:#x} {value:#x} <main+4>",
    "{name} (/64): 0x{value:016x}",
    "(71) {name} (/64): 0x{value:016X}",
    "(7) {name} (/32): 0x{value:08x} (dirty)",
    "${name} = {value:#x}",
    "{name}={value:#x}",
    "{name}: {high:04X} {low:04X}h",
    "(gdb) \x1b[32m{name}\x1b[m {value:#x} {value}\r",
    "[   12.345678] {name}: {value:#010x}",
    "INFO:    {name} = {value:#x}",
)
CLEAN = "x0 0x1 1\nPMCR_EL0 0x41033001 1090727937\nContinuing.\nPMEVTYPER0_EL0 0xd0000008 3489660936\n"


def pasted(random, form, name, value):
    spelled = random.choice((str.upper, str.lower))(random.choice((name, ENCODINGS[name])))
    signed = value - (value >> 31 << 32)
    return form.format(name=spelled, value=value, signed=signed, high=value >> 16, low=value & 0xFFFF)


class Pastes(Case):
    def test_every_form_of_a_dump_gives_the_same_answer(self):
        random = Random(17)
        values = [(name, random.getrandbits(32)) for name in ENCODINGS for _ in range(2)]
        expected = ask_dump("".join(f"{name} {value:#x}\n" for name, value in values))
        self.assertEqual([(one["name"], int(one["value"], 16)) for one in expected["registers"]], values)
        for form in FORMS:
            self.assertEqual(ask_dump("\n".join(pasted(random, form, *one) for one in values)), expected, form)

    def test_every_form_of_a_line_gives_the_same_answer_as_one_argument_or_several(self):
        random = Random(18)
        values = [(random.choice(list(ENCODINGS)), random.getrandbits(32) | 1 << 31) for _ in FORMS]
        answers = ask_each([f"{name} {value:#x}" for name, value in values])
        for form, (name, value), answer in zip(FORMS, values, answers):
            expected = {**answer, "core": "Cortex-A53"}
            line = pasted(random, form, name, value)
            for words in ([line], line.split()):
                self.assertEqual(ask(shlex.join(words)), expected, words)
        self.assertEqual(ask("PMCR 0x1 '[ E ]'"), ask("PMCR 1"))

    def test_a_dump_however_it_is_saved(self):
        expected = ask_dump(CLEAN)
        self.assertEqual(expected["skipped"], {"registers": 1, "lines": 1})
        for saved in (
            CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
            CLEAN.replace("\n", "\r\n").encode("utf-16"),
            CLEAN.replace("\n", "\r").replace(" ", "\t").encode(),
            CLEAN.replace(" ", "\u00a0").replace("\n", "\n\n  ").encode(),
            f"\x1b[?2004h(gdb) info registers\n{CLEAN}(gdb) set $PMCR_EL0 = 0\n(gdb) ".encode(),
            f"> reg pmcr 0x0\r\n\0{CLEAN}\r> \x1b[".encode(),
        ):
            result = subprocess.run([PROGRAM, "--json", "-"], input=saved, capture_output=True, check=True)
            self.assertEqual(json.loads(result.stdout), expected, saved)
        self.assertEqual(ask(shlex.quote(CLEAN)), expected)

    def test_a_known_register_is_never_dropped_in_silence(self):
        lines = (
            ("PMCNTENSET_EL0 <unavailable>", "no value"),
            ("(9) PMCNTENSET_EL0 (/64)", "no value"),
            ("PMCNTENSET_EL0 80000001", "is 80000001 hexadecimal?"),
            ("PMCNTENSET_EL0 0x3 4", "which do you mean?"),
            ("PMCFGR 0x100000000", "has 32 bits"),
            ("MDCR 0x6", "could be MDCR_EL2 or MDCR_EL3"),
        )
        answer = ask_dump(CLEAN + "\n".join(line for line, _ in lines))
        self.assertEqual((len(answer["registers"]), len(answer["warnings"])), (2, len(lines)))
        for line, cause in lines:
            start = line.removeprefix("(9) ").split()[0] + " is left out"
            self.assertTrue(any(one.startswith(start) and cause in one for one in answer["warnings"]), line)
        self.assertEqual(ask_dump("PMCNTENSET 00000011")["explanations"][0]["counters"], ["0", "4"])

    def test_refusals(self):
        self.refuses("PMCR_EL0 0x41 66", "0x41 is not 66")
        self.refuses("PMCR_EL0 0x41 el0", "takes one value")
        self.refuses("'(3) pmrc (/32): 0x1'", "no register called 'pmrc'")
        self.refuses("", "no known register", dump="x0 0x1 1\n")
        self.refuses("", "no known register")
        self.refuses("", "limit of 1 MiB", dump="PMCR 1\n".ljust(2**20 + 1))
        self.assertEqual(len(ask_dump("PMCR 1\n".ljust(2**20))["registers"]), 1)


if __name__ == "__main__":
    unittest.main()
