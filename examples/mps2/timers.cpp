// One driver for two different timers of Arm's MPS2 board, whose registers lie at other offsets and
// have their fields in other bits. A third counter times them both.
#include <board.hpp>

using namespace pmu::literals;
using pmu::status;

namespace {

constexpr std::uint32_t ticks_per_ms = 25'000;

template <class Timer>
status sleep(Timer timer, std::uint32_t period_ms, unsigned periods) {
  timer.write(timer.regs.reload.value(period_ms * ticks_per_ms));
  timer.modify(timer.regs.ctrl.enable(true), timer.regs.ctrl.inten(true));
  status result = status::ok;
  for (; periods > 0 && result == status::ok; --periods) {
    result = timer.wait_until(!timer.regs.intstatus.value(0_c), 1'000'000);
    timer.write(timer.regs.intclear.value(1_c));
  }
  timer.write(pmu::reset_value_of(timer.regs.ctrl));
  return result;
}

void print(char letter) {
  constexpr auto uart = board::uart0;
  if (uart.wait_until(uart.regs.state.txbf(0_c), 100'000) == status::ok) {
    uart.write(uart.regs.data.value(static_cast<std::uint8_t>(letter)));
  }
}

/// Prints a dot for each millisecond that the sleep took.
template <class Timer>
bool show_sleep(Timer timer, std::uint32_t period_ms, unsigned periods) {
  const auto now = [] { return board::fpgaio.read(board::fpgaio.regs.counter.value); };
  const std::uint32_t before = now();
  const status result = sleep(timer, period_ms, periods);
  for (std::uint32_t ms = (now() - before) / ticks_per_ms; ms > 0; --ms) {
    print('.');
  }
  print('\n');
  return result == status::ok;
}

}  // namespace

extern "C" int run() {
  board::uart0.write(board::uart0.regs.bauddiv.value(16_c));
  board::uart0.write(board::uart0.regs.ctrl.txen(true));

  // Only the dual timer has these modes.
  const auto ctrl = board::dualtimer.regs.ctrl;
  board::dualtimer.modify(ctrl.timermode.periodic, ctrl.timersize.n32_bit);

  return show_sleep(board::timer0, 2, 3) && show_sleep(board::dualtimer, 4, 2) ? 0 : 1;
}
