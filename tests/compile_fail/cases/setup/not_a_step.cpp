// error: Only the calls in pmu::step, such as pmu::step::write(...), make a step of a set-up.
#include <pmu/setup.hpp>

#include "../../../../examples/demo_chip/generated/demo.hpp"

using namespace pmu::literals;
using namespace demo::regs::uart0;

#ifdef MISUSE
inline constexpr auto steps = pmu::setup(control.enable(1_c));
#else
inline constexpr auto steps = pmu::setup(pmu::step::write(demo::uart0, control.enable(1_c)));
#endif
