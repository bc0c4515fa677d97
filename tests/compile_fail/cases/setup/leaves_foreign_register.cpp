// error: The register belongs to another peripheral.
#include <pmu/setup.hpp>

#include "../../../../examples/demo_chip/generated/demo.hpp"

using namespace pmu::literals;
using namespace demo::regs::uart0;

constexpr auto on = pmu::step::write(demo::uart0, control.enable(1_c));

#ifdef MISUSE
static_assert(pmu::leaves(pmu::setup(on), demo::gpio, control.enable(1_c)));
#else
static_assert(pmu::leaves(pmu::setup(on), demo::uart0, control.enable(1_c)));
#endif
