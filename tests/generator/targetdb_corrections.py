"""The built-in corrections find each block by its layout, and other contradictions are warned of."""

import sys
import unittest

from targetdb_support import Case, device, field, instance, module, register

Case.generator = sys.argv.pop(1)


def i2c(status=0x28):
    flags = (field("NACK", 1), field("ARDY", 2, description="Write '1' to clear"), field("BB", 12, access="R"))
    return module(register("I2C_IRQSTATUS", status, *flags), register("I2C_IRQENABLE_SET", 0x2C, field("IE", 1)),
                  register("I2C_IRQENABLE_CLR", 0x30, field("IE", 1)), register("I2C_STAT", 0x88, field("NACK", 1)),
                  register("I2C_BUFSTAT", 0xC0, field("N", 1)))


def timer(match, capture):
    return module(register("IRQSTATUS", 0x28, field("MAT_IT_FLAG", match, access="R/W1TC"), field("TCAR_IT_FLAG", capture, access="R/W1TC")),
                  register("IRQWAKEEN", 0x34, field("MAT_WUP_ENA", 2), field("TCAR_WUP_ENA", 0)))


PMU = module(*(register(f"APB_{name}", offset, field("P_X", 30, 0)) for name, offset in
               (("PMCNTENSET_EL0", 0xC00), ("PMOVSCLR_EL0", 0xC80), ("PMSWINC_EL0", 0xCA0), ("PMCEID0_EL0", 0xE20))),
             register("APB_PMCR_EL0", 0xE04, field("E", 0), field("P", 1), field("C", 2)))


class Corrections(Case):
    def test_i2c_by_its_layout_and_not_by_its_name(self):
        self.chip(SENSOR_BUS=i2c(), I2C0=i2c(status=0x24))
        self.assertEqual(self.rules("sensor_bus"), {
            "IRQSTATUS.nack": "1 clears", "IRQSTATUS.ardy": "1 clears", "IRQSTATUS.bb": "read", "IRQENABLE_SET.ie": "1 sets",
            "IRQENABLE_CLR.ie": "1 clears", "STAT.nack": "1 clears", "BUFSTAT.n": "plain"})
        self.assertEqual(set(self.rules("i2c0").values()), {"plain", "read"})
        self.assertEqual([name for name, _ in self.warnings], ["I2C0.IRQSTATUS.ARDY"])

    def test_a_side_file_has_the_last_word(self):
        self.chip(A=i2c())
        undo = self.side_file('<peripheral name="A"><amend registers="STAT"><amend fields="*" modifiedWriteValues="modify"/></amend></peripheral>')
        self.assertEqual(self.rules("a", *undo)["STAT.nack"], "plain")

    def test_mcspi(self):
        self.chip(A=module(register("IRQSTATUS", "280", field("TX0_EMPTY", 0, access="R/W1TS"), field("RX0_FULL", 2, access="R/W1TS")),
                           register("MODULCTRL", "296", field("MS", 2))))
        self.assertEqual(list(self.rules("a").values()), ["1 clears", "1 clears", "plain"])

    def test_a_timers_wake_up_bits_move_only_where_its_flags_agree_with_linux(self):
        self.chip(MAIN=timer(0, 2), SECURE=timer(2, 0))
        self.assertEqual([self.registers(name)["IRQWAKEEN"].fields["mat_wup_ena"][0] for name in ("main", "secure")], [0, 2])
        self.assertEqual(self.registers("main")["IRQWAKEEN"].fields["tcar_wup_ena"][0], 2)
        self.assertEqual([name for name, _ in self.warnings], ["SECURE.IRQSTATUS"])

    def test_the_pmu_and_its_doubtful_base(self):
        self.put("Modules/P.xml", PMU)
        bases = {"A": 0x730030000, "B": 0x730120000, "C": 0x730130000}
        self.put("devices/chip.xml", device(CPU=[instance(name, base, "../Modules/P.xml") for name, base in bases.items()]))
        self.assertEqual(list(self.rules("a").values()), ["1 sets", "1 clears", "write", "read", "plain", "write", "write"])
        self.assertEqual([name for name, _ in self.warnings], ["B"])
        self.list("--strict", *self.side_file('<amend peripherals="B" baseAddress="0x730230000"/>'))

    def test_the_gics_enables(self):
        self.chip(A=module(register("G_Dist__1_GICD_CTLR", 0), register("G_Dist__12_GICD_ISENABLER1", 0x104), register("G_Redist__3_GICR_ICENABLER0", 0x50180)))
        self.assertEqual(list(self.rules("a").values()), ["plain", "1 sets", "1 clears"])

    def test_the_uart(self):
        self.chip(A=module(register("RHR", 0, field("RHR", 7, 0, "R")), register("LSR_UART", 0x14, field("RX_FIFO_E", 0, access="R"))))
        self.assertEqual(self.rules("a")["RHR.rhr"], "read acts")
        self.assertRegex(self.header("a").read_text(), r"data_ready = (0x)?1")

    def test_bits_whose_values_say_that_0_does_nothing(self):
        names = (("NO_EFFECT", "CLR"), ("NO_EFFECT", "SET"), ("NO_EFFECT", "TOGGLE"), ("NOP", "ASSERT"), ("CLR", "SET"))
        self.chip(A=module(register("R", 0, *(field(f"F{n}", n, values={zero: 0, one: 1}) for n, (zero, one) in enumerate(names)))))
        self.assertEqual(list(self.rules("a").values()), ["1 clears", "1 sets", "1 toggles", "1 sets", "plain"])

    def test_arrays_that_are_cut_short_are_noted_and_can_be_replaced(self):
        self.chip(A=module(register("VBUS_PDSTAT", 0x200), register("VBUS_MDCTL", 0xA00)))
        rows = self.list(*self.side_file('<peripheral name="A"><register name="MD%s" fieldsOf="MDCTL" addressOffset="0xA00" dim="2" '
                                         'dimIncrement="4"/><remove registers="MDCTL"/></peripheral>'))
        self.assertEqual([row[2] for row in rows], ["0x1200", "0x1A00", "0x1A04"])
        self.assertIn("A.PDSTAT: note: only this first element is described", self.messages)


class Descriptions(Case):
    def test_contradictions_are_warned_of(self):
        cases = [("R/W", "Overrun statusWrite '1' to clear", "writing 1 clears"), ("R/W", "WRITING A 1 WILL CLEAR THE FLAG", "writing 1 clears"),
                 ("R/W", "It is cleared by writing a one.", "writing 1 clears"), ("R/W1TS", "Write 1 to clear.", "writing 1 clears"),
                 ("R", "Write 1 to clear.", "writing 1 clears"), ("R/W", "Writing a 1 to one of these bits sets it.", "writing 1 sets"),
                 ("R/W", "Writing a 0 has no effect.", "writing 0 does nothing"), ("R/W", "Advance. Read-only.", "it is read-only"),
                 ("R/W", "Write only bit.", "it is write-only"), ("R", "Cleared on a read.", "a read clears"),
                 ("R/W1TC", "Write 1 to clear.", None), ("R/W", "Write 1 to set, write 0 to clear.", None),
                 ("R", "It is cleared by writing 1 to ICLR.", None), ("R/W", "Write 1. Clear the FIFO first.", None)]
        self.chip(A=module(register("R", 0, *(field(f"F{n}", n, access=word, description=text) for n, (word, text, _) in enumerate(cases)))))
        self.list("--all-notes")
        self.assertEqual([(name, cause.split(",")[0]) for name, cause in self.warnings],
                         [(f"A.R.F{n}", f"its description says that {claim}") for n, (_, _, claim) in enumerate(cases) if claim])

    def test_a_side_file_settles_them(self):
        self.chip(A=module(register("R", 0, field("F", 0, description="Write 1 to clear.")), register("S", 4, field("F", 0, access="R", description="Cleared on read."))))
        self.list("--strict", *self.side_file('<peripheral name="A"><amend registers="R" modifiedWriteValues="oneToClear"/>'
                                              '<amend registers="S"><amend fields="F" readAction="clear"/></amend></peripheral>'))


if __name__ == "__main__":
    unittest.main()
