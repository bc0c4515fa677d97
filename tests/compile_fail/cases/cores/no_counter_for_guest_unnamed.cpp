// error: MDCR_EL2.HPMN = 0 leaves the guest no counters, which needs FEAT_HPMN0.
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"  // That warning has its own case.
#include <pmu/cores.hpp>

using namespace pmu;

inline constexpr unit plain{pmuv3, sysreg(el3)};

void attempt() {
#ifdef MISUSE
  plain.write(regs::mdcr_el2.tpm(1_c));
#else
  plain.modify(regs::mdcr_el2.tpm(1_c));
#endif
}
