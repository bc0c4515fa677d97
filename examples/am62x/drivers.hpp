// Drivers for the AM62x's UARTs, timers and GPIO, from TI's own description. Each takes any
// instance, on any bus. The boot loader must have set up their clocks and pads.
#pragma once

#include <am62x/gpio0.hpp>
#include <am62x/timer0_cfg.hpp>
#include <am62x/uart0.hpp>
#include <cstdint>

namespace drivers {

using namespace pmu::literals;
using pmu::status;

namespace uart = am62x::regs::uart0;
namespace timer = am62x::regs::timer0_cfg;
namespace gpio = am62x::regs::gpio0;

inline constexpr unsigned patience = 1'000'000;  // In reads.

/// Eight bits, no parity and one stop bit.
template <unsigned ClockHz, unsigned Baud, class Uart>
void open(Uart port) {
  constexpr unsigned divisor = (ClockHz + (8 * Baud)) / (16 * Baud);
  static_assert(divisor != 0, "The clock is too slow for this baud rate.");
  port.write(uart::mdr1.mode_select.disabled);
  port.write(uart::lcr.div_en(true));  // DLL and DLH now stand in for THR and IER.
  port.write(uart::dll.clock_lsb(pmu::constant<divisor % 256>));
  port.write(uart::dlh.clock_msb(pmu::constant<divisor / 256>));
  port.write(uart::lcr.char_length.eight_bits);
  port.write(uart::mdr1.mode_select.uart_16x);
}

template <class Uart>
status print(Uart port, const char* text) {
  for (; *text != '\0'; ++text) {
    if (port.wait_until(uart::lsr_uart.tx_fifo_e(true), patience) != status::ok) {
      return status::timed_out;
    }
    port.write(uart::thr.thr(pmu::truncated(*text)));
  }
  return status::ok;
}

/// The timer counts up, so it overflows every `period` ticks if it starts that far below zero.
template <class Timer>
void start(Timer clock, std::uint32_t period) {
  const std::uint32_t first = 0 - period;
  clock.write(timer::tldr.load_value(first));
  clock.write(timer::tcrr.timer_counter(first));
  clock.modify(timer::tclr.ar(true), timer::tclr.st(true));
}

template <class Timer>
status wait_for_overflow(Timer clock) {
  const status result = clock.wait_until(timer::irqstatus_raw.ovf_it_flag(true), patience);
  if (result == status::ok) {
    clock.write(timer::irqstatus.ovf_it_flag(1_c));  // The other flags stay as they are.
  }
  return result;
}

template <unsigned Pin, class Gpio>
void make_output(Gpio pins) {
  pins.modify(gpio::dir01.pin<Pin>.output);
}

template <unsigned Pin, class Gpio>
void drive(Gpio pins, bool high) {
  if (high) {
    pins.write(gpio::set_data01.pin<Pin>(1_c));
  } else {
    pins.write(gpio::clr_data01.pin<Pin>(1_c));
  }
}

/// Turns an LED on and off, a period each, and says so.
template <unsigned Pin, class Uart, class Timer, class Gpio>
status blink(Uart port, Timer clock, Gpio pins) {
  for (unsigned step = 0; step < 2; ++step) {
    if (wait_for_overflow(clock) != status::ok) {
      return status::timed_out;
    }
    drive<Pin>(pins, step == 0);
    if (print(port, step == 0 ? "on\n" : "off\n") != status::ok) {
      return status::timed_out;
    }
  }
  return status::ok;
}

}  // namespace drivers
