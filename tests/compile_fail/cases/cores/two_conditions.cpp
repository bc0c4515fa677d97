// error: A counter has only one condition.
#include <pmu/cores.hpp>

using namespace pmu;

inline constexpr unit later{pmuv3.with(feature::icntr, feature::ss, feature::th2, feature::hpmn0),
                            sysreg(el3)};

void attempt() {
#ifdef MISUSE
  later.configure(counter<1>, cycles_where(events_where(event::inst_retired > 1_c) < 4_c), el0);
#else
  later.configure(counter<1>, cycles_where(event::inst_retired < 4_c), el0);
#endif
}
