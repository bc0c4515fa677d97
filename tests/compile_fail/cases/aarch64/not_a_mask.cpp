// error: Name one or more fields of DAIF, as in mask(daif.i, daif.f).
#include <pmu/aarch64.hpp>

using namespace pmu::aarch64::regs;
constexpr auto core = pmu::aarch64::core.on(pmu::sysreg(pmu::el1));

#ifdef MISUSE
void use() { core.execute(pmu::aarch64::mask(spsr_el1.i)); }
#else
void use() { core.execute(pmu::aarch64::mask(daif.i)); }
#endif
