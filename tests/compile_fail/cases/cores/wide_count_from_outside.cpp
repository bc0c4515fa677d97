// error: The memory-mapped view is described only for 32-bit event counters and the cycle counter,
// so use the system registers.
#include <pmu/cores.hpp>

using namespace pmu;

inline constexpr unit outside{pmuv3.with(feature::icntr), mmio(0x1000_c)};

void attempt() {
#ifdef MISUSE
  static_cast<void>(outside.read(counter<0>));
#else
  static_cast<void>(outside.read(cycle_counter));
#endif
}
