"""scripts/run builds and runs a program on each machine. The tutorial's test covers the Cortex-A53."""

import tempfile
import unittest
from pathlib import Path

from support.toolchains import INCLUDE, attempt

ROOT = INCLUDE.parent
ON_32_BITS = '#include "arm32/arm32.hpp"\nint arm32::main() { virt::print("here"); return 0; }\n'


class Run(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory(suffix=" with a space")
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)

    def ask(self, *arguments, **files):
        for name, text in files.items():
            (self.folder / name.replace("_", ".")).write_text(text)
        return attempt("env", "-C", self.folder, ROOT / "scripts/run", *arguments)

    def test_c_and_cpp_on_a_cortex_m3_with_an_option_and_a_status(self):
        result = self.ask("--on", "cortex-m3", "first.c", "second.cpp", "-DSTATUS=7",
                          first_c='#include "mps2/mps2.h"\nint other(void);\nint run(void) { mps2_put(65); return other(); }\n',
                          second_cpp='extern "C" int other() { return STATUS; }\n')
        self.assertEqual((result.returncode, result.stdout), (7, "A"), result.stderr)
        self.assertTrue((self.folder / "first.elf").exists())

    def test_the_other_32_bit_cores(self):
        for core in ("cortex-r5", "cortex-a7", "cortex-a15"):
            result = self.ask("--on", core, "one.cpp", one_cpp=ON_32_BITS)
            self.assertEqual((result.returncode, result.stdout), (0, "here"), result.stderr)

    def test_the_host(self):
        self.assertEqual(self.ask("--on", "host", "one.cpp", one_cpp="int main() { return 5; }\n").returncode, 5)

    def test_a_failed_build_leaves_the_last_image(self):
        result = self.ask("--on", "host", "one.cpp", one_cpp="int lost();\nint main() { return lost(); }\n", one_elf="old")
        self.assertNotEqual(result.returncode, 0)
        self.assertEqual((self.folder / "one.elf").read_text(), "old")

    def test_mistakes_are_named(self):
        self.assertIn("There is no file 'absent.cpp'", self.ask("absent.cpp").stderr)
        self.assertIn("no machine with the core 'z80'", self.ask("--on", "z80", "one.cpp", one_cpp="").stderr)


if __name__ == "__main__":
    unittest.main()
