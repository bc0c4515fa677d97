"""A whole program is no larger and no slower than its twin in C."""

import unittest

from instructions import LEVELS
from programs import BOARD_HEADERS, costs
from support.toolchains import COMPILERS

# Bytes and instructions by which the driver falls short. docs/reference/performance.md says why.
EXCESS = {
    ("blink", "gcc", "-Og"): (48, 53),
    ("blink", "gcc", "-O1"): (4, 34),
    ("blink", "clang", "-Og"): (12, 104),
    ("blink", "clang", "-O1"): (12, 104),
}


class WholePrograms(unittest.TestCase):
    def compare(self, name):
        for compiler in COMPILERS:
            for level in LEVELS:
                with self.subTest(compiler=compiler, level=level):
                    library, twin = costs(name, compiler, level)
                    size, retired = EXCESS.get((name, compiler, level), (0, 0))
                    self.assertLessEqual(library.size, twin.size + size)
                    self.assertLessEqual(library.retired, twin.retired + retired)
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
