#include <array>
#include <cstdint>
#include <memory>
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
  CHECK(log.take() == trace(3, "str64 CH[3].SLOT[2].ADDR1 0x7"));

  const auto engine = log.attach(chip::dma);
  engine.write(dma::ch<1>.slot_at(2_c).addr_at(0_c).value(7_c));
  engine.write(dma::ch_at(2_c).slot_at(1_c).addr_at(1_c).value(7_c));
  engine.write(dma::bankb.level.value(7_c));
  CHECK(log.take() == trace{"str64 CH[1].SLOT[2].ADDR0 0x7", "str64 CH[2].SLOT[1].ADDR1 0x7",
                            "str16 BANK[B].LEVEL 0x7"});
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

  CHECK(pins.write(gpio::drive_at(2).strength(5_c)) == pmu::status::ok);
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

// Expected values from here on are worked out from chip.svd.
TEST_CASE("a test presets, peeks and hooks an element that it chooses at run time") {
  namespace dma = chip::regs::dma;
  pmu::host::recorder log;
  const auto engine = log.attach(chip::dma);
  names seen;
  for (unsigned channel = 0; channel < 4; ++channel) {
    const auto cfg = dma::ch_at(channel).cfg;
    log.preset(engine, cfg.lane_at(1)(pmu::checked(channel)), cfg.lane_at(3)(9_c), cfg.width.half);
    log.on_write(engine, cfg, [&seen, channel](auto written) {
      seen.push_back(std::to_string(channel) + ' ' + std::to_string(written.bits()));
    });
  }
  CHECK(engine.read(dma::ch<2>.cfg).bits() == 0x9'3202);
  CHECK(log.peek(engine, dma::ch_at(3).cfg).bits() == 0x9'3302);
  CHECK(engine.write(dma::ch_at(1).cfg.enable(1_c)) == pmu::status::ok);
  CHECK(seen == names{"1 12289"});

  log.preset(engine, dma::ch_at(3).slot_at(2).addr_at(1).value(7_c));
  CHECK(engine.read(dma::ch<3>.slot<2>.addr<1>.value) == 7);

  log.take();
  const auto cfg = dma::ch_at(3).cfg;
  CHECK_THROWS_AS(log.preset(engine, cfg.enable(1_c), cfg.lane_at(0)(1_c)), std::out_of_range);
  CHECK_THROWS_AS(log.preset(engine, cfg.enable(pmu::checked(3))), std::out_of_range);
  CHECK_THROWS_AS(log.on_read(engine, dma::ch_at(4).cfg, [] {}), std::out_of_range);
  CHECK(engine.write(dma::ch_at(4).cfg.enable(1_c)) == pmu::status::no_such_element);
  CHECK(log.peek(engine, cfg).bits() == 0x9'3302);
  CHECK(log.take().empty());
}

TEST_CASE("one handle reaches either instance") {
  namespace dma = chip::regs::dma;
  pmu::host::recorder log;
  const std::array both{pmu::handle{chip::dma, log.attach(chip::dma).bus()},
                        pmu::handle{chip::dma2, log.attach(chip::dma2).bus()}};
  log.preset(both[1], dma::ch<2>.ch.ch(5_c));
  for (const auto& engine : both) {
    CHECK(engine.toggle(dma::ch_at(2).ch.ch) == pmu::status::ok);
  }
  CHECK(log.take_decoded() ==
        trace{"ldr32 CH[2].CH@0x40001180 0x0 ch=0", "str32 CH[2].CH@0x40001180 0xF ch=0xF",
              "ldr32 CH[2].CH@0x1040001180 0x5 ch=5", "str32 CH[2].CH@0x1040001180 0xA ch=0xA"});
  CHECK(pmu::interrupt_of(both[1]) == 9);
  CHECK(pmu::address_of(both[1], dma::ch_at(2_c).cfg) == 0x10'4000'1184);
  CHECK(log.attach(pmu::handle{chip::dma2}).read(dma::ch<2>.ch.ch) == 10);
}

TEST_CASE("enums and signed numbers are preset and traced") {
  using chip::regs::spi::ctrl;
  using chip::regs::timer::control;
  pmu::host::recorder log;
  const auto spi = log.attach(chip::spi);
  const auto timer = log.attach(chip::timer);
  const pmu::enum_of<control.clock> clock = control.clock.fast;
  log.preset(timer, control.clock(clock), control.run.running);
  CHECK(timer.read(pmu::as_enum(control.clock)) == clock);
  log.preset(spi, ctrl.skew(-32_c));
  CHECK(spi.read(ctrl.skew) == -32);
  log.preset(spi, ctrl.skew(pmu::checked(-1)));
  spi.modify(ctrl.skew(31_c));
  CHECK(log.take_decoded() == trace{"ldr32 CONTROL@0x60000000 0x14 clock=4 run=1 divider=0 edge=0",
                                    "ldr32 CTRL@0x70000004 0x2000 busy=0 irq_on=0 skew=-32",
                                    "ldr32 CTRL@0x70000004 0x3F00 busy=0 irq_on=0 skew=-1",
                                    "str32 CTRL@0x70000004 0x1F00 go=0 irq_on=0 skew=31"});
}

TEST_CASE("a toggle is made under the lock and clears no flag, and a hook ends a wait") {
  using chip::regs::port::events;
  pmu::host::recorder log;
  const auto port = log.attach(chip::port<1>);
  auto token = std::make_shared<int>();
  const auto shared = pmu::with_lock(port, [&] { return token; });  // A guard is a second owner.
  std::vector<long> owners;
  log.on_read(port, events, [&] {
    owners.push_back(token.use_count());
    if (owners.size() == 6) {
      log.preset(port, events.seen_at(3)(1_c));
    }
  });
  log.on_write(port, events, [&](auto) { owners.push_back(token.use_count()); });
  log.preset(port, events.seen<0>(1_c));

  CHECK(shared.toggle(events.watch_at(2)) == pmu::status::ok);
  CHECK(shared.wait_until(events.seen_at(3)(1_c), 2) == pmu::status::timed_out);
  CHECK(shared.wait_until(events.seen_at(3)(1_c), 100) == pmu::status::ok);
  CHECK(owners == std::vector<long>{2, 2, 1, 1, 1, 1});
  CHECK(log.peek(port, events).bits() == 0x4'0009);
}
