"""A whole program is no larger and no slower than its twin in C."""

import unittest

from instructions import LEVELS
from programs import BOARD_HEADERS, costs
from support.toolchains import COMPILERS

# The manual says that the driver is up to 15% behind at the levels that are meant for debugging.
ALLOWANCE = {("blink", "-Og"): 1.15, ("blink", "-O1"): 1.15}


class WholePrograms(unittest.TestCase):
    def compare(self, name):
        for compiler in COMPILERS:
            for level in LEVELS:
                with self.subTest(compiler=compiler, level=level):
                    library, twin = costs(name, compiler, level)
                    allowance = ALLOWANCE.get((name, level), 1)
                    self.assertLessEqual(library.size, twin.size * allowance)
                    self.assertLessEqual(library.retired, twin.retired * allowance)
                    self.assertGreater(library.retired, 100)
            with self.subTest(compiler=compiler, level="-O0"):
                library, twin = costs(name, compiler, "-O0")
                self.assertLessEqual(library.size, 3 * twin.size)

    @unittest.skipUnless(BOARD_HEADERS.exists(), "the board's SVD is absent; see PMU_SHARED_DIR")
    def test_blink(self):
        self.compare("blink")

    def test_overflow(self):
        self.compare("overflow")


if __name__ == "__main__":
    unittest.main()
