// The drivers on the recorder. The expected addresses and bits are those of TI's files.
#include "drivers.hpp"

#include <doctest/doctest.h>

#include <am62x/timer1_cfg.hpp>
#include <am62x/uart1.hpp>
#include <pmu/host/recorder.hpp>
#include <string>

namespace {

using namespace drivers;
using trace = pmu::host::recorder::trace;

[[maybe_unused]] void kick() { am62x::timer0_cfg.modify(am62x::regs::timer0_cfg::tclr.st(true)); }

struct board {
  pmu::host::recorder log;
  decltype(log.attach(am62x::uart1)) port = log.attach(am62x::uart1);
  decltype(log.attach(am62x::timer1_cfg)) clock = log.attach(am62x::timer1_cfg);
  decltype(log.attach(am62x::gpio0)) pins = log.attach(am62x::gpio0);
};

TEST_CASE_FIXTURE(board, "a UART is opened with its divisor latched, and enabled last") {
  open<48'000'000, 9'600>(port);  // The divisor is 313.
  CHECK(log.take() == trace{"str32 MDR1 0x7", "str32 LCR 0x80", "str32 DLL 0x39", "str32 DLH 0x1",
                            "str32 LCR 0x3", "str32 MDR1 0x0"});
  CHECK(port.bus().base() == 0x2810000);
}

TEST_CASE_FIXTURE(board, "a timer starts one period below its overflow") {
  start(clock, 1000);
  CHECK(log.take() ==
        trace{"str32 TLDR 0xFFFFFC18", "str32 TCRR 0xFFFFFC18", "ldr32 TCLR", "str32 TCLR 0x3"});
}

TEST_CASE_FIXTURE(board, "only the overflow's flag is cleared") {
  log.preset(clock, timer::irqstatus_raw.ovf_it_flag(true));
  log.preset(clock, timer::irqstatus.ovf_it_flag(1_c), timer::irqstatus.mat_it_flag(1_c));
  CHECK(wait_for_overflow(clock) == status::ok);
  CHECK(clock.read(timer::irqstatus).bits() == 0x1);
}

TEST_CASE_FIXTURE(board, "the other pins stay inputs, as they are at reset") {
  make_output<12>(pins);
  CHECK(log.take() == trace{"ldr32 DIR01", "str32 DIR01 0xFFFFEFFF"});
}

TEST_CASE_FIXTURE(board, "the LED and the UART follow the timer") {
  std::string seen;
  log.preset(clock, timer::irqstatus_raw.ovf_it_flag(true));
  log.on_write(clock, timer::irqstatus, [&](auto) { seen += "tick "; });
  log.on_write(pins, gpio::set_data01,
               [&](auto written) { seen += '+' + std::to_string(written.bits()) + ' '; });
  log.on_write(pins, gpio::clr_data01,
               [&](auto written) { seen += '-' + std::to_string(written.bits()) + ' '; });
  log.on_write(port, uart::thr, [&](auto written) { seen += static_cast<char>(written.bits()); });
  CHECK(blink<4>(port, clock, pins) == status::ok);
  CHECK(seen == "tick +16 on\ntick -16 off\n");
}

}  // namespace
