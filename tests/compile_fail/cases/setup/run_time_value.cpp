// error: A set-up holds only fields with constant values, so write anything else after applying it.
#include <pmu/setup.hpp>

#include "../../../../examples/demo_chip/generated/demo.hpp"

using namespace pmu::literals;
using namespace demo::regs::uart0;

#ifdef MISUSE
inline constexpr auto steps =
    pmu::setup(pmu::step::modify(demo::uart0, control.divider(pmu::truncated(3))));
#else
inline constexpr auto steps = pmu::setup(pmu::step::modify(demo::uart0, control.divider(3_c)));
#endif
