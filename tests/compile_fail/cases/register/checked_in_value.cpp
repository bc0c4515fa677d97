// error: Only write and modify can report on pmu::checked(x), so use pmu::truncated(x) here.
#include <pmu/am62l.hpp>

namespace regs = pmu::regs;

void attempt(unsigned n) {
#ifdef MISUSE
  static_cast<void>(pmu::value_of(regs::pmselr_el0.sel(pmu::checked(n))));
#else
  static_cast<void>(pmu::value_of(regs::pmselr_el0.sel(pmu::truncated(n))));
#endif
}
