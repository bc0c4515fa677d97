"""Shows that the runner rejects each kind of bad case."""

import tempfile
import unittest
from pathlib import Path

from compile_twins import faults_in_twins
from run_case import fault_in_case
from support.toolchains import BARE_METAL

REFUSAL = 'static_assert(false, "No.");'


class RunCase(unittest.TestCase):
    def expect(self, fault: str, misuse: str, label: str = "// error: No.") -> None:
        with tempfile.TemporaryDirectory() as folder:
            case = Path(folder, "case.cpp")
            case.write_text(f"{label}\n#ifdef MISUSE\n{misuse}\n#endif\n")
            for name, compiler in BARE_METAL.items():
                with self.subTest(name):
                    self.assertIn(fault, fault_in_case(case, compiler) or "no fault")

    def test_good_case(self) -> None:
        self.expect("no fault", REFUSAL)

    def test_missing_sentence(self) -> None:
        self.expect("exactly one line", REFUSAL, label="")

    def test_accepted_misuse(self) -> None:
        self.expect("the misuse compiles", "")

    def test_sentence_only_in_quoted_source(self) -> None:
        self.expect("first error", 'static_assert(false, "Other."); // error: No.')

    def test_sentence_in_second_error(self) -> None:
        self.expect("first error", f"int x = y;\n{REFUSAL}")

    def test_second_assertion(self) -> None:
        self.expect("another static assertion", f'{REFUSAL}\nstatic_assert(false, "Nor this.");')

    def test_long_diagnostics(self) -> None:
        self.expect("the limit is 20", REFUSAL + "".join(f"\nint x{n} = y;" for n in range(10)))

    def test_one_twin_of_several_has_a_warning(self) -> None:
        with tempfile.TemporaryDirectory() as folder:
            cases = [Path(folder, name) for name in ("first.cpp", "second.cpp", "third.cpp")]
            for case in cases:
                case.write_text("void f() {}\n")
            self.assertEqual(faults_in_twins(cases), [])
            cases[1].write_text("void f() { int unused; }\n")
            self.assertRegex(faults_in_twins(cases)[0], r"second\.cpp.*unused")


if __name__ == "__main__":
    unittest.main()
