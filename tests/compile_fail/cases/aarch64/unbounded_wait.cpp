// error: A wait in a set-up is limited by a constant number of reads above 0, such as 1000_c.
#include <pmu/aarch64.hpp>
#include <pmu/setup.hpp>

using namespace pmu::aarch64::regs;
constexpr auto core = pmu::aarch64::core.on(pmu::sysreg(pmu::el1));

#ifdef MISUSE
inline constexpr auto one = pmu::step::wait_until(core, cntv_ctl_el0.istatus(1_c), 1000);
#else
inline constexpr auto one = pmu::step::wait_until(core, cntv_ctl_el0.istatus(1_c), 1000_c);
#endif
