// error: This call takes one counter, not a set.
#include <pmu/am62l.hpp>

constexpr pmu::unit cpu{pmu::cortex_a53, pmu::sysreg(pmu::el1)};

void attempt() {
#ifdef MISUSE
  static_cast<void>(cpu.read(pmu::counter<0> | pmu::counter<1>));
#else
  static_cast<void>(cpu.read(pmu::counter<0>));
#endif
}
