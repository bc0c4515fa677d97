// error: A set-up holds no lock, so name the peripheral itself and take the lock around apply.
#include <pmu/setup.hpp>

#include "../../../../examples/demo_chip/generated/demo.hpp"

using namespace pmu::literals;
using namespace demo::regs::gpio;

void attempt([[maybe_unused]] int (*lock)()) {
#ifdef MISUSE
  const auto pins = pmu::with_lock(demo::gpio, lock);
#else
  const auto pins = demo::gpio;
#endif
  pmu::apply(pmu::setup(pmu::step::modify(pins, function.pin<1>.output)));
}
