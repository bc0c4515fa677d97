// error: touches takes a register or a field: to ask for a value, use sets.
#include <pmu/setup.hpp>

#include "../../../../examples/demo_chip/generated/demo.hpp"

using namespace pmu::literals;
using namespace demo::regs::uart0;

constexpr auto on = pmu::step::write(demo::uart0, control.enable(1_c));

#ifdef MISUSE
static_assert(on.touches(demo::uart0, control.enable(1_c)));
#else
static_assert(on.touches(demo::uart0, control.enable));
#endif
