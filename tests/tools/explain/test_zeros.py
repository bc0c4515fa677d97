"""What keeps each counter at zero. The bits are from the architecture's table of gates."""

import unittest

from asking import Case, ask_dump

ALL = ["0", "1", "2", "3", "4", "5"]
RUNNING = {
    "PMCR_EL0": 0x3001,
    "PMCNTENSET_EL0": 0x8000003F,
    "PMOVSSET_EL0": 0,
    "PMCCFILTR_EL0": 0x08000000,
    "MDCR_EL2": 6,
    "MDCR_EL3": 1 << 17,
    **{f"PMEVTYPER{n}_EL0": 0x08000008 for n in ALL},
}
SECURE, HYPERVISOR = "secure_counting_prohibited", "hypervisor_counting_prohibited"
AT_EL2, AT_EL3 = 0xC8000000, 0xC4000000


def answer_for(options="", **changes):
    values = {**RUNNING, **changes}
    return ask_dump("".join(f"{name} {value:#x}\n" for name, value in values.items() if value is not None), options)


def causes(answer, kind="stops"):
    found = {}
    for one in answer["diagnosis"]:
        for cause in one[kind]:
            found.setdefault(cause["cause"], []).append(one["counter"])
    return found


class Zeros(Case):
    def test_nothing_stops_a_right_set_up(self):
        answer = answer_for()
        self.assertEqual([one["counter"] for one in answer["diagnosis"]], [*ALL, "cycle"])
        self.assertEqual((causes(answer), causes(answer, "limits"), answer["unknown"]), ({}, {}, []))

    def test_each_cause_stops_just_its_counters(self):
        for changes, expected in (
            ({"PMCR_EL0": 0x3000}, {"pmu_disabled": [*ALL, "cycle"]}),
            ({"PMCNTENSET_EL0": None, "PMCNTENCLR_EL0": 0x3D}, {"counter_disabled": ["1", "cycle"]}),
            ({"PMEVTYPER2_EL0": 0xC0000021}, {"counts_nowhere": ["2"], "event_not_implemented": ["2"]}),
            ({"PMCEID0_EL0": 0x20001}, {"event_not_implemented": ALL}),
            ({"PMCEID1_EL0": 2, "PMEVTYPER2_EL0": 0x21}, {}),
            ({"PMEVTYPER2_EL0": 0x1E, "PMEVTYPER3_EL0": 0x1E}, {"chain_on_even_counter": ["2"]}),
            ({"PMEVTYPER4_EL0": None, "PMSELR": 4, "PMXEVTYPER": 0xC0000008}, {"counts_nowhere": ["4"]}),
            ({"MDCR_EL2": 4}, {"pmu_disabled": ["4", "5"]}),
            ({"MDCR_EL2": 0x84, "PMCR_EL0": 0x3000}, {"pmu_disabled": [*ALL[:4], "cycle"]}),
            ({"MDCR_EL2": None, "PMCR_EL0": 0x2001}, {"kept_by_hypervisor": ["4", "5"]}),
            ({"MDCR_EL3": 0, "PMEVTYPER0_EL0": AT_EL3 | 8, "PMCCFILTR_EL0": AT_EL3}, {SECURE: ["0"]}),
            ({"MDCR_EL3": 0, "PMCR_EL0": 0x3021, "PMCCFILTR_EL0": AT_EL3}, {SECURE: ["cycle"]}),
            ({"MDCR_EL3": 0, "PMEVTYPER0_EL0": AT_EL3 | 8, "PMAUTHSTATUS": 0xCC}, {}),
            # The Cortex-A53 has neither FZO nor HPMD.
            ({"PMCR_EL0": 0x3201, "PMOVSSET_EL0": 1, "MDCR_EL2": 0x20006, "PMEVTYPER0_EL0": AT_EL2 | 8}, {}),
        ):
            self.assertEqual(causes(answer_for(**changes)), expected, changes)

    def test_the_causes_of_later_cores(self):
        at_el2, at_el3 = AT_EL2 | 8, AT_EL3 | 8
        for changes, expected in (
            ({"MDCR_EL2": 0x20084, "PMEVTYPER0_EL0": at_el2, "PMEVTYPER5_EL0": at_el2}, {HYPERVISOR: ["0"]}),
            ({"MDCR_EL2": 0x800006, "PMCCFILTR_EL0": AT_EL2}, {HYPERVISOR: ["cycle"]}),
            ({"MDCR_EL3": 0x820000, "PMCCFILTR_EL0": 0x90000000}, {SECURE: ["cycle"]}),
            ({"MDCR_EL3": 0x400020000, "PMCCFILTR_EL0": AT_EL3}, {SECURE: ["cycle"]}),
            ({"MDCR_EL3": 1 << 35, "PMEVTYPER0_EL0": at_el3, "PMEVTYPER1_EL0": 0x90000008}, {SECURE: ["0"]}),
            ({"MDCR_EL3": 0x800020000, "MDCR_EL2": 0x84, "PMEVTYPER0_EL0": at_el3, "PMEVTYPER5_EL0": at_el3}, {SECURE: ["0"]}),
            ({"PMCR_EL0": 0x3201, "PMOVSSET_EL0": 1, "MDCR_EL2": 0x84}, {"frozen": ALL[:4]}),
            ({"PMCR_EL0": 0x3221, "PMOVSSET_EL0": 1}, {"frozen": [*ALL, "cycle"]}),
            ({"PMCR_EL0": 0x3221, "PMOVSSET_EL0": 1 << 31}, {}),
            ({"PMCR_EL0": 0x3201, "PMOVSSET_EL0": 0x20, "MDCR_EL2": 0x20000084}, {"frozen": ["4", "5"]}),
        ):
            self.assertEqual(causes(answer_for("--with p7", **changes)), expected, changes)

    def test_what_holds_a_counter_back_only_in_part(self):
        answer = answer_for(MDCR_EL3=0, PMEVTYPER1_EL0=0xF0000000)
        self.assertEqual(causes(answer), {})
        self.assertEqual(causes(answer, "limits"), {SECURE: ["0", *ALL[2:]], "software_increment": ["1"]})

    def test_a_missing_register_is_named_and_never_taken_as_zero(self):
        for name in ("PMCR_EL0", "PMCNTENSET_EL0", "PMEVTYPER3_EL0", "PMCCFILTR_EL0", "MDCR_EL2", "MDCR_EL3", "PMOVSSET_EL0"):
            answer = answer_for("--with p7", **{"PMCR_EL0": 0x3201, name: None})
            self.assertEqual(causes(answer), {}, name)
            self.assertEqual({missing for one in answer["diagnosis"] for missing in one["missing"]}, {name})
            self.assertEqual([name in sentence for sentence in answer["unknown"]], [True])

    def test_the_dump_names_its_core(self):
        self.assertEqual(answer_for(MIDR_EL1=0x413FD0C1)["core"], "Neoverse N1")
        self.assertIn("not of the Cortex-A72", answer_for("--core a72", MIDR_EL1=0x413FD0C1)["warnings"][0])
        self.assertIn("Without PMCEID0_EL0", answer_for(MIDR_EL1=0x611F0231)["unknown"][0])

    def test_the_last_of_several_values_counts(self):
        answer = ask_dump("PMCR 0x3001\nPMCR 0x3000\n")
        self.assertEqual(causes(answer), {"pmu_disabled": [*ALL, "cycle"]})
        self.assertIn("several values of PMCR_EL0", answer["warnings"][0])


if __name__ == "__main__":
    unittest.main()
