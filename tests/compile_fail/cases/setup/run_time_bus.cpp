// error: A set-up needs peripherals at constant addresses: to move them, give apply a second
// argument.
#include <pmu/setup.hpp>

#include "../../../../examples/demo_chip/generated/demo.hpp"

using namespace pmu::literals;
using namespace demo::regs::uart0;

#ifdef MISUSE
inline constexpr auto steps =
    pmu::setup(pmu::step::write(demo::uart0.on(pmu::mmio(8U)), control.enable(1_c)));
#else
inline constexpr auto steps =
    pmu::setup(pmu::step::write(demo::uart0.on(pmu::mmio(8_c)), control.enable(1_c)));
#endif
