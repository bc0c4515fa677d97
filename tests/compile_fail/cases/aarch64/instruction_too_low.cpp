// error: This access needs a higher exception level than the one that the bus declares.
#include <pmu/aarch64.hpp>

using namespace pmu::aarch64::regs;
constexpr auto core = pmu::aarch64::core.on(pmu::sysreg(pmu::el1));

#ifdef MISUSE
void use() { core.execute(pmu::aarch64::tlbi_alle3); }
#else
void use() { core.execute(pmu::aarch64::tlbi_vmalle1); }
#endif
