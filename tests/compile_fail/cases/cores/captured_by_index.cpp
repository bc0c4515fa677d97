// error: This call needs its counters named at compile time.
#include <pmu/cores.hpp>

using namespace pmu;

inline constexpr unit later{pmuv3.with(feature::icntr, feature::ss, feature::th2, feature::hpmn0),
                            sysreg(el3)};

void attempt() {
#ifdef MISUSE
  static_cast<void>(read_captured(later, counter_at(1)));
#else
  static_cast<void>(read_captured(later, counter<1>));
#endif
}
