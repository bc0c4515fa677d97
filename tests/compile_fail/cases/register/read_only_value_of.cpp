// error: The field is read-only.
#include <pmu/am62l.hpp>

using namespace pmu::literals;
namespace regs = pmu::regs;

void attempt() {
#ifdef MISUSE
  static_cast<void>(pmu::value_of(regs::pmcr_el0.n(1_c)));
#else
  static_cast<void>(pmu::value_of(regs::pmcr_el0.e(1_c)));
#endif
}
