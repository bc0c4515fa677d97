// A set-up over three peripherals.
#include <pmu/setup.hpp>

#include "../../examples/demo_chip/generated/demo.hpp"
#include "by_hand.hpp"
#include "pair.hpp"

namespace apply_setup {
using namespace pmu::literals;
using namespace demo::regs;
constexpr auto board =
    pmu::setup(pmu::step::modify(demo::clocks, clocks::enable.uart0(1_c)),
               pmu::step::write(demo::gpio, gpio::function.pin<2>.uart, gpio::function.pin<3>.uart),
               pmu::step::write(demo::uart0, uart0::control.divider(26_c)),
               pmu::step::write(demo::uart0, uart0::status.overrun(1_c)));
void library() { pmu::apply(board); }
void by_hand() {
  std::uint32_t enabled;
  LDR32(0x40000000UL, 0, enabled);
  STR32(0x40000000UL, 0, enabled | 2U);
  STR32(0x40001000UL, 0, 0x2200U);
  STR32(0x40002000UL, 0, 0x1A00U);
  STR32(0x40002000UL, 4, 6U);
}
}  // namespace apply_setup
PAIR(apply_setup, not_runnable);
