"""pmu-explain, as a user runs it. Expected values are from the architecture's tables."""

import re
import unittest
from random import Random

from asking import Case, ask, ask_each, value_for
from support.toolchains import HOST, INCLUDE, run


def check_compiles(header, lines):
    run(*HOST["gcc"], "-fsyntax-only", "-xc++", "-", source="\n".join([f"#include <{header}>", *lines]))


class Explain(Case):
    def test_a_value_however_it_is_typed(self):
        answer = ask("PMEVTYPER2_EL0 0xA0000003")
        self.assertEqual(answer["counts_in"], ["Secure EL0", "Non-secure EL0", "Non-secure EL1"])
        self.assertEqual((answer["event"], answer["warnings"]), ("L1D_CACHE_REFILL (0x03)", []))
        self.assertIn({"name": "NSK", "lsb": 29, "width": 1, "value": "0x1"}, answer["registers"][0]["fields"])
        long_name = "COMPUTE_CLUSTER_ARM_COREPACK_0_APBADDR_PMU_CPU0_PMEVTYPER2_EL0"
        for question in (
            "pmevtyper2_el0 A0000003h",
            "PMEVTYPER2_EL0: 0xA0000003",
            "$PMEVTYPER2_EL0 = 0xA0000003",
            "'PMEVTYPER2_EL0 = 0xA0000003'",
            "PMEVTYPER2 0b1010_0000_0000_0000_0000_0000_0000_0011",
            "PmEvTyper2 0xA000_0003",
            "PMEVTYPER2 0x00000000`a0000003",
            'PMEVTYPER2 "0xA000\'0003"',
            f"{long_name} 'A000 0003h'",
            "COMPUTE_CLUSTER0_APBADDR_PMU_CPU1_PMEVTYPER2_EL0 a0000003",
            "'pmu::regs::pmevtyper2_el0' 0XA0000003UL",
        ):
            self.assertEqual(ask(question), answer, question)

    def test_warnings(self):
        for question, warning in (
            ("PMEVTYPER0 0x00010411", "Reserved bits are set in PMEVTYPER0_EL0: 0x10400"),
            ("PMCCFILTR 0x00200000", "RLU needs FEAT_RME"),
            ("PMEVTYPER0 0x21", "does not implement event 0x21"),
            ("PMCCFILTR 0xC0000000", "counts nowhere"),
            ("PMCCFILTR 0xD0000000 --core pmuv3 --without el3", "counts nowhere"),
            ("PMEVTYPER6 0", "the counters are 0 to 5"),
            ("PMEVTYPER2 0x1E", "odd counter"),
            ("PMZR_EL0 1", "needs FEAT_PMUv3p9"),
            ("cpu_cycles --core r5", "does not implement event 0x11"),
            ("PMXEVTYPER 0x108 --core a15", "Reserved bits are set in PMXEVTYPER_EL0: 0x100"),
            ("PMCR 0x41 --core r5", "LC needs PMUv3"),
            ("PMCCFILTR 80000000", "read as decimal"),
            ("gic 0 0 0x60000000", "its filter is off"),
        ):
            self.assertIn(warning, " ".join(ask(question)["warnings"]), question)

    def test_from_words_to_a_value(self):
        for question, value in (
            ("l1d_cache_refill non-secure el0", 0xD0000003),
            ("L1D_CACHE_REFILL 'pmu::non_secure & pmu::el0'", 0xD0000003),
            ("l1d_cache_refill el0 non-secure", 0xD0000003),
            ("0x03 NS-EL0 NS-EL1", 0xF0000003),
            ("sw_incr Secure EL0, Non-secure EL0 and Non-secure EL1", 0xA0000000),
            ("sw_incr '~(el2)'", 0),
            ("l1d_cache_refill:u", 0x80000003),
            ("rca:u", 0x800000CA),
            ("r11:k", 0x40000011),
            ("inst_retired", 0x08000008),
            ("sw_incr realm el0 --core pmuv3 --with sel2,FEAT_RME", 0xC0200000),
        ):
            self.assertEqual(value_for(question), value, question)

    def test_words_get_the_meaning_that_people_intend(self):
        for phrase, value in (
            ("secure and el0", 0x90000000),
            ("EL0 AND secure", 0x90000000),
            ("el0 and el1", 0x04000000),
            ("secure and non-secure", 0x08000000),
            ("non-secure and el0 and el1", 0xF0000000),
            ("non-secure and not el2", 0xF0000000),
            ("not el2 and not el3", 0x04000000),
            ("non-secure and el3", 0xFC000000),
            ("el0 and ns-el1", 0xA0000000),
            ("secure or el0", 0x20000000),
            ("S-EL0, NS-EL0, and NS-EL1", 0xA0000000),
        ):
            answer = ask(f"sw_incr {phrase}")
            self.assertEqual((int(answer["registers"][0]["value"], 16), answer["warnings"]), (value, []), phrase)

    def test_words_with_two_meanings_get_a_question(self):
        for phrase in (
            "secure and non-secure el0",
            "secure and el0, el1",
            "secure and el0 or el1",
            "el0 and secure and el1",
            "secure and el3",
            "ns-el0 and el1",
            "el0 and not el2",
        ):
            self.refuses(f"sw_incr {phrase}", "which do you mean?")
        for question, warning in (
            ("sw_incr secure, el0", "A comma is read as"),
            ("sw_incr not secure el0", "is read as ~(secure & el0)"),
            ("PMEVTYPER0 11", "write 0x11"),
            ("11 el0", "write 0x11"),
            ("PMEVTYPER0 0b000011", "read as binary"),
        ):
            self.assertIn(warning, " ".join(ask(question)["warnings"]), question)
        self.refuses("r11 0x10 16", "is no PMU register")

    def test_the_cpp_that_it_prints_gives_the_value_back(self):
        lines = []
        values = [bits << 26 | 0xE8 for bits in range(64) if bits != 0b110000]
        answers = ask_each([f"PMEVTYPER1 {value:#x}" for value in values])
        for value, answer in zip(values, answers):
            arguments = re.fullmatch(r"cpu.configure\(pmu::counter<1>, (.*)\);", answer["cpp"])[1]
            lines.append(f"static_assert(pmu::encode(pmu::cortex_a53, {arguments}) == {value}U);")
        check_compiles("pmu/am62l.hpp", lines)

    def test_the_gic(self):
        answer = ask("gic 0x2005 0x0E00_0000_0000_0000 0x0000_1234_0000_87FF")
        self.assertEqual((answer["device_id"], answer["event_id"]), ("0x8000 to 0x8FFF", "0x1234"))
        lines = []
        for values in (
            (0x2005, 0x0E << 56, 0x1234000087FF),
            (0x1A000000, 0x58 << 56, 0x607FFFFF),
            (0x3001, 3, 0),
            (0x0C000000, 0x05 << 56 | 5, 0),
            (0, 0xB8 << 56, 0x74000207F),
        ):
            numbers = [hex(value) for value in values]
            cpp = ask(f"gic {' '.join(numbers)}")["cpp"]
            lines.append(f"static_assert(gic_pmu::encode({cpp}) == gic_pmu::registers{{{', '.join(numbers)}}});")
        check_compiles("gic_pmu/gic_pmu.hpp", lines)
        self.assertEqual(len(ask("GIC_PMEVFILT2R3 0")["registers"]), 2)

    def test_events_and_counters(self):
        events = {event["name"]: event["number"] for event in ask("events")["events"]}
        self.assertEqual((len(events), events["st_dep_stall"]), (58, 0xE8))
        self.assertIn("br_retired", [event["name"] for event in ask("events --core a76")["events"]])
        self.assertEqual(ask("PMCNTENSET_EL0 0x80000005")["counters"], ["0", "2", "the cycle counter"])

    def test_each_core_lists_events_whose_cpp_compiles_beside_all_the_others(self):
        cores = [path.stem for path in (INCLUDE.parent / "svd/cores").glob("*.xml")]
        self.assertGreaterEqual(len(cores), 20)
        questions = [(core, ask(f"events --core {core}")["events"][-1]) for core in cores]
        # The Cortex-A55 has this name for another number.
        questions.append(("neoverse_v3", {"name": "stall_backend_ilock", "number": 0x816C}))
        lines = []
        for core, event in questions:
            answer = ask(f"{event['name']} --core {core}")
            self.assertEqual(answer["warnings"], [], core)
            arguments = re.fullmatch(r"cpu.configure\(pmu::counter<0>, (.*)\);", answer["cpp"])[1]
            lines.append(f"static_assert((pmu::encode(pmu::{core}, {arguments}) & 0xFFFF) == {event['number']});")
        check_compiles("pmu/cpu/encode.hpp", ["#include <pmu/cores.hpp>", *lines])

    def test_the_32_bit_cores(self):
        answer = ask("icache_access --core Cortex-R5F")
        self.assertEqual((answer["registers"][0]["name"], answer["warnings"]), ("PMXEVTYPER_EL0", []))
        self.assertEqual([field["width"] for field in answer["registers"][0]["fields"]], [24, 8])
        self.assertEqual(value_for("icache_access --core r5"), 0x58)
        self.assertEqual(value_for("inst_retired:u --core a15"), 0x80000008)
        self.assertEqual(ask("PMOVSR 0x8000000F --core r5")["counters"], ["0", "1", "2", "the cycle counter"])
        # Bits that the core lacks change nothing.
        self.assertIn("pmu::everywhere", ask("PMXEVTYPER 0x80000008 --core r5")["cpp"])
        self.assertIn("EL3", ask("PMXEVTYPER 0x04000008 --core a7")["counts_in"])

    def test_fields_cover_any_value_exactly(self):
        random = Random(8)
        names = ("PMCR", "PMEVTYPER3", "MDCR_EL3", "PMOVSCLR", "GIC_PMEVFILTR0_IRS", "GIC_PMCR")
        values = [random.getrandbits(64) for _ in names]
        for value, answer in zip(values, ask_each([f"{name} {value:#x}" for name, value in zip(names, values)])):
            fields = answer["registers"][0]["fields"]
            self.assertEqual(sum(int(field["value"], 16) << field["lsb"] for field in fields), value)
            self.assertEqual(sum(field["width"] for field in fields), 64)

    def test_refusals_are_one_line_that_helps(self):
        for question, cause in (
            ("PMEVTPYER2_EL0 1", "the nearest is PMEVTYPER<n>_EL0"),
            ("l1d_cache_refil:u", "the nearest is l1d_cache_refill"),
            ("events --core cortex-a54", "the nearest is cortex_a5"),
            ("sw_incr nonsecur", "the nearest is nonsecure"),
            ("read --core v2", "no register or event called 'read'"),
            ("dead --core v2", "no register or event called 'dead'"),
            ("PMCR 0xZZ", "is not a number"),
            ("PMCR 0x1_0000_0000_0000_0000", "does not fit in 64 bits"),
            ("PMCFGR 0x100000000", "which has 32 bits"),
            ("PMCR", "takes one value"),
            ("0xA0000003", "name the register first"),
            ("secure and el0", "name an event first"),
            ("ext_mem_req --core a55", "belongs to another core"),
            ("l1d_cache_rd --core r5", "its event 0x40 is icache_stall"),
            ("inst_retired el0 --core r5", "has no filter"),
            ("inst_retired el3 --core a15", "cannot tell Secure EL1 from EL3"),
            ("0x4004 --core a7", "does not fit the event field"),
            ("PMCR 0x100000000 --core a7", "which has 32 bits"),
            ("sw_incr secure el2", "count nowhere"),
            ("sw_incr non-secure el0,el1", "two ways"),
            ("sw_incr non-secure '~el2'", "two ways"),
            ("S3_3_C15_C12_2 3", "no register of the PMU"),
            ("qqqqqqqqqqqqqqqqqqqq 3", "see --help"),
            ("sw_incr:p", "modifiers"),
            ("sw_incr '(el0'", "lack a )"),
        ):
            self.refuses(question, cause)


if __name__ == "__main__":
    unittest.main()
