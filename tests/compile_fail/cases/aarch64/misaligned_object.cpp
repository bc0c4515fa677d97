// error: The object's type is not aligned as this field requires.
#include <pmu/aarch64.hpp>

using namespace pmu::aarch64::regs;
constexpr auto core = pmu::aarch64::core.on(pmu::sysreg(pmu::el1));
extern const pmu::aarch64::vector_table vectors;

#ifdef MISUSE
void use() { core.write(pmu::pointing_at<vectors>(ttbr0_el1.baddr)); }
#else
void use() { core.write(pmu::pointing_at<vectors>(vbar_el1.address)); }
#endif
