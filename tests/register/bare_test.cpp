// Numbers that need no wrapper, since every value of their type fits.
#include <doctest/doctest.h>

#include <effects.hpp>

#include "memory.hpp"

using namespace chip::regs;

namespace {

template <const auto& Field, class Number>
constexpr bool takes = pmu::detail::needs_no_wrapper<pmu::detail::row<Field>, Number>;

constexpr const auto& sixteen_bits = dma::banka_t<0>::level_t::value;
static_assert(takes<sixteen_bits, std::uint16_t> && takes<sixteen_bits, bool>);
static_assert(!takes<sixteen_bits, std::uint32_t> && !takes<sixteen_bits, std::int8_t>);
static_assert(!takes<sixteen_bits, char> && !takes<sixteen_bits, float>);
static_assert(!takes<sixteen_bits, pmu::status> && !takes<sixteen_bits, const char*>);
static_assert(takes<timer::capture_t::all, unsigned> && !takes<timer::capture_t::all, int>);
static_assert(takes<spi::ctrl_t::skew, bool> && !takes<spi::ctrl_t::skew, std::int8_t>);

// Both of its values have a name.
static_assert(pmu::value_of(effects::regs::unit::gatein.open(true)).bits() == 1);

}  // namespace

TEST_CASE("a bool sets and clears its bit, and no other") {
  memory real;
  for (const bool on : {true, false}) {
    real.at(0x144) = on ? 0xFFFF'FFFE : 0xFFFF'FFFF;
    real.as(chip::dma).modify(dma::ch<1>.cfg.enable(on));
    CHECK(real.at(0x144) == (on ? 0xFFFF'FFFF : 0xFFFF'FFFE));
    CHECK(real.as(chip::dma).wait_until(dma::ch<1>.cfg.enable(on), 1) == pmu::status::ok);

    CHECK(real.as(chip::port<0>).write(port::config.pull_at(2)(on)) == pmu::status::ok);
    CHECK(real.at(4) == (on ? 0x400 : 0));
  }
}

TEST_CASE("an unsigned number fills a field of its width") {
  memory real;
  real.as(chip::dma).write(dma::banka.level.value(std::uint16_t{0xFEDC}));
  CHECK(real.at(0x20) == 0xFEDC'0000);

  real.as(effects::unit).write(effects::regs::unit::pending.value(0x8000'0001U));
  CHECK(real.at(0x2C) == 0x8000'0001);
}
