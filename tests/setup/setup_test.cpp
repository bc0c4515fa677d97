// Expected values are worked out from demo.svd and chip.svd.
#include <array>
#include <cstdint>
#include <random>
#include <string>
#include <type_traits>
#include <vector>

#include <boost/hana/any_of.hpp>
#include <boost/hana/at.hpp>
#include <boost/hana/count_if.hpp>
#include <boost/hana/filter.hpp>
#include <boost/hana/length.hpp>
#include <boost/hana/reverse.hpp>
#include <boost/hana/take_while.hpp>

#include <pmu/am62l.hpp>
#include <pmu/setup.hpp>

#include "../../examples/demo_chip/generated/demo.hpp"
#include "../generated_cpp/generated/chip.hpp"
#include "../support/recording.hpp"

namespace {

using namespace pmu::literals;
namespace hana = boost::hana;
namespace step = pmu::step;
namespace clocks = demo::regs::clocks;
namespace gpio = demo::regs::gpio;
namespace uart = demo::regs::uart0;
namespace timer = chip::regs::timer;

constexpr auto clock_on = step::modify(demo::clocks, clocks::enable.uart0(1_c));
constexpr auto clock_off = step::modify(demo::clocks, clocks::enable.uart0(0_c));
constexpr auto pins =
    step::write(demo::gpio, gpio::function.pin<2>.uart | gpio::function.pin<3>.uart);
constexpr auto serial = pmu::setup(step::write(demo::uart0, uart::control.divider(26_c)),
                                   step::modify(demo::uart0, uart::control.enable(1_c)));
constexpr auto board = pmu::setup(clock_on, pins, serial);

static_assert(hana::length(board) == 4U && hana::length(pmu::setup()) == 0U);
static_assert(clock_on.modifies && !pins.modifies && pins.named().bits() == 0x2200);
static_assert(std::is_same_v<decltype(pins.target()), gpio::function_t>);
static_assert(hana::at_c<3>(board).touches(hana::at_c<2>(board).peripheral()));
static_assert(hana::count_if(board, [](auto one) { return one.touches(demo::uart0); }) == 2U);
static_assert(!hana::any_of(board, [](auto one) { return one.touches(demo::uart1); }));

// A write decides the fields that it does not name, and a modify does not.
static_assert(pins.touches(demo::gpio, gpio::function.pin<0>));
static_assert(pins.sets(demo::gpio, gpio::function.pin<0>.input, gpio::upper.pin3(2_c)));
static_assert(!pins.sets(demo::gpio, gpio::function.pin<3>.output));
static_assert(pins.touches(demo::gpio, gpio::upper) && !pins.touches(demo::gpio, gpio::drive<0>));
static_assert(!clock_on.touches(demo::clocks, clocks::enable.gpio));
static_assert(!clock_on.sets(demo::clocks, clocks::enable.gpio(0_c)));
static_assert(pmu::leaves(board, demo::uart0, uart::control.divider(26_c)));
static_assert(!pmu::leaves(board, demo::uart1, uart::control.divider(26_c)));

template <class Setup>
constexpr bool clock_comes_first(Setup steps) {
  const auto before = hana::take_while(steps, [](auto one) { return !one.touches(demo::uart0); });
  return pmu::leaves(before, demo::clocks, clocks::enable.uart0(1_c));
}
static_assert(clock_comes_first(board));
static_assert(!clock_comes_first(hana::reverse(board)));
static_assert(!clock_comes_first(pmu::setup(clock_on, clock_off, serial)));
static_assert(!clock_comes_first(
    pmu::setup(clock_on, step::write(demo::clocks, clocks::enable.gpio(1_c)), serial)));

template <class Setup>
constexpr bool one_function_each(Setup steps) {
  const auto muxing =
      hana::filter(steps, [](auto one) { return one.touches(demo::gpio, gpio::function); });
  return !hana::any_of(muxing, [=](auto a) {
    return hana::any_of(muxing, [=](auto b) { return a.contradicts(b); });
  });
}
template <class Part>
constexpr auto board_and(Part part) {
  return pmu::setup(board, clock_off, step::modify(demo::gpio, part));
}
static_assert(one_function_each(board_and(gpio::function.pin<0>.output)));
static_assert(one_function_each(board_and(gpio::function.pin<3>.uart)));
static_assert(!one_function_each(board_and(gpio::function.pin<3>.output)));
static_assert(!one_function_each(board_and(gpio::upper.pin2(1_c))));

constexpr pmu::unit cpu{pmu::cortex_a53, pmu::sysreg(pmu::el1)};
static_assert(!step::write(cpu, pmu::regs::pmcntenset_el0.p(1_c))
                   .contradicts(step::write(cpu, pmu::regs::pmcntenset_el0.p(2_c))));

template <class Verification>
trace lines_of(const Verification& result) {
  constexpr std::array words{"same", "different", "write_only", "write_acts", "read_acts"};
  trace lines;
  result.for_each([&](const pmu::field_check& one) {
    lines.push_back(std::string{one.register_name} + '.' + one.field_name + ' ' +
                    std::to_string(one.expected) + ' ' + std::to_string(one.found) + ' ' +
                    words.at(static_cast<unsigned>(one.result)));
  });
  return lines;
}

/// All of the chip in an array, as a program under Linux would map it.
struct mapped_chip {
  std::array<std::uint32_t, 0x4000 / 4> words{};

  template <class Block, std::uint64_t Base>
  auto attach(pmu::peripheral<Block, pmu::fixed_mmio<Base>> target) {
    return target.on(pmu::mmio(&words.at((Base - 0x4000'0000) / 4)));
  }
};

}  // namespace

TEST_CASE("apply makes the accesses that were listed, repeats included, and no other") {
  pmu::host::recorder log;
  pmu::apply(pmu::setup(board, pins), log);
  CHECK(log.take() == trace{"ldr32 ENABLE", "str32 ENABLE 0x82", "str32 FUNCTION 0x2200",
                            "str32 CONTROL 0x1A00", "ldr32 CONTROL", "str32 CONTROL 0x1A01",
                            "str32 FUNCTION 0x2200"});
  pmu::apply(pmu::setup(), log);
  CHECK(pmu::verify(pmu::setup(), log).ok());
  CHECK(log.take().empty());
}

TEST_CASE("verify loads each register once, and compares what the last step left") {
  pmu::host::recorder log;
  pmu::apply(board, log);
  log.take();
  CHECK(pmu::verify(board, log).ok());
  CHECK(log.take() == trace{"ldr32 ENABLE", "ldr32 FUNCTION", "ldr32 CONTROL"});

  log.preset(log.attach(demo::clocks), clocks::enable.gpio(1_c));  // No step decides it.
  log.preset(log.attach(demo::gpio), gpio::function.pin<1>.output);
  log.preset(log.attach(demo::uart0), uart::control.divider(3_c), uart::control.busy(1_c));
  const auto result = pmu::verify(board, log);
  CHECK(lines_of(result) == trace{"ENABLE.uart0 1 1 same", "FUNCTION.pin<0> 0 0 same",
                                  "FUNCTION.pin<1> 0 1 different", "FUNCTION.pin<2> 2 2 same",
                                  "FUNCTION.pin<3> 2 2 same", "CONTROL.enable 1 1 same",
                                  "CONTROL.divider 26 3 different"});
  CHECK(!result.ok());
  CHECK(result.different() == 2);
  CHECK(result.skipped() == 0);
}

TEST_CASE("verify says what it skips, and makes no load for it") {
  constexpr auto awkward = pmu::setup(step::write(demo::uart0, uart::send.byte(7_c)),
                                      step::write(demo::uart0, uart::status.overrun(1_c)),
                                      step::write(demo::clocks, clocks::status.watch(1_c)),
                                      step::modify(chip::timer, timer::control.run.start));
  pmu::host::recorder log;
  const auto result = pmu::verify(awkward, log);
  CHECK(lines_of(result) == trace{"SEND.byte 7 0 write_only", "STATUS.overrun 1 0 write_acts",
                                  "STATUS.watch 1 0 read_acts", "CONTROL.run 1 0 write_only"});
  CHECK(result.ok());
  CHECK(result.skipped() == 4);
  CHECK(log.take().empty());
}

TEST_CASE("instances and views are told apart by address") {
  constexpr auto steps = pmu::setup(pins, step::modify(demo::gpio, gpio::upper.pin3(1_c)),
                                    step::modify(demo::uart0, uart::control.divider(1_c)),
                                    step::modify(demo::uart1, uart::control.divider(2_c)));
  pmu::host::recorder log;
  pmu::apply(steps, log);
  const auto result = pmu::verify(steps, log);
  CHECK(lines_of(result) == trace{"FUNCTION.pin<0> 0 0 same", "FUNCTION.pin<1> 0 0 same",
                                  "FUNCTION.pin<2> 2 2 same", "UPPER.pin3 1 1 same",
                                  "CONTROL.divider 1 1 same", "CONTROL.divider 2 2 same"});
  std::uint64_t last = 0;
  result.for_each([&](const pmu::field_check& one) { last = one.address; });
  CHECK(last == 0x4000'3000);
}

TEST_CASE("a set-up holds named values and signed numbers") {
  using chip::regs::dma::ch;
  using chip::regs::spi::ctrl;
  constexpr auto steps = pmu::setup(step::modify(chip::spi, ctrl.skew(-3_c)),
                                    step::modify(chip::dma, ch<1>.cfg.width(ch<0>.cfg.width.word)));
  static_assert(pmu::leaves(steps, chip::spi, ctrl.skew(-3_c)));
  static_assert(!pmu::leaves(steps, chip::spi, ctrl.skew(29_c)));
  static_assert(pmu::leaves(steps, chip::dma, ch<1>.cfg.width.word));
  pmu::host::recorder log;
  pmu::apply(steps, log);
  CHECK(log.peek(log.attach(chip::spi), ctrl).bits() == 0x3D00);
  CHECK(log.peek(log.attach(chip::dma), ch<1>.cfg).bits() == 0x3004);
  CHECK(pmu::verify(steps, log).ok());

  log.preset(log.attach(chip::spi), ctrl.skew(-32_c));
  std::vector<std::int64_t> numbers;
  pmu::verify(steps, log).for_each([&](const pmu::field_check& one) {
    numbers.insert(numbers.end(), {one.is_signed ? 1 : 0, static_cast<std::int64_t>(one.expected),
                                   static_cast<std::int64_t>(one.found)});
  });
  CHECK(numbers == std::vector<std::int64_t>{1, -3, -32, 0, 2, 2});
}

TEST_CASE("a set-up holds system registers too") {
  constexpr auto steps =
      pmu::setup(step::modify(cpu, pmu::regs::pmcr_el0.e(1_c), pmu::regs::pmcr_el0.p(1_c)),
                 step::write(cpu, pmu::regs::pmselr_el0.sel(3_c)), clock_on);
  pmu::host::recorder log;
  pmu::apply(steps, log);
  CHECK(log.take() == trace{"mrs PMCR_EL0", "msr PMCR_EL0 0x3", "msr PMSELR_EL0 0x3",
                            "ldr32 ENABLE", "str32 ENABLE 0x82"});
  CHECK(lines_of(pmu::verify(steps, log)) ==
        trace{"PMCR_EL0.e 1 1 same", "PMCR_EL0.p 1 0 write_only", "PMSELR_EL0.sel 3 3 same",
              "ENABLE.uart0 1 1 same"});
}

TEST_CASE("from any state, verify sees a flipped bit just where the set-up decides it") {
  constexpr std::array<std::uint32_t, 4> decided{0x2, 0x3333, 0xFF01, 0};  // In each first word.
  std::mt19937 random{1};
  mapped_chip chip;
  for (int round = 0; round < 500; ++round) {
    for (std::size_t block = 0; block < decided.size(); ++block) {
      chip.words.at(block * 0x400) = static_cast<std::uint32_t>(random());
    }
    pmu::apply(board, chip);
    REQUIRE(pmu::verify(board, chip).ok());
    const std::size_t block = random() % decided.size();
    const std::uint32_t bit = 1U << (random() % 16);
    chip.words.at(block * 0x400) ^= bit;
    REQUIRE(pmu::verify(board, chip).different() == ((decided.at(block) & bit) != 0 ? 1 : 0));
  }
}
