// error: Name the peripheral first, and then its register or fields.
#include <pmu/setup.hpp>

#include "../../../../examples/demo_chip/generated/demo.hpp"

using namespace pmu::literals;
using namespace demo::regs::uart0;

#ifdef MISUSE
inline constexpr auto steps = pmu::setup(pmu::step::write(control.enable(1_c)));
#else
inline constexpr auto steps = pmu::setup(pmu::step::write(demo::uart0, control.enable(1_c)));
#endif
