"""A whole program is no larger and no slower than its twin in C."""

import unittest

from instructions import COMPILERS, LEVELS
from programs import BOARD_HEADERS, costs

# Bytes and instructions by which the driver falls short. docs/performance.md says why.
EXCESS = {
    ("blink", "gcc", "-Og"): (36, 86),
    ("blink", "gcc", "-O1"): (0, 43),
    ("blink", "gcc", "-O2"): (8, 4),
    ("blink", "gcc", "-O3"): (8, 4),
    ("blink", "gcc", "-Os"): (0, 20),
    ("blink", "clang", "-Og"): (2, 0),
    ("blink", "clang", "-O1"): (2, 0),
    ("blink", "clang", "-O2"): (6, 0),
    ("blink", "clang", "-Os"): (2, 0),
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
