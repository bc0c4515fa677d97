"""What the headers for C compile to, and which set-ups they refuse."""

import re
import tempfile
import unittest
from pathlib import Path

from support.disassembly import disassemble
from support.toolchains import ARM32, BARE_METAL, CLANG, OBJDUMP, STRICT, attempt, run

HERE = Path(__file__).parent
EVERY_CALL = HERE / "every_call.c"
CORTEX_M = [*ARM32["gcc"], "-mcpu=cortex-m3", "-mthumb"]
CONFIGURED = "#define configMAX_PRIORITIES 1\n"
FREERTOS = "#include <pmu/freertos.h>\n"


def as_c(compiler: list[str]) -> list[str]:
    only_cpp = ("-std=", "-fno-rtti", "-fno-threadsafe-statics")
    return [*(word for word in compiler if not word.startswith(only_cpp)), "-xc", "-std=c99"]


class Headers(unittest.TestCase):
    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.output = Path(folder.name) / "output.o"

    def needed_names(self) -> set[str]:
        return set(re.findall(r"\*UND\*\s+\w+ (\w+)", run(OBJDUMP, "-t", self.output)))

    def test_every_call_is_clean_as_c_and_as_cpp(self) -> None:
        for compiler in BARE_METAL.values():
            for language in (as_c(compiler), [*compiler, "-xc++"]):
                for switch in ("-UPMU_DISABLE_REGIONS", "-DPMU_DISABLE_REGIONS"):
                    run(*language, *STRICT, "-Wundef", switch, "-DWITH_FIGURES", "-c", EVERY_CALL, "-o", self.output)
                    needs_profiler = any(name.startswith("pmu_") for name in self.needed_names())
                    self.assertEqual(needs_profiler, switch.startswith("-U"), language)

    def test_disabled_regions_leave_no_code_and_no_data(self) -> None:
        for name, compiler in BARE_METAL.items():
            for level in ("-O0", "-Os"):
                with self.subTest(compiler=name, level=level):
                    run(*as_c(compiler), *STRICT, level, "-DPMU_DISABLE_REGIONS", "-c", EVERY_CALL, "-o", self.output)
                    functions = {function: [one.mnemonic for one in body]
                                 for function, body in disassemble(self.output).items()}
                    self.assertEqual(functions["with_calls"], functions["without_calls"])
                    sizes = re.findall(r"\.(?:data|bss|rodata)\S*\s+(\w+)", run(OBJDUMP, "-h", self.output))
                    self.assertEqual(sum(int(size, 16) for size in sizes), 0)

    def test_disabled_regions_give_the_answers_of_cpp(self) -> None:
        source = """#include <pmu/base/status.hpp>
                    #include <pmu/profiler.h>
                    #include <pmu/reading/reading.hpp>
                    static_assert(pmu_outcome() == static_cast<int>(pmu::status::regions_disabled));
                    static_assert(pmu_read(nullptr, PMU_SELF, 0).caveats ==
                                  static_cast<unsigned>(pmu::caveat::not_measured));"""
        run(*CLANG["bare_metal"], "-DPMU_DISABLE_REGIONS", "-fsyntax-only", "-xc++", "-", source=source)

    def test_the_macros_are_clean_when_regions_are_disabled(self) -> None:
        source = """#include <pmu/profiler.hpp>
                    #include <pmu/sampler.hpp>
                    static constexpr pmu::unit cpu{pmu::cortex_a53, pmu::sysreg(pmu::el1)};
                    static pmu::profiler profile{cpu, pmu::plan(pmu::cortex_a53, pmu::everywhere, pmu::metric::ipc)};
                    static pmu::sampler samples{pmu::counter<5>, pmu::constant<4>};
                    PMU_DEFINE_C_PROFILER(profile);
                    PMU_DEFINE_C_SAMPLER(samples, cpu);"""
        run(*CLANG["bare_metal"], *STRICT, "-DPMU_DISABLE_REGIONS", "-c", "-xc++", "-", "-o", self.output, source=source)
        self.assertEqual(disassemble(self.output), {})

    def test_only_unoptimized_callers_are_marked(self) -> None:
        levels = {"gcc": {"-O0": True, "-Og": True, "-O1": False}, "clang": {"-O0": True, "-O1": False}}
        for name, compiler in BARE_METAL.items():
            for level, is_marked in levels[name].items():
                run(*as_c(compiler), level, "-c", EVERY_CALL, "-o", self.output)
                self.assertEqual("pmu_detail_leave_uncalibrated" in self.needed_names(), is_marked, (name, level))

    def test_a_report_needs_only_its_own_format(self) -> None:
        run(*as_c(CORTEX_M), "-Os", "-c", "-", "-o", self.output,
            source="#include <pmu/profiler.h>\nvoid put(char);\nvoid f(void) { pmu_report(put, PMU_CSV); }")
        self.assertEqual(self.needed_names(), {"put", "pmu_detail_report_csv"})

    def test_files_must_agree_on_the_most_counts(self) -> None:
        source = '#include <pmu/profiler.h>\nPMU_REGION(never_entered, "here");'
        for counts, links in ((1, True), (2, False)):
            run(*as_c(CORTEX_M), f"-DPMU_MOST_COUNTS={counts}", "-c", "-", "-o", self.output, source=source)
            # The profiler's own object is one of the image c_hooks.
            result = attempt(*CORTEX_M, "-nostdlib", "-Wl,--gc-sections,-e,never_entered", self.output,
                             "c_hooks-gcc.profiler.o", "-o", self.output.with_suffix(".elf"))
            self.assertEqual(result.returncode == 0, links, result.stderr)
            self.assertEqual("PMU_MOST_COUNTS_2" in result.stderr, not links)

    def test_assembly_can_include_the_configuration(self) -> None:
        for compiler in (CORTEX_M, *BARE_METAL.values()):
            run(*as_c(compiler)[:-2], "-xassembler-with-cpp", "-c", "-", "-o", self.output,
                source=f"{CONFIGURED}{FREERTOS}nop\n")

    def test_what_freertos_cannot_have_is_refused(self) -> None:
        use_stack = "void f(void) { pmu_freertos_stack(); }\n"
        cases = [  # What the error says, the source that draws it, and its twin.
            ("at the end of FreeRTOSConfig.h", FREERTOS + CONFIGURED, CONFIGURED + FREERTOS),
            *((sentence, f"{CONFIGURED}#define {wrong}\n{FREERTOS}{rest}", f"{CONFIGURED}#define {right}\n{FREERTOS}{rest}")
              for sentence, wrong, right, rest in (
                  ("profiles one core", "configNUMBER_OF_CORES 2", "configNUMBER_OF_CORES 1", ""),
                  ("traceTASK_SWITCHED_IN for itself", "traceTASK_CREATE(t)", "traceTASK_SWITCHED_OUT()", ""),
                  ("hooks of the tick", "traceISR_EXIT()", "traceQUEUE_SEND(q)", ""),
                  ("stack is known only if", "configRECORD_STACK_HIGH_ADDRESS 0", "configRECORD_STACK_HIGH_ADDRESS 1", use_stack),
              )),
        ]
        command = [*as_c(CORTEX_M), *STRICT, "-fsyntax-only", "-"]
        for sentence, misuse, twin in cases:
            errors = re.findall(r"error: (.*)", attempt(*command, source=misuse).stderr)
            self.assertEqual([sentence in error for error in errors], [True], errors)
            run(*command, source=twin)


if __name__ == "__main__":
    unittest.main()
