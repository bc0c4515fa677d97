"""The traps in targetdb's module files, each on a small file in the form of the family that has it."""

import random
import re
import sys
import unittest

from targetdb_support import Case, device, element, field, instance, module, register

Case.generator = sys.argv.pop(1)


def resets(*fields):
    """A register for each width and reset value."""
    return module(*(register(f"R{n}", 4 * n, field("F", width - 1, 0, reset=text)) for n, (width, text) in enumerate(fields)))


class Resets(Case):
    def values(self, name):
        return [one.reset if one.known else None for one in self.registers(name).values()]

    def test_decimal_behind_0x_is_shown_by_one_module_for_its_family(self):
        self.chip(A=resets((8, "0x177"), (32, "0x1744814079"), (64, "0x18446744073709551615")), B=resets((16, "0x10")))
        self.assertEqual(self.values("a")[:2], [0xB1, 0x67FFBFFF])
        self.assertEqual(self.values("b"), [10])

    def test_letters_or_padding_show_hexadecimal(self):
        for proof, value in (("0x1F", 0x1F), ("0x0020", 0x20)):
            self.chip(A=resets((8, proof)), B=resets((16, "0x10")))
            self.assertEqual(self.values("a") + self.values("b"), [value, 0x10])

    def test_without_evidence_only_small_values_are_known(self):
        self.chip(A=resets((8, "0x10"), (8, "0x9"), (8, ""), (8, None), (8, "X")))
        self.assertEqual(self.values("a"), [None, 9, None, None, None])
        self.assertEqual(self.warnings, [("A.R0", "the reset value '0x10' of 'F' may be decimal or hexadecimal, so it is unknown"),
                                         ("A.R4", "the reset value 'X' of 'F' is no value of that field, so it is unknown")])

    def test_conflicting_evidence_decides_nothing(self):
        self.chip(A=resets((8, "0x1F"), (4, "0x15"), (8, "0x10")))
        self.assertEqual(self.values("a"), [0x1F, None, None])

    def test_a_slip_in_a_hexadecimal_family_is_not_taken_for_decimal(self):
        self.chip(A=resets(*[(8, "0xAB")] * 11, (8, "0x10")), B=resets((4, "0x10"), (8, "0x10")))
        self.assertEqual(self.values("a")[-1:] + self.values("b"), [0x10, None, None])

    def test_each_folder_is_a_family(self):
        self.put("k3/A.xml", resets((4, "0x15")))
        self.put("other/B.xml", resets((8, "0x15")))
        self.put("devices/chip.xml", device(CPU=[instance("A", 0, "../k3/A.xml"), instance("B", 16, "../other/B.xml")]))
        self.assertEqual(self.values("a") + self.values("b"), [15, None])

    def test_reserved_bits_keep_their_reset_and_gaps_are_unknown(self):
        self.chip(A=module(register("R", 0, field("RES1_R_7_4", 7, 4, reset="0x15"), field("ON", 0, reset="0x1"))))
        self.assertEqual(self.registers("a")["R"], (0xF1, 0xF1, {"on": (0, 1, "plain")}))

    def test_a_random_value_is_right_or_unknown(self):
        rng = random.Random(1)
        for form in ("0x{}", "0x{:X}") * 6:
            truth = [(width, rng.getrandbits(rng.randint(1, width))) for width in rng.choices(range(4, 33), k=rng.randint(1, 9))]
            self.chip(A=resets(*((width, form.format(value)) for width, value in truth)))
            for found, (_, value) in zip(self.values("a"), truth):
                self.assertIn(found, (value,) if value < 10 else (value, None))


class Access(Case):
    def check(self, words):
        self.chip(A=module(register("R", 0, *(field(f"F{n}", n, access=word) for n, word in enumerate(words)))))
        self.assertEqual(dict(zip(words, self.rules("a", "--all-notes").values())), words)

    def test_confirmed_words(self):
        self.check({"R/W": "plain", "RW": "plain", "R": "read", "RO": "read", "W": "write", "WO": "write", "R/W1TC": "1 clears",
                    "R/W1C": "1 clears", "W1TC": "1 clears", "W1C": "1 clears", "R/W1TS": "1 sets", "W1TS": "1 sets"})
        self.assertEqual(self.warnings, [])

    def test_unconfirmed_words_are_safe_and_warned_of_until_amended(self):
        words = {"R/NA": "read", "NA/W": "write", **dict.fromkeys(("R/WI", "R/WD", "R/WTD", "R/WTC", "WTC", "N", "", "NEW"), "must be named")}
        self.check(words)
        self.assertEqual([re.search("access '(.*)' is unconfirmed", cause)[1] for _, cause in self.warnings], list(words))
        self.list("--strict", *self.side_file('<peripheral name="A"><amend registers="R">'
                                              '<amend fields="*" access="read-write" modifiedWriteValues="modify"/></amend></peripheral>'))


class Names(Case):
    def test_prefixes_go(self):
        self.chip(A=module(register("WRAP__CFG__REGS_CTL", 0, field("CTL_ON", 0)), register("WRAP__CFG__REGS_CNT", 4, field("N", 0)),
                           register("WRAP__CFG__REGS_PAD0_PROXY", 8, field("PAD0_MODE_PROXY", 0))),
                  B=module(register("PWM_CTL", 0, field("PWM_CTL_ON", 0)), register("PWM_0_LOAD", 4, field("PWM_0_LOAD", 0)),
                           register("PWM_SYNC", 8, field("PWM_SYNC_1", 0))),
                  C=module(register("WRAP__SLV__RAM_DATA", 0), name="SRAM0_RAM"),
                  D=module(register("GTC_CFG2_COUNT_LO", 0), register("GTC_CFG2_COUNT_HI", 4), name="GTC_CFG2"))
        self.assertEqual(self.names(), ["CTL.ON", "CNT.N", "PAD0_PROXY.MODE", "CTL.ON", "PWM_0_LOAD.PWM_0_LOAD", "SYNC.SYNC_1",
                                        "DATA.value", "COUNT_LO.value", "COUNT_HI.value"])

    def test_the_gics_made_up_names(self):
        self.chip(A=module(register("GIC_Dist__1_CTLR", 0, field("DIST__1_CTLR__4_1", 4, description="NS: ARE_NS S: ARE_S"),
                                    field("DIST__1_CTLR__8_8", 15, 8, description="Physical Address [31:12]")),
                           register("GIC_ITS__12_SET", 4)))
        self.assertEqual(self.names(), ["Dist_CTLR.ARE_S", "Dist_CTLR.Physical_Address", "ITS_SET.value"])

    def test_reserved_fields_are_no_fields(self):
        reserved = ("RESERVED", "RESERVED", "Reserved3", "RESERVED_31", "RSVD", "RES0", "RES0_R_9_8", "RES1_R_0", "NOT_USED1", "R_RESERVED")
        self.chip(A=module(register("R", 0, *(field(name, n) for n, name in enumerate(reserved)), field("GAP", 20, access="N/A"),
                                    field("NOGATE_RSVD4", 21, description="Reserved signals."), field("RES", 22),
                                    field("RES1", 23, description="The second result."), field("RESET", 24))))
        self.assertEqual(self.names(), ["R.RES", "R.RES1", "R.RESET"])

    def test_one_name_at_two_offsets_and_twice_at_one(self):
        self.chip(A=module(register("X_CTL", 0xC), register("X_CTL", 0x110), register("X_TIME", 4, field("POLL", 0)),
                           register("X_TIME", 4, field("LIMIT", 1)), register("X_ID", 8)))
        self.assertEqual(self.names(), ["CTL_C.value", "CTL_110.value", "TIME.POLL", "TIME.LIMIT", "ID.value"])

    def test_aliases_are_views_and_a_reserved_field_makes_none_readable(self):
        self.chip(A=module(register("DLL", 0, field("LOW", 7, 0)), register("IER", 0, field("ON", 0)),
                           register("THR", 0, field("RESERVED", 31, 8, "R"), field("THR", 7, 0, "W"))))
        self.assertEqual(self.rules("a", "--strict"), {"DLL.low": "plain", "IER.on": "plain", "THR.thr": "write"})

    def test_text_stays_text(self):
        self.chip(A=module(register('R"\\', 0, field("F", 0, description="one\n#error two \\"))))
        self.assertIn("///< [0] one #error two \\.\n", self.header("a").read_text())


class Shapes(Case):
    def values(self, name):
        return dict(re.findall(r"\b([a-z]\w*) = (0x\w+|\d+)(?:,| })", self.header(name).read_text()))

    def test_shifted_values_are_unshifted_for_the_whole_family(self):
        self.chip(A=module(register("CAN_STS", 0, field("CAN_STS_LEC", 5, 4, values={"CAN_STS_LEC_NONE": 0, "CAN_STS_LEC_ACK": 0x30}))),
                  B=module(register("R", 0, field("F", 4, 1, values={"TWO": 4}))))
        self.assertEqual({key: int(value, 0) for name in "ab" for key, value in self.values(name).items()}, {"none": 0, "ack": 3, "two": 2})

    def test_plain_values_stay_and_one_that_does_not_fit_goes(self):
        self.chip(A=module(register("R", 0, field("F", 4, 1, values={"ONE": 1, "FOUR": 4, "MAXIMUM": 0xFF}))))
        self.assertEqual({key: int(value, 0) for key, value in self.values("a").items()}, {"one": 1, "four": 4})
        self.assertEqual(self.warnings, [("A.R.F.MAXIMUM", "0xFF does not fit the field, so it is left out")])

    def test_a_value_that_may_be_either_is_left_out(self):
        self.chip(A=module(register("R", 0, field("F", 4, 1, values={"OFF": 0, "OPEN": 4}))))
        self.assertEqual(list(self.values("a")), ["off"])
        self.assertIn("0x4 may or may not be shifted", self.messages)

    def test_groups_and_arrays(self):
        inner = element("group", [register("TIM_CC", 0x10, instances=2, instaddr="0x4")], id="TIM_REGS", offset="0x8", instances=1, instaddr="0x2F")
        events = element("group", [register("TIM_EVENT_MASK", 8), register("TIM_EVENT_RAW", 12)], id="TIM_EVENT", offset="0x20", instances=2, instaddr="0x30")
        outer = element("group", [inner], id="TIM_COUNT", offset="0x800", instances=1)
        self.chip(A=element("module", [register("TIM_CTL", 0, width=16), events, outer], id="TIM"))
        self.assertEqual([tuple(row[1:4]) for row in self.list("--strict")],
                         [("CTL", "0x1000", "16"), ("EVENT0.MASK", "0x1028", "32"), ("EVENT0.RAW", "0x102C", "32"), ("EVENT1.MASK", "0x1058", "32"),
                          ("EVENT1.RAW", "0x105C", "32"), ("COUNT.REGS.CC0", "0x1818", "32"), ("COUNT.REGS.CC1", "0x181C", "32")])
        self.assertIn("event_t<C1> event", self.header("a").read_text())

    def test_numbered_registers_keep_their_names_until_they_are_gathered(self):
        pads = [register(f"CFG_PAD{n}", 4 * n, field(f"PAD{n}_MODE", 3, 0)) for n in range(2)]
        self.chip(A=module(*pads, register("CFG_DIR01", 0x10), register("CFG_DIR23", 0x38)))
        self.assertEqual(list(self.registers("a")), ["PAD0", "PAD1", "DIR01", "DIR23"])
        self.assertIn("PAD<n>", self.registers("a", *self.side_file('<peripheral name="A"><gather registers="PAD%s"/></peripheral>')))

    def test_a_defect_costs_only_its_item(self):
        bad = element("bitfield", id="BAD", begin=7, end=4, width=2, rwaccess="R")
        self.chip(A=module(register("S0", None), register("MCS", 4, field("RUN", 0), field("BUSY", 0), bad)))
        self.assertCountEqual(self.names(), ["MCS.RUN", "MCS.BUSY"])
        self.assertEqual(self.warnings, [("A.S0", "it has no offset, so it is left out"),
                                         ("A.MCS.BAD", "its begin, end and width do not make a range of bits, so it is left out"),
                                         ("A.MCS.BUSY", "it overlaps RUN")])

    def test_the_am62ls_form(self):
        """Decimal offsets, the module's name for a prefix, one file for two instances, and arrays cut short."""
        name = "DMASS_LITE_0_DMASS_LITE_0_FLOW"
        self.put("Modules/am62L/FLOW_48300000h.xml", module(
            register(f"{name}_cfg", "16", field("SIZE", 13, 8, reset="0x63", description="Entries Reset Source: rst_n"),
                     field("QMODE", 31, 29, "R/NA", "0x1")),
            register(f"{name}_ba_lo_j", "64", field("ADDRESS", 31, 0, reset="0x16")), name=name))
        href = "../Modules/am62L/FLOW_48300000h.xml"
        self.put("devices/chip.xml", device(CortexA53_0=[instance("FLOW0", 0x48300000, href), instance("FLOW1", 0x48310000, href)], SMS_CM4_0_TIFS=[]))
        self.assertEqual([row[2] for row in self.list()[1:]], ["0x48300010", "0x48300040", "0x48310010", "0x48310010", "0x48310040"])
        self.assertEqual(self.registers("flow0"), {"cfg": (0x20003F00, 0xE0003F00, {"size": (8, 6, "plain"), "qmode": (29, 3, "read")}),
                                                   "ba_lo_j": (16, 0xFFFFFFFF, {"address": (0, 32, "plain")})})
        self.assertIn("FLOW0.ba_lo_j: note: only this first element is described", self.messages)
        self.assertIn("namespace flow1 = flow0;", self.header("flow1").read_text())


if __name__ == "__main__":
    unittest.main()
