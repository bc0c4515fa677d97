"""On every target, no memory access crosses a register access, and none of those writes back."""

import re
import unittest
from pathlib import Path

from support.toolchains import ARM32, BARE_METAL, HOST, STRICT, run

SOURCE = Path(__file__).with_name("ordering.cpp")
ARM32_TARGETS = (["-mcpu=cortex-m0"], ["-mcpu=cortex-m3"], ["-mcpu=cortex-a15", "-marm"])
ARM = [*BARE_METAL.values(), *([*command, *flags] for command in ARM32.values() for flags in ARM32_TARGETS)]


def functions(command):
    assembly = run(*command, *STRICT, "-O2", "-S", SOURCE, "-o", "-")
    return dict(re.findall(r"^_Z\d+(across_\w+(?=v:)|walk)\w*:(.*?)\.size", assembly, re.MULTILINE | re.DOTALL))


class Ordering(unittest.TestCase):
    def test_every_target(self):
        for command in (*ARM, *HOST.values()):
            with self.subTest(command=command):
                found = functions(command)
                walk = found.pop("walk")
                self.assertNotIn("buffer_changed", found.pop("across_nothing"))
                self.assertGreaterEqual(len(found), 4)
                self.assertEqual([name for name, body in found.items() if "buffer_changed" not in body], [])
                if command in ARM:
                    accesses = re.findall(r"^\s*(?:ld|st)[rm].*?\[(?!sp|pc)[^@/\n]*", walk, re.MULTILINE)
                    self.assertGreaterEqual(len(accesses), 8)
                    self.assertEqual([one for one in accesses if not one.rstrip().endswith("]")], [])


if __name__ == "__main__":
    unittest.main()
