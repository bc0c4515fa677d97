// Enums, signs, waits and locks. Expected bits are worked by hand from chip.svd.
#include <doctest/doctest.h>

#include <mutex>
#include <string>
#include <thread>

#include "memory.hpp"

namespace {

using namespace pmu::literals;
using namespace chip::regs;
using pmu::as_enum;
using pmu::status;
using timer::control;

std::string name_of(pmu::enum_of<control.clock> clock) {
  switch (clock) {  // With no default, so that a missing case would not compile.
    case control.clock.off: return "off";
    case control.clock.slow:
    case control.clock.slow_2: return "slow";
    case control.clock.fast: return "fast";
  }
  return "other";
}

TEST_CASE("a field reads as its enum, whatever its don't-care bits hold") {
  const std::array<std::string, 8> names{"off",  "slow",  "slow", "other",
                                         "fast", "other", "fast", "other"};
  memory real;
  for (unsigned bits = 0; bits < names.size(); ++bits) {
    real.at(0) = 0xFFFF'FFF8 | bits;
    CHECK(name_of(real.as(chip::timer).read(as_enum(control.clock))) == names.at(bits));
    CHECK(name_of(pmu::value{control, real.at(0)}[as_enum(control.clock)]) == names.at(bits));
  }
}

TEST_CASE("the elements of an array share one enum") {
  using width = pmu::enum_of<dma::ch<0>.cfg.width>;
  memory real;
  const auto bus = real.as(chip::dma);
  bus.write(dma::ch<1>.cfg.width(dma::ch<3>.cfg.width.word));
  width found = width::byte;
  CHECK(bus.read(dma::ch_at(1).cfg.width, found) == status::ok);
  CHECK(found == dma::ch<0>.cfg.width.word);
  bus.write(dma::ch<2>.cfg.width(found));
  CHECK(real.at(0x184) == 0x3004);
  CHECK(bus.read(as_enum(dma::ch_at(2_c).cfg.width)) == width::word);
  CHECK(bus.wait_until(dma::ch<2>.cfg.width(found), 1) == status::ok);
}

TEST_CASE("a checked number must be one that the field lists, or in its range") {
  memory real;
  for (int number = -2; number < 20; ++number) {
    const auto bus = real.as(chip::timer);
    CHECK((bus.modify(control.edge(pmu::checked(number))) == status::ok) == (number == 2));
    CHECK((bus.modify(control.divider(pmu::checked(number))) == status::ok) ==
          (number >= 2 && number <= 10));
  }
  CHECK(real.at(0) == 0x2A00);
}

TEST_CASE("modify does not write a read-only flag back as the command in the same bit") {
  memory real;
  real.at(4) = 0x301;
  real.as(chip::spi).modify(spi::ctrl.irq_on(1_c));
  CHECK(real.at(4) == 0x310);
}

template <class Integer>
void check_skew(Integer number, bool fits) {
  memory real;
  const auto bus = real.as(chip::spi);
  REQUIRE((bus.write(spi::ctrl.skew(pmu::checked(number))) == status::ok) == fits);
  REQUIRE(real.at(4) == (fits ? (static_cast<std::uint32_t>(number) % 64) << 8 : 0));
  REQUIRE(bus.read(spi::ctrl.skew) == (fits ? static_cast<int>(number) : 0));
}

TEST_CASE("a signed field extends its sign, and takes the numbers that it can hold") {
  static_assert(pmu::value_of(spi::ctrl.skew(-32_c)).bits() == 0x2000);
  static_assert(pmu::value_of(spi::ctrl.skew(pmu::truncated(-1))).bits() == 0x3F00);
  static_assert(pmu::value{spi::ctrl, 0xFFFF'FEFF}[spi::ctrl.skew] == -2);
  for (int number = -128; number < 128; ++number) {
    const bool fits = number >= -32 && number < 32;
    check_skew(number, fits);
    check_skew(static_cast<std::int8_t>(number), fits);
    check_skew(static_cast<std::int64_t>(number), fits);
    check_skew(static_cast<std::uint64_t>(number), fits && number >= 0);
    check_skew(number + 0x1'0000'0000LL, false);
  }
}

TEST_CASE("a wait reads once more after time is up") {
  memory real;
  const auto bus = real.as(chip::spi);
  int asked = 0;
  CHECK(bus.wait_until(spi::ctrl.busy(1_c), [&] { return ++asked == 5; }) == status::timed_out);
  CHECK(asked == 5);
  const auto late_but_done = [&] {
    real.at(4) = 0x11;
    return true;
  };
  CHECK(bus.wait_until(spi::ctrl.busy(1_c) | spi::ctrl.irq_on(1_c), late_but_done) == status::ok);
  CHECK(bus.wait_until(spi::ctrl.busy(1_c), 0) == status::timed_out);
}

TEST_CASE("under a lock, threads lose none of each other's changes") {
  memory real;
  std::mutex mutex;
  int taken = 0;
  const auto shared = pmu::with_lock(real.as(chip::port<0>), [&] {
    std::unique_lock guard{mutex};
    ++taken;
    return guard;
  });
  const auto flip = [&](unsigned pin) {
    for (int round = 0; round < 20'001; ++round) {
      shared.toggle(port::config.pull_at(pmu::unchecked(pin)));
    }
    shared.modify(port::config.mode_at(pmu::unchecked(pin)).output);
  };
  shared.write(port::config.pull<3>(1_c));
  std::thread other{flip, 0};
  flip(1);
  other.join();
  CHECK(shared.read(port::config).bits() == 0x4055);
  CHECK(taken == 40'005);
}

}  // namespace
