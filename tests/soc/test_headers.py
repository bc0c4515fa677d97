"""The C headers, in C99 without system headers and in assembly files."""

import re
import sys
import tempfile
import unittest
from pathlib import Path

from support.disassembly import accesses, disassemble
from support.toolchains import BARE_METAL, INCLUDE, STRICT, attempt, run

GENERATOR, CORPUS = sys.argv.pop(1), Path(sys.argv.pop(1))
SAMPLES = Path(__file__).parents[1] / "generated_cpp"
C99 = ("-xc", "-std=c99", *STRICT)
ASSEMBLY = ("-xassembler-with-cpp",)
AM62L = "#include <pmu/am62l.h>\n"

DRIVER = """
#if AM62L_PMU_FILTER_BITS(AM62L_EVERYWHERE) != 0x08000000
#error
#endif
#define REFILLS 2
void driver(void) {
  AM62L_PMU_CONFIGURE(REFILLS, AM62L_EVENT_L1D_CACHE_REFILL, AM62L_NON_SECURE_EL0);
  AM62L_PMU_CONFIGURE_CYCLES(AM62L_SECURE_EL0 | AM62L_SECURE_EL1 | AM62L_EL3);
  AM62L_PMU_PRELOAD(2, 0);
  am62l_pmu_start(AM62L_PMU_COUNTER(2) | AM62L_PMU_CYCLE_COUNTER);
  am62l_pmu_stop(AM62L_PMU_COUNTER(2));
  (void)AM62L_PMU_READ_COUNTER(5);
  (void)am62l_pmu_read_cycles();
  (void)am62l_pmu_acknowledge(AM62L_PMU_COUNTER(2) | AM62L_PMU_COUNTER(5));
}
"""
ISB = ("isb", None, None)
DRIVER_ACCESSES = [
    ("msr", "pmevtyper2_el0", 0xD0000003),
    ("msr", "pmccfiltr_el0", 0x30000000),
    ("msr", "pmevcntr2_el0", 0),
    *(ISB, ("mrs", "pmcr_el0", None), ("msr", "pmcr_el0", 0x61)),
    *(("msr", "pmcntenset_el0", 0x80000004), ISB),
    *(ISB, ("msr", "pmcntenclr_el0", 4), ISB),
    ("mrs", "pmevcntr5_el0", None),
    ("mrs", "pmccntr_el0", None),
    ("mrs", "pmovsclr_el0", None),
    ("msr", "pmovsclr_el0", 0x20),
    ISB,
]


class Headers(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)
        self.object = self.folder / "code.o"

    def command(self, compiler, language):
        program, *flags = BARE_METAL[compiler]
        target = [flag for flag in flags if flag.startswith("--target")]
        paths = ("-nostdinc", f"-I{INCLUDE}", f"-I{self.folder}")
        return program, *target, *paths, "-O2", "-c", *language, "-", "-o", self.object

    def generate(self, svd):
        run(GENERATOR, "header", svd, "-o", self.folder, "--namespace", "chip", "--language", "c")

    def require(self, conditions, compilers=tuple(BARE_METAL)):
        in_c = "".join(f"typedef char holds{n}[({c}) ? 1 : -1];\n" for n, c in enumerate(conditions))
        in_assembly = "".join(f".ifeq {condition}\n.err\n.endif\n" for condition in conditions)
        for compiler in compilers:
            run(*self.command(compiler, C99), source=f'#include "chip.h"\n{in_c}')
            run(*self.command(compiler, ASSEMBLY), source=f'#include "chip.h"\n{in_assembly}')

    def test_a_driver_makes_the_accesses_that_it_names(self):
        for compiler in BARE_METAL:
            run(*self.command(compiler, C99), source=AM62L + DRIVER)
            self.assertEqual(accesses(disassemble(self.object)["driver"], reads=0x20), DRIVER_ACCESSES)

    def test_assembly_uses_the_filter_and_the_register_names(self):
        source = "f: mov x0, #AM62L_PMU_FILTER(AM62L_NON_SECURE_EL0)\nmsr AM62L_PMU0_PMCCFILTR_EL0_SYSREG, x0\n"
        for compiler in BARE_METAL:
            run(*self.command(compiler, ASSEMBLY), source=AM62L + source)
            self.assertEqual(accesses(disassemble(self.object)["f"]), [("msr", "pmccfiltr_el0", 0xD0000000)])

    def test_a_wrong_filter_does_not_compile(self):
        source = AM62L + "const unsigned long bits = AM62L_PMU_FILTER({});\n"
        for compiler in BARE_METAL:
            run(*self.command(compiler, C99), source=source.format("AM62L_EL3"))
            for contexts, cause in (("0", "the_filter_would_count_nowhere"), ("0xD0000000", "this_is_not_a_set_of_contexts")):
                errors = attempt(*self.command(compiler, C99), source=source.format(contexts)).stderr
                self.assertRegex(errors, f"error: .*{cause}")

    def test_a_wrong_event_does_not_compile(self):
        source = AM62L + "void f(void) {{ AM62L_PMU_CONFIGURE({}, AM62L_EL3); }}\n"
        for compiler in BARE_METAL:
            run(*self.command(compiler, C99), source=source.format("3, AM62L_EVENT_CHAIN"))
            for wrong, cause in (("3, 0x411", "the_event_does_not_fit"), ("2, AM62L_EVENT_CHAIN", "chain_needs_an_odd_counter")):
                self.assertRegex(attempt(*self.command(compiler, C99), source=source.format(wrong)).stderr, f"error: .*{cause}")

    def test_the_shipped_header_has_only_what_the_am62l_has(self):
        text = (INCLUDE / "pmu/generated/am62l/pmu0.h").read_text(encoding="utf-8")
        self.assertEqual(re.findall(r"PMEVTYPER_EL0_SYSREG_(\d+)", text), list("012345"))
        self.assertIn("_NSH_MASK", text)
        self.assertNotIn("_RLU_MASK", text)

    def test_the_constants_are_those_of_the_description(self):
        self.generate(SAMPLES / "chip.svd")
        self.require([
            "CHIP_TIMER_CONTROL_DIVIDER_MASK == 0xF00",
            "CHIP_TIMER_CONTROL_DIVIDER_SHIFT == 8",
            "CHIP_TIMER_CONTROL_CLOCK_FAST == 4",
            "CHIP_TIMER_CONTROL_CLOCK_FAST_DONT_CARE == 2",
            "CHIP_TIMER_CONTROL_CLOCK_SLOW_2 == 2",
            "CHIP_TIMER_STATUS_ADDRESS == 0x60000004",
            "CHIP_DMA_CH_SLOT_ADDR_OFFSET(3, 2, 1) == 0x100 + 3 * 0x40 + 0x20 + 0x10 + 8",
            "CHIP_DMA2_BANK_LEVEL_ADDRESS(CHIP_DMA_BANK_INDEX_B) == 0x104000102A",
            "CHIP_IRQ_DMA_DONE == 7",
        ])

    def test_awkward_names_and_text_stay_harmless(self):
        self.generate(SAMPLES / "awkward_names.svd")
        self.require(["CHIP_PMU_CTRL_CTRL_MASK == 1"])

    def test_vendors_files_give_the_addresses_that_list_gives(self):
        if not CORPUS.exists():
            self.skipTest(f"{CORPUS} is absent; see PMU_SHARED_DIR")
        for svd in sorted(CORPUS.glob("*.svd")):
            self.generate(svd)
            headers = "".join(path.read_text(encoding="utf-8") for path in self.folder.glob("chip/*.h"))
            defined = set(re.findall(r"#define (\w+_ADDRESS) ", headers))
            rows = (line.split("\t") for line in run(GENERATOR, "list", svd).splitlines())
            listed = {f"CHIP_{row[0]}_{row[1]}_ADDRESS".upper().replace(".", "_"): row[2] for row in rows}
            conditions = [f"{name} == {listed[name]}" for name in sorted(defined & set(listed))]
            self.assertGreater(len(conditions), 5, svd.name)
            self.require(conditions, ["gcc"])


if __name__ == "__main__":
    unittest.main(verbosity=2)
