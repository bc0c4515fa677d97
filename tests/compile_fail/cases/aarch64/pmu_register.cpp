// error: The register belongs to the PMU, so reach it through a pmu::unit.
#include <pmu/aarch64.hpp>

using namespace pmu::aarch64::regs;
constexpr auto core = pmu::aarch64::core.on(pmu::sysreg(pmu::el1));

#ifdef MISUSE
void use() { static_cast<void>(core.read(pmu::regs::pmcr_el0)); }
#else
void use() { static_cast<void>(core.read(pmu::regs::midr_el1)); }
#endif
