// error: The register is read-only.
#include <pmu/aarch64.hpp>

using namespace pmu::aarch64::regs;
constexpr auto core = pmu::aarch64::core.on(pmu::sysreg(pmu::el1));

#ifdef MISUSE
void use() { core.write(core.read(ctr_el0)); }
#else
void use() { core.write(core.read(tpidr_el0)); }
#endif
