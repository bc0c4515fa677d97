// error: This combination of TE, TC and TLC is reserved.
#include <pmu/cores.hpp>

using namespace pmu;

inline constexpr unit later{pmuv3.with(feature::icntr, feature::ss, feature::th2, feature::hpmn0),
                            sysreg(el3)};

void attempt() {
#ifdef MISUSE
  later.write(regs::pmevtyper_el0<1>.te(1_c), regs::pmevtyper_el0<1>.tc(4_c));
#else
  later.write(regs::pmevtyper_el0<1>.te(1_c), regs::pmevtyper_el0<1>.tc(5_c));
#endif
}
