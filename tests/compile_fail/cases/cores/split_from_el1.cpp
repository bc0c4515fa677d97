// error: This access needs a higher exception level than the one that the bus declares.
#include <pmu/access.hpp>
#include <pmu/cores.hpp>

using namespace pmu;

inline constexpr unit plain{pmuv3, sysreg(el3)};
inline constexpr unit guest{pmuv3, sysreg(el1)};

void attempt() {
#ifdef MISUSE
  split_counters(guest, 4_c);
#else
  split_counters(plain, 4_c);
#endif
}
