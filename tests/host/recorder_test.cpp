#include <cstdint>
#include <random>
#include <stdexcept>
#include <string>
#include <vector>

#include <pmu/am62l.hpp>

#include "../../examples/demo_chip/generated/demo.hpp"
#include "../generated_cpp/generated/chip.hpp"
#include "../support/recording.hpp"

using namespace pmu::literals;

TEST_CASE("elements chosen at run time have the location of the constant element") {
  namespace dma = chip::regs::dma;
  using first = decltype(dma::ch<0>.slot<1>.addr<0>)::Layout;
  using second = decltype(dma::ch<0>.slot<1>.addr<1>)::Layout;
  pmu::host::recorder log;
  chip::dma.on(log.mmio()).write(dma::ch<3>.slot<2>.addr<1>.value(7_c));
  log.mmio().element<64>(3).element<16>(1).element<8>(1).store<first>(7);
  log.mmio().element<64>(3).element<16>(1).element<0>(0).store<second>(7);
  CHECK(log.take() == trace(3, "str64 CH[].SLOT[].ADDR1+504 0x7"));
}

// Expected values from here on are worked out from demo.svd.
namespace {

namespace clocks = demo::regs::clocks;
namespace gpio = demo::regs::gpio;
namespace uart = demo::regs::uart0;
using names = std::vector<std::string>;

struct board {
  pmu::host::recorder log;
  decltype(log.attach(demo::clocks)) clock = log.attach(demo::clocks);
  decltype(log.attach(demo::gpio)) pins = log.attach(demo::gpio);
  decltype(log.attach(demo::uart0)) first = log.attach(demo::uart0);
  decltype(log.attach(demo::uart1)) second = log.attach(demo::uart1);
};

}  // namespace

TEST_CASE("with no base, each kind of peripheral has its own addresses, and holds every store") {
  pmu::host::recorder log;
  const auto serial = demo::uart0.on(log.mmio());
  const auto clock = demo::clocks.on(log.mmio());
  const auto pins = demo::gpio.on(log.mmio());
  serial.write(uart::status.overrun(1_c));
  CHECK(clock.read(clocks::status).bits() == 0);  // It has the same name and the same offset.
  CHECK(serial.read(uart::status).bits() == 6);
  CHECK(serial.read(uart::control).bits() == 0);

  pins.write(gpio::function.pin<3>.uart);
  CHECK(pins.read(gpio::upper.pin3) == 2);
  log.preset(pins, gpio::upper.pin2(1_c));
  CHECK(pins.read(gpio::function).bits() == 0x2100);
}

TEST_CASE("a system register and its view in memory are one") {
  pmu::host::recorder log;
  const pmu::unit own{pmu::cortex_a53, log.sysreg(pmu::el1)};
  const pmu::unit external{pmu::cortex_a53, log.mmio()};
  CHECK(external.preload(pmu::counter_at(5), 9_c) == pmu::status::ok);
  CHECK(own.read(pmu::counter<5>) == 9);
  CHECK(own.read(pmu::counter<4>) == 0);
  log.preset(own, pmu::regs::pmcr_el0.n(6_c));
  CHECK(own.read(pmu::regs::pmcr_el0).bits() == 6 << 11);
}

TEST_CASE_FIXTURE(board, "instances are apart, and all that reaches one address is one") {
  first.write(uart::control.divider(3_c));
  CHECK(second.read(uart::control.divider) == 0x10);
  CHECK(log.attach(demo::uart1.on(pmu::mmio(0x4000'2000U))).read(uart::control.divider) == 3);

  pins.bus().element<4>(2).store<gpio::drive_t<0>::Layout>(5);
  CHECK(pins.read(gpio::drive<2>.strength) == 5);
  CHECK(pins.read(gpio::drive<0>.strength) == 0);

  pmu::host::recorder other;
  CHECK_THROWS_AS(other.preset(first, uart::status.ready(1_c)), std::invalid_argument);
}

TEST_CASE_FIXTURE(board, "fields behave as they are described") {
  log.preset(first, pmu::value{uart::status, 7});
  first.write(uart::status.overrun(1_c));
  CHECK(first.read(uart::status).bits() == 5);
  first.write(uart::status.noise(0_c));
  CHECK(first.read(uart::status).bits() == 1);
  first.write(uart::status.overrun(1_c));
  CHECK(first.read(uart::status).bits() == 1);

  first.modify(uart::control.flush(1_c));  // BUSY has the same bit.
  CHECK(first.read(uart::control).bits() == 0x1000);
  log.preset(first, uart::receive.byte(0x41_c));
  first.write(uart::send.byte(0x42_c));
  CHECK(first.read(uart::receive.byte) == 0x41);

  log.preset(clock, clocks::status.lost(1_c), clocks::status.watch(pmu::truncated(1)));
  CHECK(log.peek(clock, clocks::status).bits() == 3);
  CHECK(clock.read(clocks::status).bits() == 3);
  CHECK(clock.read(clocks::status).bits() == 2);
}

TEST_CASE_FIXTURE(board, "a preset that no load saw can be seen") {
  log.preset("STATSU", 1);
  log.preset("ENABLE", 1);
  log.preset(first, uart::status.ready(1_c));
  log.preset(first, uart::status.noise(1_c));
  log.preset(second, uart::status.ready(1_c));
  log.preset(first, uart::control.divider(9_c));
  first.write(uart::control.divider(9_c));
  CHECK(first.read(uart::control.divider) == 9);
  CHECK(first.read(uart::status).bits() == 5);
  CHECK(clock.read(clocks::enable).bits() == 1);
  CHECK(log.peek(second, uart::status).bits() == 1);
  CHECK(log.unread_presets() == names{"STATSU", "STATUS@0x40003004", "CONTROL@0x40002000"});
}

TEST_CASE_FIXTURE(board, "a preset by name does not undo a later store through another view") {
  log.preset("FUNCTION", 0x1111);
  pins.write(gpio::upper.pin3(2_c));
  CHECK(pins.read(gpio::function).bits() == 0x2011);
}

TEST_CASE_FIXTURE(board, "behaviour hangs on an access") {
  std::string sent;
  unsigned polls = 0;
  log.on_read(first, uart::status,
              [&] { log.preset(first, uart::status.ready(pmu::truncated(++polls % 3 == 0))); });
  log.on_write(first, uart::send, [&](auto written) {
    sent += static_cast<char>(written[uart::send.byte]);
    log.preset(first, uart::status.ready(0_c));
  });
  for (const char byte : {'o', 'k'}) {
    while (first.read(uart::status.ready) == 0) {
    }
    first.write(uart::send.byte(pmu::truncated(byte)));
    second.write(uart::send.byte(0_c));
  }
  CHECK(sent == "ok");
  CHECK(polls == 6);
  CHECK(log.unread_presets().empty());
}

TEST_CASE_FIXTURE(board, "a hook sees other views, may access and throw, and does not nest") {
  std::vector<std::uint32_t> seen;
  log.on_write(pins, gpio::function, [&](auto written, auto before) {
    seen.insert(seen.end(), {written.bits(), before.bits()});
    pins.write(gpio::function.pin<2>.uart);
    throw pmu::host::bus_error{"locked"};
  });
  CHECK_THROWS_AS(pins.write(gpio::upper.pin3(1_c)), pmu::host::bus_error);
  CHECK_THROWS_AS(pins.write(gpio::function.pin<0>.output), pmu::host::bus_error);
  pins.write(gpio::drive<0>.strength(1_c));
  CHECK(seen == std::vector<std::uint32_t>{0x1000, 0, 1, 0x200});
}

TEST_CASE_FIXTURE(board, "the trace names the fields that each access reaches") {
  log.preset(second, uart::control.busy(1_c));
  second.write(
      second.read(uart::control).with(uart::control.enable(1_c), uart::control.flush(0_c)));
  second.synchronize();
  demo::gpio.on(log.mmio()).write(gpio::drive<1>.strength(7_c));
  log.store({false, 1, 64, "BY_HAND"}, 12);
  CHECK(log.load({false, 1, 64, "BY_HAND"}) == 12);
  CHECK(log.take_decoded() == trace{"ldr32 CONTROL@0x40003000 0x1002 enable=0 busy=1 divider=0x10",
                                    "str32 CONTROL@0x40003000 0x1001 enable=1 flush=0 divider=0x10",
                                    "barrier", "str32 DRIVE1 0x7 strength=7", "msr BY_HAND 0xC",
                                    "mrs BY_HAND 0xC"});
  CHECK(log.take().empty());
}

TEST_CASE_FIXTURE(board, "views of any width agree with plain memory") {
  std::mt19937 random{1};
  std::uint32_t memory = 0;
  const auto plain = demo::gpio.on(pmu::mmio(&memory));
  for (int round = 0; round < 300; ++round) {
    const auto number = pmu::truncated(random());
    const auto kind = random() % 4;
    const auto act = [&](const auto& target) {
      switch (kind) {
        case 0: return target.write(gpio::function.pin<0>(number));
        case 1: return target.modify(gpio::function.pin<3>(number));
        case 2: return target.write(gpio::upper.pin2(number));
        default: return target.modify(gpio::upper.pin3(number));
      }
    };
    act(plain);
    act(pins);
    REQUIRE(pins.read(gpio::function) == plain.read(gpio::function));
  }
}
