// error: This clears the debug controls in MDCR_EL2 or MDCR_EL3, so use modify.
#include <pmu/aarch64.hpp>

using namespace pmu::aarch64::regs;
constexpr auto core = pmu::aarch64::core.on(pmu::sysreg(pmu::el2));

#ifdef MISUSE
void use() { core.write(mdcr_el2.tpm(1_c)); }
#else
void use() { core.modify(mdcr_el2.tpm(1_c)); }
#endif
