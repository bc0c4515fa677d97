// The headers that pmu-gen makes from chip.svd, in use. Expected values are worked out from the
// SVD.
#include <doctest/doctest.h>

#include <array>
#include <cstdint>
#include <type_traits>

#include <pmu/host/recorder.hpp>

#include "../generated_cpp/generated/chip.hpp"

namespace {

using namespace pmu::literals;
namespace dma = chip::regs::dma;
constexpr auto control = chip::regs::timer::control;
constexpr auto config = chip::regs::port::config;

template <class Block, std::uint64_t Base>
constexpr std::uint64_t base_of(pmu::peripheral<Block, pmu::fixed_mmio<Base>>) {
  return Base;
}

static_assert(base_of(chip::dma2) == 0x10'4000'1000);
static_assert(base_of(chip::port<2>) == 0x5000'0800);
static_assert(std::is_same_v<decltype(chip::regs::dma2::banka), decltype(dma::banka)>);
static_assert(chip::irq::dma_done == 7);

static_assert(pmu::value_of(config.mode<3>.output, config.pull<1>(1_c)).bits() == 0x1040);
static_assert(pmu::value_of(chip::regs::timer::capture.all.full).bits() == 0xFFFF'FFFF);

constexpr auto constrained = control.divider(2_c) | control.edge.rising;
static_assert(pmu::value_of(control.clock.stopped, constrained) ==
              pmu::value_of(control.clock.off, constrained));
static_assert(pmu::number_of(control.clock.slow) == 1 && pmu::number_of(control.clock.slow_2) == 2);
static_assert(pmu::value_of(control.clock.fast | constrained).bits() == 0x2204);
static_assert(pmu::value{control, 0x10}.matches(control.run.running));

}  // namespace

TEST_CASE("every level of cluster and array adds its offset and passes its size down") {
  std::array<std::uint64_t, 0x200 / 8> memory{};
  const auto bus = chip::dma2.on(pmu::mmio(memory.data()));
  bus.write(dma::ch<3>.slot<2>.addr<1>.value(0xFEDC'BA98'7654'3210_c));
  bus.write(dma::ch<1>.ch.ch(9_c));
  bus.write(dma::bankb.level.value(0xBEEF_c));

  std::array<std::uint64_t, 0x200 / 8> expected{};
  expected[0x1F8 / 8] = 0xFEDC'BA98'7654'3210;
  expected[0x140 / 8] = 9;
  expected[0x28 / 8] = 0xBEEF'0000;
  CHECK(memory == expected);
}

TEST_CASE("a recorder tells the elements of a cluster array apart") {
  pmu::host::recorder log;
  chip::dma.on(log.mmio()).write(dma::ch<1>.ch.ch(9_c));
  CHECK(chip::dma.on(log.mmio()).read(dma::ch<0>.ch.ch) == 0);
  CHECK(chip::dma.on(log.mmio()).read(dma::ch<1>.ch.ch) == 9);
}

TEST_CASE("don't-care bits are compared under a mask, and a default matches the rest") {
  for (std::uint32_t clock = 0; clock < 8; ++clock) {
    const pmu::value contents{control, 0x10 | clock};
    CHECK(contents.matches(control.clock.fast) == (clock == 4 || clock == 6));
    CHECK(contents.matches(control.clock.fast | control.run.running) == (clock == 4 || clock == 6));
    CHECK(contents.matches(control.clock.odd, control.run.running) ==
          (clock == 3 || clock == 5 || clock == 7));
  }
}

TEST_CASE("a checked value must lie in the field's write range") {
  std::uint32_t memory = 0;
  const auto timer = chip::timer.on(pmu::mmio(&memory));
  for (int divider = -1; divider < 20; ++divider) {
    memory = 0;
    const bool allowed = divider >= 2 && divider <= 10;
    const auto written = timer.write(control.divider(pmu::checked(divider)), control.edge.rising);
    CHECK((written == pmu::status::ok) == allowed);
    CHECK(static_cast<int>(memory) == (allowed ? 0x2000 | divider << 8 : 0));
  }
}
