// error: MDCR_EL2.HPMN cannot be more than the core's number of event counters.
#include <pmu/access.hpp>
#include <pmu/cores.hpp>

using namespace pmu;

inline constexpr unit plain{pmuv3, sysreg(el3)};

void attempt() {
#ifdef MISUSE
  split_counters(plain, 7_c);
#else
  split_counters(plain, 6_c);
#endif
}
