// error: An instruction needs the system-register bus, as in core.on(pmu::sysreg(pmu::el1)).
#include <pmu/aarch64.hpp>

using namespace pmu::aarch64::regs;
constexpr auto core = pmu::aarch64::core.on(pmu::sysreg(pmu::el1));

#ifdef MISUSE
void use() { pmu::aarch64::core.execute(pmu::aarch64::dsb_sy); }
#else
void use() { core.execute(pmu::aarch64::dsb_sy); }
#endif
