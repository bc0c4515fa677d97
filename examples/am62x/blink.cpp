// Blinks an LED on an AM62x, in time with a timer, and reports on a UART.
#include "drivers.hpp"

// Give your board's clocks and pin here.
constexpr unsigned uart_hz = 48'000'000;
constexpr unsigned timer_hz = 25'000'000;
constexpr unsigned led = 12;

extern "C" void blink_until_fault() {
  drivers::open<uart_hz, 115'200>(am62x::uart0);
  drivers::make_output<led>(am62x::gpio0);
  drivers::start(am62x::timer0_cfg, timer_hz / 100);
  while (drivers::blink<led>(am62x::uart0, am62x::timer0_cfg, am62x::gpio0) == pmu::status::ok) {
  }
}
