// error: This access needs a higher exception level than the one that the bus declares.
#include <pmu/aarch64.hpp>

using namespace pmu::aarch64::regs;
constexpr auto core = pmu::aarch64::core.on(pmu::sysreg(pmu::el1));

#ifdef MISUSE
void use() { core.write(sctlr_el2.m(1_c)); }
#else
void use() { core.write(sctlr_el1.m(1_c)); }
#endif
