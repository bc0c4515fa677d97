// error: Ask for fields with one value each, as in reg.field(1_c).
#include <pmu/setup.hpp>

#include "../../../../examples/demo_chip/generated/demo.hpp"

using namespace pmu::literals;
using namespace demo::regs::uart0;

constexpr auto on = pmu::step::write(demo::uart0, control.enable(1_c));

#ifdef MISUSE
static_assert(on.sets(demo::uart0, control.enable));
#else
static_assert(on.sets(demo::uart0, control.enable(1_c)));
#endif
