// error: The condition always holds, so it never changes.
#include <pmu/cores.hpp>

using namespace pmu;

inline constexpr unit later{pmuv3.with(feature::icntr, feature::ss, feature::th2, feature::hpmn0),
                            sysreg(el3)};

void attempt() {
#ifdef MISUSE
  later.configure(counter<1>, changes_of(event::inst_retired >= 0_c), el0);
#else
  later.configure(counter<1>, changes_of(event::inst_retired > 0_c), el0);
#endif
}
