// error: Say what EL0 may do with pmu::el0_may, as in pmu::el0_may::read_cycles.
#include <pmu/access.hpp>
#include <pmu/cores.hpp>

using namespace pmu;

inline constexpr unit plain{pmuv3, sysreg(el3)};

void attempt() {
#ifdef MISUSE
  grant(plain, 0xC);
#else
  grant(plain, el0_may::read_cycles);
#endif
}
