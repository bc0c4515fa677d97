// error: execute takes an instruction, such as pmu::aarch64::dsb_sy.
#include <pmu/aarch64.hpp>

using namespace pmu::aarch64::regs;
constexpr auto core = pmu::aarch64::core.on(pmu::sysreg(pmu::el1));

#ifdef MISUSE
void use() { core.execute(daif.i); }
#else
void use() { core.execute(pmu::aarch64::dsb_sy); }
#endif
