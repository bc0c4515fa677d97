// error: A set-up holds no element chosen at run time, so use name<n> in place of name_at(i).
#include <pmu/setup.hpp>

#include "../../../../examples/demo_chip/generated/demo.hpp"

using namespace pmu::literals;
using namespace demo::regs::gpio;

bool attempt([[maybe_unused]] unsigned pin) {
  constexpr auto step = pmu::step::write(demo::gpio, drive<1>.strength(1_c));
#ifdef MISUSE
  return step.touches(demo::gpio, drive_at(pin));
#else
  return step.touches(demo::gpio, drive<1>);
#endif
}
