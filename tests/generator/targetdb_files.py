"""A targetdb device file: its views, its instances, the paths of its modules, and the programs that take it."""

import os
import sys
import unittest

from common import ROOT
from support.toolchains import attempt, run
from targetdb_support import Case, device, element, field, instance, module, register

Case.generator, EXPLAIN, CMAKE = sys.argv.pop(1), sys.argv.pop(1), sys.argv.pop(1)


def uart(prefix="MEM_", reset="0x0", offset=4):
    return module(register(prefix + "DATA", 0, field("BYTE", 7, 0)), register(prefix + "CTRL", offset, field("ON", 0, reset=reset)),
                  register(prefix + "FAR", 0xFFC, field("ID", 3, 0, "R")))


class Views(Case):
    def setUp(self):
        super().setUp()
        self.put("Modules/U.xml", uart())
        self.main, self.local = [instance("U", 0x730030000)], [instance("U", 0x8000)]

    def test_equal_views_need_no_choice_and_size_is_ignored(self):
        self.put("devices/chip.xml", device(A0=self.main, A1=self.main, M4=[]))
        self.assertEqual(self.list(), [["U", "DATA", "0x730030000", "32", "BYTE", "0", "8", "read-write"],
                                       ["U", "CTRL", "0x730030004", "32", "ON", "0", "1", "read-write"],
                                       ["U", "FAR", "0x730030FFC", "32", "ID", "0", "4", "read-only"]])
        self.assertEqual(self.messages, "")

    def test_different_views_are_listed_and_chosen(self):
        self.put("devices/chip.xml", device(A0=self.main, A1=self.main, M4=[], PRU=self.local))
        choice = "so choose with --cpu: A0 or A1 (1 peripheral); PRU (1 peripheral)\n"
        self.assertIn("its CPUs see different peripherals, " + choice, self.refusal())
        self.assertIn("no peripherals for a CPU called M4, " + choice, self.refusal("--cpu", "M4"))
        self.assertEqual(self.list("--cpu", "PRU")[0][2], "0x8000")
        self.assertEqual(self.list("--cpu", "a1")[0][2], "0x730030000")
        explain = (EXPLAIN, "--svd", self.device, "0x8004", "0x1")
        self.assertRegex(run(*explain, "--cpu", "PRU"), r"(?s)U\.CTRL.*ON")
        self.assertIn(choice, attempt(*explain).stderr)

    def test_a_device_without_peripherals_and_a_cpu_for_an_svd_file(self):
        self.put("devices/chip.xml", device(M4=[]))
        self.assertIn("no CPU of the device has peripherals", self.refusal())
        self.device = ROOT / "examples/demo_chip/demo.svd"
        self.assertIn("--cpu is for a targetdb device file", self.refusal("--cpu", "A0"))

    def test_a_repeated_id_gains_its_base(self):
        self.put("devices/chip.xml", device(A0=[instance("U", 0x1000), instance("U", 0x2000)]))
        self.assertEqual({row[0] for row in self.list()}, {"U_1000", "U_2000"})

    def test_an_instance_without_a_base_costs_only_itself(self):
        self.put("devices/chip.xml", device(A0=[element("instance", id="V", href="../Modules/U.xml"), *self.local]))
        self.assertEqual(len(self.list()), 3)
        self.assertEqual(self.warnings, [("V", "it has no baseaddr, so it is left out")])


class Sharing(Case):
    def test_one_layout_is_one_type_whatever_its_file_and_prefix(self):
        self.chip(A=uart(), B=uart("OTHER_BUS_"), C=uart(offset=8), D=uart(reset="0x1"), EMPTY=module())
        self.assertIn("namespace b = a;", self.header("b").read_text())
        self.assertIn("struct Block", self.header("c").read_text())
        self.assertEqual([self.registers(name)["CTRL"].reset for name in "ad"], [0, 1])

    def test_one_layout_is_warned_of_once(self):
        odd = [module(register("R", 0, field("F", 0, access="N", reset=reset))) for reset in ("0x0", "0x0", "0x1")]
        self.chip(A=odd[0], B=odd[1], C=odd[2])
        self.list()
        self.assertEqual([name for name, _ in self.warnings], ["A.R.F"])

    def test_warnings_of_one_kind_are_counted(self):
        self.chip(A=module(register("R", 0, *(field(f"F{n}", n, access="N") for n in range(20)))))
        self.list()
        self.assertEqual(len(self.warnings), 4)
        self.assertIn("--all-notes shows 17 more", self.warnings[3][1])
        self.list("--all-notes")
        self.assertEqual(len(self.warnings), 20)
        self.assertIn("A.R.F0: error:", self.refusal("--strict"))

    def test_side_files_and_c_apply(self):
        self.chip(A=uart(), B=uart())
        self.header("a", "--language", "c", "--strict", *self.side_file('<peripheral name="A"><amend registers="CTRL" name="GO"/></peripheral>'))
        self.assertRegex((self.folder / "out/chip/a.h").read_text(), r"CHIP_A_GO_OFFSET +\D*0x0*4\b")


class Paths(Case):
    def name_module(self, href):
        self.put("devices/chip.xml", device(CPU=[instance("U", 0, href)]))

    def test_no_path_leads_out(self):
        outside = self.put("../targetdb2/U.xml", uart()).resolve()
        self.put("Modules/U.xml", uart())
        (self.folder / "targetdb/Modules/link.xml").symlink_to(outside)
        (self.folder / "targetdb/Modules/door").symlink_to(outside.parent)
        for href in ("../../targetdb2/U.xml", "..\\..\\targetdb2\\U.xml", "../../absent.xml", str(outside),
                     "../Modules/link.xml", "../Modules/door/U.xml", "../Modules/door/../targetdb2/U.xml"):
            self.name_module(href)
            self.assertIn(f"U: error: its module {href} lies outside the folder", self.refusal())
        self.name_module("../Modules/absent/../link.xml")
        self.assertIn("cannot read its module", self.refusal())

    def test_paths_and_links_that_stay_inside(self):
        inside = self.put("Modules/my U.xml", uart())
        (inside.parent / "link.xml").symlink_to(inside)
        (self.folder / "alias").symlink_to(self.folder / "targetdb")
        self.device = self.folder / "alias/devices/chip.xml"
        for href in ("../Modules/link.xml", "..\\Modules\\my U.xml", str(inside)):
            self.name_module(href)
            self.assertEqual(len(self.list()), 3)

    def test_a_device_file_outside_devices_reaches_only_its_own_folder(self):
        self.put("Modules/U.xml", uart())
        self.device = self.put("mine/chip.xml", device(CPU=[instance("U", 0)]))
        self.assertIn("lies outside the folder", self.refusal())

    def test_a_missing_module_is_named(self):
        self.name_module("../Modules/gone.xml")
        self.assertIn("U: error: cannot read its module ../Modules/gone.xml: No such file", self.refusal())
        os.mkfifo(self.folder / "targetdb/pipe.xml")
        self.name_module("../pipe.xml")
        self.assertIn("it is not a file", self.refusal())

    def test_a_module_is_parsed_as_safely_as_an_svd_file(self):
        secret = self.put("secret.txt", "secret")
        for text, cause in ((f'<!DOCTYPE module [<!ENTITY e SYSTEM "{secret}">]><module>&e;</module>', "it declares XML entities"),
                            (uart()[:-20], "not well-formed"), ("<device/>", "must be <module>"),
                            (module(register("R" * 257, 0)), "limit of 256 bytes"),
                            (module(register("R", 0, instances=10**9, instaddr=4)), "limit of 4000000 fields")):
            self.chip(U=text)
            self.assertIn(cause, self.refusal())

    def test_the_limit_on_size_holds_for_all_modules_together(self):
        self.chip(A=uart(), B=uart())
        os.truncate(self.folder / "targetdb/Modules/B.xml", 128 << 20)
        self.assertIn("together are larger than the limit of 128 MiB", self.refusal())


class CMake(Case):
    def test_a_changed_module_is_generated_again(self):
        href = "../Modules/my U.xml"
        self.put("devices/chip.xml", device(A0=[instance("U", 0, href)], PRU=[instance("U", 0x8000, href)]))
        self.put("CMakeLists.txt", f"""cmake_minimum_required(VERSION 3.21)
            project(firmware NONE)
            add_library(pmu::pmu INTERFACE IMPORTED)
            include("{ROOT}/cmake/PmuGenerate.cmake")
            pmu_generate_headers(chip SVD devices/chip.xml CPU PRU NAMESPACE chip)""")
        folder = self.folder / "my build"
        run(CMAKE, "-GNinja", "-S", self.folder / "targetdb", "-B", folder, f"-DPMU_GEN={self.generator}")
        build = (CMAKE, "--build", folder, "--target", "chip-generate")
        for offset in (4, 8):
            self.put("Modules/my U.xml", uart(offset=offset))
            self.assertIn("Generating", run(*build))
            self.assertRegex((folder / "chip-headers/chip/u.hpp").read_text(), rf"(?s), 0x00{offset}, .*<0x8000>")
            self.assertNotIn("Generating", run(*build))


if __name__ == "__main__":
    unittest.main()
