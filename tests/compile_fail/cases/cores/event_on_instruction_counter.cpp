// error: The instruction counter always counts instructions, so it takes a filter and no event.
#include <pmu/cores.hpp>

using namespace pmu;

inline constexpr unit later{pmuv3.with(feature::icntr, feature::ss, feature::th2, feature::hpmn0),
                            sysreg(el3)};

void attempt() {
#ifdef MISUSE
  later.configure(instruction_counter, event::inst_retired, el0);
#else
  later.configure(instruction_counter, el0);
#endif
}
