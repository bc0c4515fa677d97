// Blinks two LEDs from a timer's interrupt, and reports on two UARTs, on Arm's MPS2 board.
#include <board.hpp>

using namespace pmu::literals;
using pmu::status;

namespace {

namespace uart = board::regs::uart0;
namespace timer = board::regs::timer0;
using board::regs::fpgaio::led;
using board::regs::nvic::iser;

constexpr unsigned clock_hz = 25'000'000;

using any_uart = pmu::peripheral<uart::Block, pmu::mmio_bus>;

status open(any_uart port, unsigned baud) {
  const status result = port.write(uart::bauddiv.value(pmu::checked(clock_hz / baud)));
  if (result == status::ok) {
    port.write(uart::ctrl.txen.enable);
  }
  return result;
}

status print(any_uart port, const char* text) {
  for (char byte = 0; (byte = *text++) != '\0';) {
    if (port.wait_until(uart::state.txbf(0_c), 100'000) != status::ok) {
      return status::timed_out;
    }
    port.write(uart::data.value(pmu::truncated(byte)));
  }
  return status::ok;
}

volatile unsigned ticks = 0;

void start_timer() {
  board::timer0.write(timer::reload.value(pmu::constant<clock_hz / 100>));
  board::timer0.write(timer::ctrl.enable.enable, timer::ctrl.inten.enable);
  board::nvic.write(iser.setena<pmu::interrupt_of(board::timer0)>(1_c));
}

const char* blink(unsigned number) {
  if (board::fpgaio.toggle(led.led_at(number)) != status::ok) {
    return "no such LED\n";
  }
  switch (board::fpgaio.read(pmu::as_enum(led.led_at(pmu::unchecked(number))))) {
    case led.led<0>.on: return "on\n";
    case led.led<0>.off: return "off\n";
  }
  return "";
}

}  // namespace

extern "C" void timer0_handler() {
  board::timer0.write(timer::intclear.value(1_c));
  ticks = ticks + 1;
}

extern "C" int run() {
  if (open(board::uart0, 115'200) != status::ok || open(board::uart1, 9'600) != status::ok) {
    return 1;
  }
  start_timer();
  for (unsigned step = 0; step < 6; ++step) {
    while (ticks <= step) {
      asm volatile("wfi");
    }
    if (print(board::uart0, blink(step % 3)) != status::ok) {
      return 2;
    }
  }
  return print(board::uart1, "done\n") == status::ok ? 0 : 2;
}
