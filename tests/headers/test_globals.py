"""A user's globals with everyday names draw no -Wshadow from the headers of the registers."""

import os

from support.toolchains import HOST, STRICT, run

NAMES = "base bits bus count cpu item limits lock name names one packed plan raw seed slot target"
SOURCE = f"""int {", ".join(NAMES.split())};
#include <gic_pmu/unit.hpp>
#include <pmu/am62l.hpp>
#include <pmu/bus/handle.hpp>
#include <pmu/cpu/diagnose.hpp>
#include <pmu/host/model.hpp>
pmu::host::model model{{pmu::cortex_a53, 1}};
pmu::unit core{{pmu::cortex_a53, pmu::mmio(pmu::am62l::core0_pmu)}};
bool any() {{
  pmu::with_lock(core, [] {{ return 0; }}).modify(pmu::regs::pmcr_el0.e(pmu::constant<1>));
  return core.overflows().bits() != 0 && !pmu::decode(pmu::cortex_a53, 0).contexts.empty();
}}
"""

run(*HOST["gcc"], *STRICT, "-c", "-xc++", "-", "-o", os.devnull, source=SOURCE)
