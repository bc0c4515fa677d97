// error: A set-up holds no element chosen at run time, so use name<n> in place of name_at(i).
#include <pmu/setup.hpp>

#include "../../../../examples/demo_chip/generated/demo.hpp"

using namespace pmu::literals;
using namespace demo::regs::gpio;

void attempt([[maybe_unused]] unsigned pin) {
#ifdef MISUSE
  pmu::apply(pmu::setup(pmu::step::modify(demo::gpio, function.pin_at(pin).output)));
#else
  pmu::apply(pmu::setup(pmu::step::modify(demo::gpio, function.pin<1>.output)));
#endif
}
