// error: Only an odd counter, named at compile time, can use the one below it.
#include <pmu/cores.hpp>

using namespace pmu;

inline constexpr unit later{pmuv3.with(feature::icntr, feature::ss, feature::th2, feature::hpmn0),
                            sysreg(el3)};

void attempt() {
#ifdef MISUSE
  later.configure(counter<2>, neighbour_where(event::inst_retired > 1_c), el0);
#else
  later.configure(counter<3>, neighbour_where(event::inst_retired > 1_c), el0);
#endif
}
