// error: This takes a set-up, which pmu::setup(steps...) makes.
#include <pmu/setup.hpp>

#include "../../../../examples/demo_chip/generated/demo.hpp"

using namespace pmu::literals;
using namespace demo::regs::uart0;

constexpr auto on = pmu::step::write(demo::uart0, control.enable(1_c));

#ifdef MISUSE
void attempt() { pmu::apply(on); }
#else
void attempt() { pmu::apply(pmu::setup(on)); }
#endif
