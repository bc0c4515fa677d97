"""Each stack that pmu-samples shows for calls.cpp is right or marked, at every instruction."""

import re
import sys
import unittest

from support.toolchains import INCLUDE, OBJDUMP, attempt, run

PROGRAM, *IMAGES = sys.argv[1:]

# Read from calls.cpp.
WHOLE = {"outer", "outer;leaf", "outer;middle", "outer;middle;leaf", "outer;pointed_middle"}
CUT_SHORT = {"outer;foreign", "foreign;middle", "foreign;middle;leaf"}
UNSURE = {"outer;[unknown];pointed_leaf"}
FUNCTIONS = "leaf,middle,pointed_leaf,pointed_middle,foreign"


class Backtraces(unittest.TestCase):
    def test_every_instruction(self):
        for image in IMAGES:
            with self.subTest(image):
                log = run(INCLUDE.parent / "examples/arm32/run", "cortex-a15", image)
                done = attempt(PROGRAM, "--folded", image, source=log)
                stacks = re.findall(r"^(.*(?:outer|middle|leaf|foreign)) \d+$", done.stdout, re.MULTILINE)
                rooted = {stack.partition("root;")[2] for stack in stacks if "root;" in stack}
                self.assertEqual(rooted, WHOLE | UNSURE)
                self.assertEqual({stack for stack in stacks if "root;" not in stack},
                                 {f"[cut short];{stack}" for stack in CUT_SHORT})
                self.assertIn("cut short between A32 and T32", done.stderr)
                self.assertIn("whose caller is unknown", done.stderr)
                self.assertNotRegex(done.stderr, "unchecked|patched")

                code = run(OBJDUMP, f"--disassemble-symbols={FUNCTIONS}", image)
                instructions = set(re.findall(r"^ *([0-9a-f]+): ", code, re.MULTILINE))
                self.assertGreater(len(instructions), 15)
                self.assertLessEqual(instructions, set(re.findall(r"@pmu \w+ \w+ (\w+)", log)))


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
