// error: A field that is left out has no reset value that is safe to write, so name it too.
#include <pmu/aarch64.hpp>

using namespace pmu::aarch64::regs;
constexpr auto core = pmu::aarch64::core.on(pmu::sysreg(pmu::el1));

#ifdef MISUSE
void use() { core.write(tcr_el1.t0sz(25_c)); }
#else
void use() { core.write(tcr_el1.t0sz(25_c), tcr_el1.tg1.granule_4kb); }
#endif
