// error: This access needs a higher exception level than the one that the bus declares.
#include <pmu/am62l.hpp>

using namespace pmu::literals;
namespace regs = pmu::regs;

constexpr pmu::unit user{pmu::cortex_a53, pmu::sysreg(pmu::el0)};

void attempt() {
#ifdef MISUSE
  user.write(regs::pmuserenr_el0.en(1_c));
#else
  static_cast<void>(user.read(regs::pmuserenr_el0.en));
#endif
}
