"""An error about a field names the register and the field, though the line at fault does not."""

import re

from support.toolchains import BARE_METAL, attempt

START = """#include <pmu/am62l.hpp>
using namespace pmu;
constexpr unit cpu{cortex_a53, sysreg(el1)};
"""
MISUSES = {
    "n": ("constexpr auto it = regs::pmcr_el0.n(1_c);", "cpu.write(it);"),
    "dp": ("constexpr auto it = regs::pmcr_el0.dp;", "cpu.write(it(2_c));"),
    "p": ("constexpr auto it = regs::pmcr_el0.p;", "static_cast<void>(cpu.read(it));"),
    "lp": ("constexpr auto it = regs::pmcr_el0.lp(1_c);", "cpu.modify(it);"),
    "e": ("constexpr auto it = regs::pmcr_el0.e(1_c);", "cpu.write(it, it);"),
    "imp": ("constexpr auto it = regs::pmcr_el0.imp(1_c);", "static_cast<void>(value_of(it));"),
}

for name, compiler in BARE_METAL.items():
    for field, (definition, use) in MISUSES.items():
        source = f"{START}{definition}\nvoid attempt() {{ {use} }}\n"
        printed = attempt(*compiler, "-fsyntax-only", "-xc++", "-", source=source).stderr
        first = [line for line in printed.splitlines() if "included from" not in line and "  from " not in line][:7]
        assert re.search(rf"Pmcr_el0_t<(void)?>::Layout::Field::{field}\b", "".join(first)), f"{name}, {field}:\n{printed}"
