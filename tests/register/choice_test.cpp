// Elements chosen at run time. Expected addresses and bits are worked by hand from chip.svd.
#include <doctest/doctest.h>

#include <type_traits>

#include "memory.hpp"

namespace {

using namespace pmu::literals;
using namespace chip::regs;
using pmu::status;
using pmu::unchecked;

static_assert(pmu::address_of(chip::dma, dma::ch<2>.cfg) == 0x4000'1184);
static_assert(pmu::address_of(chip::port<1>, port::config) == 0x5000'0404);
static_assert(pmu::interrupt_of(chip::dma) == 7 && pmu::interrupt_of<1>(chip::dma2) == 10);
static_assert(std::is_void_v<decltype(chip::dma.write(dma::ch_at(unchecked(1)).cfg.enable(1_c)))>);
static_assert(std::is_void_v<decltype(chip::dma.write(dma::ch_at(1_c).cfg.enable(1_c)))>);

TEST_CASE("a chosen element is the one that its number names, and no other word changes") {
  std::mt19937 random{1};
  for (int round = 0; round < 2000; ++round) {
    memory real;
    real.scramble(random);
    memory expected = real;
    const auto channel = static_cast<int>(random() % 7) - 1;
    const auto lane = static_cast<std::uint8_t>(random() % 5);
    const auto number = static_cast<unsigned>(random() % 20);
    const bool keeps = random() % 2 == 0;

    status cause = status::ok;
    if (channel < 0 || channel > 3 || lane < 1 || lane > 3) {
      cause = status::no_such_element;
    } else if (number > 15) {
      cause = status::value_does_not_fit;
    } else {
      std::uint32_t& word = expected.at(0x104 + (0x40 * static_cast<unsigned>(channel)));
      const unsigned lsb = 4U + (4U * lane);
      word = ((keeps ? word : 0x3000) & ~(0xFU << lsb) & ~6U) | (number << lsb) | 4;
    }

    const auto cfg = dma::ch_at(channel).cfg;
    const auto given = cfg.lane_at(lane)(pmu::checked(number));
    const auto bus = real.as(chip::dma);
    REQUIRE((keeps ? bus.modify(given, cfg.width.word) : bus.write(given, cfg.width.word)) ==
            cause);
    REQUIRE(real.words == expected.words);

    unsigned back = 99;
    const status read = bus.read(cfg.lane_at(lane), back);
    REQUIRE((read == status::no_such_element) == (cause == status::no_such_element));
    if (cause != status::value_does_not_fit) {
      REQUIRE(back == (cause == status::ok ? number : 99));
    }
  }
}

TEST_CASE("arrays nest, and each takes its own numbers") {
  memory real;
  const auto bus = real.as(chip::dma);
  const auto big = 0x1'0000'0002_c;
  CHECK(bus.write(dma::ch_at(3).slot_at(2).addr_at(1).value(big)) == status::ok);
  CHECK((real.at(0x1F8) == 2 && real.at(0x1FC) == 1));
  CHECK(bus.write(dma::ch<1>.slot_at(1).addr_at(0_c).value(5_c)) == status::ok);
  CHECK(real.at(0x160) == 5);
  CHECK(bus.write(dma::ch<0>.slot<2>.addr_at(1).value(6_c)) == status::ok);
  CHECK(real.at(0x138) == 6);

  const memory before = real;
  CHECK(bus.write(dma::ch_at(0).slot_at(0).addr_at(0).value(big)) == status::no_such_element);
  CHECK(bus.write(dma::ch_at(0).slot_at(1).addr_at(2).value(big)) == status::no_such_element);
  CHECK(bus.write(dma::ch_at(4).slot_at(1_c).addr_at(0_c).value(big)) == status::no_such_element);
  CHECK(bus.write(dma::ch_at(0x1'0000'0001LL).cfg.enable(1_c)) == status::no_such_element);
  CHECK(real.words == before.words);
}

TEST_CASE("fields of one call must be in one element, and apart") {
  memory real;
  CHECK(real.as(chip::dma).write(dma::ch_at(1).cfg.enable(1_c), dma::ch_at(2).cfg.width.half) ==
        status::different_elements);
  const auto bus = real.as(chip::port<0>);
  constexpr auto config = port::config;
  CHECK(bus.modify(config.mode_at(1).output, config.mode_at(1)(2_c)) == status::named_twice);
  CHECK(bus.modify(config.mode<3>.output, config.mode_at(3)(2_c)) == status::named_twice);
  CHECK(real.words == memory{}.words);

  CHECK(bus.modify(config.mode_at(1).output, config.mode_at(3)(2_c), config.mode<0>(3_c),
                   config.pull_at(1)(1_c)) == status::ok);
  CHECK(real.at(4) == 0x2053);
}

TEST_CASE("modify and toggle of a chosen field clear no flag beside it") {
  memory real;
  const auto bus = real.as(chip::port<0>);
  real.at(8) = 0x1'000F;
  CHECK(bus.modify(port::events.seen_at(2)(1_c)) == status::ok);
  CHECK(real.at(8) == 0x1'0004);
  CHECK(bus.toggle(port::events.watch_at(3), port::events.watch<0>) == status::ok);
  CHECK(real.at(8) == 0x8'0000);
  CHECK(bus.toggle(port::events.watch_at(4)) == status::no_such_element);
}

TEST_CASE("an unchecked index reads like a constant one") {
  memory real;
  const auto bus = real.as(chip::dma);
  real.at(0x184) = 0x7'6503;
  const auto cfg = dma::ch_at(unchecked(2)).cfg;
  const auto [enable, lane] = bus.read(cfg.enable, cfg.lane_at(unchecked(3)));
  CHECK((enable == 1 && lane == 7));
  const auto contents = bus.read(cfg);
  CHECK(contents[cfg.lane_at(unchecked(2))] == 6);
  CHECK(contents[dma::ch<0>.cfg.lane<1>] == 5);
  CHECK(pmu::address_of(bus, cfg) == pmu::address_of(&real.at(0x184)));

  CHECK(bus.write(dma::ch_at(3).cfg, contents) == status::ok);
  CHECK(bus.write(dma::ch_at(4).cfg, contents) == status::no_such_element);
  CHECK(real.at(0x1C4) == 0x7'6503);
}

TEST_CASE("a wait checks its index before it reads") {
  memory real;
  const auto bus = real.as(chip::port<0>);
  real.at(8) = 4;
  CHECK(bus.wait_until(port::events.seen_at(2)(1_c), 1) == status::ok);
  CHECK(bus.wait_until(port::events.seen_at(1)(1_c), 9) == status::timed_out);
  CHECK(bus.wait_until(port::events.seen_at(4)(1_c), 9) == status::no_such_element);
}

TEST_CASE("a peripheral of one word is any instance") {
  using any_dma = pmu::peripheral<dma::Block, pmu::mmio_bus>;
  const std::array<any_dma, 2> both{chip::dma, chip::dma2};
  CHECK(pmu::address_of(both[0], dma::ch<0>.cfg) == 0x4000'1104);
  CHECK(pmu::address_of(both[1], dma::ch<0>.cfg) == 0x10'4000'1104);
  static_assert(sizeof(any_dma) == sizeof(void*));
}

TEST_CASE("a handle is any instance, with its interrupt") {
  const std::array<pmu::handle<dma::Block>, 2> both{chip::dma, chip::dma2};
  CHECK(pmu::address_of(both[0], dma::ch<0>.cfg) == 0x4000'1104);
  CHECK(pmu::address_of(both[1], dma::ch<0>.cfg) == 0x10'4000'1104);
  CHECK((pmu::interrupt_of(both[0]) == 7 && pmu::interrupt_of(both[1]) == 9));

  memory real;
  const pmu::handle<dma::Block> mapped{chip::dma2, pmu::mmio(real.words.data())};
  CHECK(mapped.write(dma::ch_at(1).cfg.enable(1_c)) == status::ok);
  CHECK((real.at(0x144) == 0x3001 && pmu::interrupt_of(mapped) == 9));
  static_assert(sizeof(pmu::handle{chip::timer}) == sizeof(void*));
}

}  // namespace
