// One driver for like peripherals. GPIOA and GPIOB reset MODE.DEBUG to 2 and to 3.
#include <doctest/doctest.h>

#include <pmu/host/recorder.hpp>

#include "memory.hpp"

using namespace pmu::literals;
using namespace chip::regs;
using trace = pmu::host::recorder::trace;

namespace {

template <class Bus>
using any_port = pmu::peripheral<pmu::like<gpiob::Block>, Bus>;

constexpr any_port<pmu::mmio_bus> ports[] = {chip::gpioa, chip::gpiob};
static_assert(ports[0].bus().base() == 0x4800'0000 && ports[1].bus().base() == 0x4800'0400);
static_assert(pmu::address_of(ports[0], gpioa::out) == 0x4800'0004);
static_assert(!std::is_convertible_v<decltype(chip::timer), any_port<pmu::mmio_bus>>);

constexpr pmu::handle<pmu::like<gpioa::Block>> handles[] = {chip::gpioa, chip::gpiob};
static_assert(pmu::interrupt_of(handles[0]) == 11 && pmu::interrupt_of(handles[1]) == 13);

// These two reset alike, and differ only in the prefix of a name.
constexpr pmu::peripheral<wdt0::Block, pmu::mmio_bus> watchdog = chip::wdt1;
static_assert(pmu::address_of(watchdog, wdt0::wdt0_load) == 0x4900'0400);

static_assert(pmu::mask_of(timer::control.divider) == 0xF00);
static_assert(pmu::mask_of(chip::port<1>.regs.config.mode<3>) == 0x3000);
static_assert(pmu::mask_of(dma::ch<0>.slot<1>.addr<0>.value) == ~std::uint64_t{0});

template <class Port>
void light(Port port) {
  port.write(port.regs.mode.led(2_c));
}

}  // namespace

TEST_CASE("a template reaches each peripheral's own registers, with their own reset values") {
  memory real;
  light(real.as(chip::gpioa));
  CHECK(real.at(0) == 0x22);
  light(pmu::with_lock(real.as(chip::gpiob), [] { return 0; }));
  CHECK(real.at(0) == 0x32);

  const auto copier = real.as(chip::dma2);
  CHECK(copier.write(copier.regs.ch_at(2).ch.ch(5_c)) == pmu::status::ok);
  copier.write(copier.regs.ch<3>.ch.ch(6_c));
  CHECK((real.at(0x180) == 5 && real.at(0x1C0) == 6));
}

TEST_CASE("one type serves like peripherals, and keeps what each holds") {
  pmu::host::recorder log;
  const auto a = log.attach(chip::gpioa);
  const any_port<decltype(a.bus())> port = a;
  log.preset(port, gpioa::mode.debug(2_c));

  port.modify(port.regs.mode.led(0_c));
  port.write(port.read(gpiob::mode).with(gpiob::mode.led(3_c)));
  port.write(pmu::value_of(gpioa::mode.led(1_c)).with(gpioa::mode.debug(0_c)));
  port.write(gpiob::out.level(1_c));
  a.modify(gpiob::mode.led(2_c));
  CHECK(log.take() == trace{"ldr32 MODE", "str32 MODE 0x20", "ldr32 MODE", "str32 MODE 0x23",
                            "str32 MODE 0x1", "str32 OUT 0x80000001", "ldr32 MODE",
                            "str32 MODE 0x2"});
}

TEST_CASE("a reset value goes to a register or to one field, and acts on no flag") {
  memory real;
  real.words.fill(0xFFFF'FFFF);
  const auto a = real.as(chip::gpioa);
  a.modify(pmu::reset_value_of(gpioa::mode.debug));
  CHECK(real.at(0) == 0xFFFF'FFEF);
  a.write(pmu::reset_value_of(gpioa::mode));
  a.write(pmu::reset_value_of(gpioa::out));
  CHECK((real.at(0) == 0x21 && real.at(4) == 0x8000'0005));
  CHECK(a.read(gpioa::mode).matches(pmu::reset_value_of(gpioa::mode)));

  const auto copier = real.as(chip::dma);
  CHECK(copier.write(pmu::reset_value_of(dma::ch_at(2).cfg)) == pmu::status::ok);
  CHECK(real.at(0x184) == 0x3000);
  CHECK(copier.write(pmu::reset_value_of(dma::ch_at(4).cfg)) == pmu::status::no_such_element);
}

TEST_CASE("a negated condition holds just when the condition does not") {
  memory real;
  const auto pins = real.as(chip::port<0>);
  const auto holds = [&](auto condition) {
    return pins.wait_until(condition, 1) == pmu::status::ok;
  };
  for (unsigned bits = 0; bits < 0x80; ++bits) {
    real.at(4) = bits;
    CHECK(holds(!port::config.mode<0>.output) == ((bits & 3) != 1));
    CHECK(holds(!(port::config.pull<0>(1_c) | port::config.mode<1>(2_c))) ==
          ((bits & 0x34) != 0x24));
    CHECK(holds(!port::config.pull_at(1)(true)) == ((bits & 0x40) == 0));
    CHECK(holds(!!port::config.pull_at(1)(1_c)) == ((bits & 0x40) != 0));
    CHECK(pins.read(port::config).matches(!port::config.mode<0>(0_c), port::config.pull<0>(1_c)) ==
          ((bits & 3) != 0 && (bits & 4) != 0));
  }
  CHECK(pins.wait_until(!port::config.pull_at(4)(1_c), 1) == pmu::status::no_such_element);
}
