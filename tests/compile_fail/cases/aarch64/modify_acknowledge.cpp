// error: The field is read-only.
#include <pmu/aarch64.hpp>

using namespace pmu::aarch64::regs;
constexpr auto core = pmu::aarch64::core.on(pmu::sysreg(pmu::el1));

#ifdef MISUSE
void use() { core.modify(icc_iar1_el1.intid(1_c)); }
#else
void use() { core.write(icc_eoir1_el1.intid(1_c)); }
#endif
