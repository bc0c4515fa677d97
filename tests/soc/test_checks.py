"""What <pmu/am62l.h> refuses and accepts, as C and as C++, already under -fsyntax-only."""

import os
import re
import unittest

from support.toolchains import BARE_METAL, INCLUDE, STRICT, attempt, run

LANGUAGES = {"c": ("-xc", "-std=c99"), "c++": ("-xc++", "-std=c++17")}

# What TF-A asks for at its highest level, W=3, and the kernel at W=1.
WARNINGS = """-Wunused -Wdisabled-optimization -Wvla -Wredundant-decls -Wold-style-definition
    -Wmissing-prototypes -Wmissing-declarations -Wmissing-format-attribute -Wundef -Wbad-function-cast
    -Waggregate-return -Wnested-externs -Wcast-align -Wcast-qual -Wpacked -Wpointer-arith
    -Wswitch-default -Wstrict-prototypes -Wdeclaration-after-statement -Wimplicit-fallthrough
    -Wframe-larger-than=1024 -Wunused-const-variable""".split()
OWN_WARNINGS = {
    "gcc": ("-Wlogical-op", "-Wshift-overflow=2", "-Wmaybe-uninitialized"),
    "clang": ("-Wshift-overflow", "-Wshift-sign-overflow"),
}

NOWHERE = ("the_filter_would_count_nowhere", "The filter is empty")
NOT_CONTEXTS = ("this_is_not_a_set_of_contexts", "This is not a set of contexts")
SWAPPED = ("the_event_comes_before_the_contexts", "The event comes before the contexts")
TOO_WIDE = ("the_event_does_not_fit", "has at most 10 bits")
CHAIN = ("chain_needs_an_odd_counter", "CHAIN counts only on an odd counter")
NO_COUNTER = ("the_core_has_no_such_counter", "only the event counters 0 to 5")
NOT_NAMED = ("name_the_counters_that_are_yours", "Name your own counters")

# A statement, what makes it right, what makes it wrong, and the message in C and in C++.
CASES = [
    ("n = AM62L_PMU_FILTER({})", "AM62L_EL3", "0", NOWHERE),
    ("n = AM62L_PMU_FILTER({})", "AM62L_EL3", "0xD0000000", NOT_CONTEXTS),
    ("AM62L_PMU_CONFIGURE_CYCLES(AM62L_EL3 {} AM62L_SECURE_EL0)", "|", "&", NOWHERE),
    ("AM62L_PMU_CONFIGURE(0, {})", "AM62L_EVENT_INST_RETIRED, AM62L_EL3", "AM62L_EL3, AM62L_EVENT_INST_RETIRED", SWAPPED),
    ("AM62L_PMU_CONFIGURE(0, {})", "3, AM62L_EL3 | AM62L_SECURE_EL0", "AM62L_EL3 | AM62L_SECURE_EL0, 3", SWAPPED),
    ("AM62L_PMU_CONFIGURE(3, {}, AM62L_EL3)", "0x3FF", "0x411", TOO_WIDE),
    ("AM62L_PMU_CONFIGURE({}, AM62L_EVENT_CHAIN, AM62L_EL3)", "3", "2", CHAIN),
    ("AM62L_PMU_CONFIGURE({}, 8, AM62L_EL3)", "5", "6", NO_COUNTER),
    ("AM62L_PMU_PRELOAD({}, 0)", "5", "6", NO_COUNTER),
    ("n = AM62L_PMU_READ_COUNTER({})", "5", "6", NO_COUNTER),
    ("am62l_pmu_start(AM62L_PMU_COUNTER(0) | AM62L_PMU_COUNTER({}))", "5", "6", NO_COUNTER),
    ("am62l_pmu_stop({})", "~0U", "AM62L_PMU_COUNTER(30)", NO_COUNTER),
    ("am62l_pmu_reset({})", "0x3F", "0x7F", NO_COUNTER),
    ("am62l_pmu_enable_interrupts({})", "AM62L_PMU_ALL_COUNTERS", "0x40", NO_COUNTER),
    ("am62l_pmu_save(&saved, {})", "AM62L_PMU_CYCLE_COUNTER", "0x40", NO_COUNTER),
    ("n = am62l_pmu_configure({}, any, any)", "5", "6", NO_COUNTER),
    ("n = am62l_pmu_configure(any, {})", "any, AM62L_EL3", "AM62L_EL3, any", SWAPPED),
    ("n = am62l_pmu_configure(any, {}, any)", "0xC0", "-1", TOO_WIDE),
    ("n = am62l_pmu_configure(any, any, {})", "AM62L_EL3", "0", NOWHERE),
    ("n = am62l_pmu_read_counter({}, &n)", "0", "-1", NO_COUNTER),
    ("n = am62l_pmu_total_start(&total, {})", "5", "31", NO_COUNTER),
    ("n = am62l_pmu_total_start(&total, 1, {})", "any, AM62L_EL3", "AM62L_EL3, any", SWAPPED),
    ("n = am62l_pmu_acknowledge({})", "AM62L_PMU_COUNTER(5)", "", NOT_NAMED),
]

RUN_TIME = [
    "AM62L_PMU_CONFIGURE(1, any, any)",
    "AM62L_PMU_CONFIGURE(1, (long long)any, any ? AM62L_EL3 : AM62L_SECURE_EL0)",
    "AM62L_PMU_CONFIGURE_CYCLES(n)",
    "AM62L_PMU_PRELOAD(1, AM62L_PMU_OVERFLOW_AFTER(any))",
    "am62l_pmu_start(AM62L_PMU_COUNTER(any))",
    "am62l_pmu_start(any++)",
    "am62l_pmu_stop((unsigned)AM62L_PMU_READ(AM62L_PMU0_PMCNTENSET_EL0_SYSREG))",
    "am62l_pmu_clear_overflows(am62l_pmu_overflows())",
    "am62l_pmu_restore(&saved)",
    "n = am62l_pmu_preload(any, n)",
    "n = am62l_pmu_total_read(&total)",
]

PROGRAM = """#include <pmu/am62l.h>
#if AM62L_PMU_FILTER_BITS(AM62L_NON_SECURE_EL0) != 0xD0000000 || AM62L_PMU_COUNTER(2) != 4
#error
#endif
static const unsigned long long filter = AM62L_PMU_FILTER(AM62L_EL3);
static void (*const start)(unsigned) = am62l_pmu_start;
static struct am62l_pmu_saved saved;
static struct am62l_pmu_total total;
unsigned long long f(unsigned any);
unsigned long long f(unsigned any) {{
  unsigned long long n = filter;
  start(any);
  {};
  return n;
}}
"""


def command(compiler, language, *flags):
    program, *others = BARE_METAL[compiler]
    target = [flag for flag in others if flag.startswith("--target")]
    return program, *target, "-nostdinc", f"-I{INCLUDE}", *LANGUAGES[language], *flags, "-"


class Checks(unittest.TestCase):
    def test_wrong_constants_do_not_compile(self):
        for statement, _, wrong, messages in CASES:
            source = PROGRAM.format(statement.format(wrong))
            for compiler in BARE_METAL:
                for language, message in zip(LANGUAGES, messages):
                    with self.subTest(statement.format(wrong), compiler=compiler, language=language):
                        result = attempt(*command(compiler, language, "-fsyntax-only"), source=source)
                        self.assertRegex(result.stderr, f"error: .*{re.escape(message)}")

    def test_their_twins_and_run_time_values_compile_without_a_warning(self):
        source = PROGRAM.format(";\n".join([statement.format(right) for statement, right, *_ in CASES] + RUN_TIME))
        for compiler in BARE_METAL:
            for level in ("-O0", "-Os"):
                flags = (*STRICT, *OWN_WARNINGS[compiler], level, "-mgeneral-regs-only", "-c", "-o", os.devnull)
                run(*command(compiler, "c++", *flags), source=source)
                for standard in ("-std=c99", "-std=gnu11"):
                    run(*command(compiler, "c", *flags, *WARNINGS, standard), source=source)


if __name__ == "__main__":
    unittest.main(verbosity=2)
