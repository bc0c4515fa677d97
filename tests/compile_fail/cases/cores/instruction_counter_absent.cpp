// error: The instruction counter needs FEAT_PMUv3_ICNTR, which the core lacks.
#include <pmu/cores.hpp>

using namespace pmu;

inline constexpr unit plain{pmuv3, sysreg(el3)};
inline constexpr unit later{pmuv3.with(feature::icntr, feature::ss, feature::th2, feature::hpmn0),
                            sysreg(el3)};

void attempt() {
#ifdef MISUSE
  plain.enable(instruction_counter);
#else
  later.enable(instruction_counter);
#endif
}
