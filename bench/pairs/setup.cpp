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
  // The three peripherals are close enough for one base register to reach them all.
  constexpr std::uintptr_t peripherals = 0x4000'0000;
  constexpr unsigned clocks_enable = 0x0000;
  constexpr unsigned gpio_function = 0x1000;
  constexpr unsigned uart0_control = 0x2000;
  constexpr unsigned uart0_status = 0x2004;
  constexpr std::uint32_t uart0_clock = 1 << 1;
  constexpr std::uint32_t uart_pin = 2;
  constexpr std::uint32_t overrun = 1 << 1;
  constexpr std::uint32_t noise = 1 << 2;

  const std::uint32_t clocks = LOAD32(peripherals, clocks_enable);
  STORE32(peripherals, clocks_enable, clocks | uart0_clock);
  STORE32(peripherals, gpio_function, uart_pin << 8 | uart_pin << 12);
  STORE32(peripherals, uart0_control, 26 << 8);
  // A one clears OVERRUN, but a zero would clear NOISE.
  STORE32(peripherals, uart0_status, overrun | noise);
}
}  // namespace apply_setup
PAIR(apply_setup, not_runnable);
