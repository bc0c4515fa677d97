// error: The field cannot hold every address, so give it a number with pmu::checked(x).
#include <pmu/aarch64.hpp>

using namespace pmu::aarch64::regs;
constexpr auto core = pmu::aarch64::core.on(pmu::sysreg(pmu::el1));
extern const pmu::aarch64::vector_table vectors;

#ifdef MISUSE
void use() { core.write(pmu::pointing_at<vectors>(cntv_tval_el0.timervalue)); }
#else
void use() { core.write(pmu::pointing_at<vectors>(vbar_el1.address)); }
#endif
