// error: This combination of TE, TC and TLC is reserved.
#include <pmu/cores.hpp>

using namespace pmu;

inline constexpr unit later{pmuv3.with(feature::icntr, feature::ss, feature::th2, feature::hpmn0),
                            sysreg(el3)};

void attempt() {
#ifdef MISUSE
  later.write(regs::pmevtyper_el0<1>.tlc(3_c));
#else
  later.write(regs::pmevtyper_el0<1>.tlc(2_c));
#endif
}
