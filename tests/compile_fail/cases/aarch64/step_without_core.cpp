// error: Only a core executes an instruction, as in pmu::step::execute(core, pmu::aarch64::dsb_sy).
#include <pmu/aarch64.hpp>
#include <pmu/setup.hpp>

using namespace pmu::aarch64::regs;
constexpr auto core = pmu::aarch64::core.on(pmu::sysreg(pmu::el1));

#ifdef MISUSE
inline constexpr auto one = pmu::step::execute(core.unsynchronized(), pmu::aarch64::dsb_sy);
#else
inline constexpr auto one = pmu::step::execute(core, pmu::aarch64::dsb_sy);
#endif
