"""The lower layers compile with no standard header but <cstdint> and <cstddef>."""

import tempfile
from pathlib import Path

from support.toolchains import BARE_METAL, STRICT, run

STAND_INS = {
    "cstdint": "#include <stdint.h>\nnamespace std { using ::uint8_t; using ::uint16_t; using ::uint32_t;"
    " using ::uint64_t; using ::int8_t; using ::int16_t; using ::int32_t; using ::int64_t; using ::uintptr_t; }\n",
    "cstddef": "#include <stddef.h>\nnamespace std { using ::size_t; }\n",
}
HEADERS = "am62l cores access external probe chain total save diagnose aarch64".split()
USE = """#include <gic_pmu/gic_pmu.hpp>
using namespace pmu::literals;
pmu::status set_up(unsigned index) {
  constexpr pmu::unit cpu{pmu::cortex_a53, pmu::sysreg(pmu::el1)};
  constexpr gic_pmu::unit gic{pmu::mmio(0x10000_c)};
  cpu.reset_all();
  cpu.modify(pmu::regs::pmcr_el0.dp(pmu::truncated(index)));
  static_cast<void>(gic.configure(gic_pmu::counter<0>, gic_pmu::irs_event<0>));
  return cpu.configure(pmu::counter_at(index), pmu::event::br_pred, pmu::el0);
}
"""

with tempfile.TemporaryDirectory() as folder:
    for name, text in STAND_INS.items():
        Path(folder, name).write_text(text)
    for compiler in BARE_METAL.values():
        command = [*compiler, *STRICT, "-nostdinc++", "-isystem", folder, "-fsyntax-only"]
        run(*command, "-xc++", "-", source="".join(f"#include <pmu/{name}.hpp>\n" for name in HEADERS) + USE)
