// Expected values are the register descriptions' worked examples and published ranges.
#include <algorithm>
#include <cstdint>
#include <random>

#include <gic_pmu/gic_pmu.hpp>

#include "support/recording.hpp"

namespace {

using namespace gic_pmu;
using namespace pmu::literals;

constexpr auto msi = its_event<0> & device_ids<0x8000, 0x8FFF> & event_id<0x1234>;
constexpr auto irs = irs_event<0>;

static_assert(encode(msi) == registers{0x2000, 0x0E00'0000'0000'0000, 0x0000'1234'0000'87FF});
static_assert(encode(irs & non_secure & physical & any_spi) ==
              registers{0x1A00'0000, 0x5800'0000'0000'0000, 0x607F'FFFF});
static_assert(encode(irs & vm<0x1000>) == registers{0, 0xA000'0000'0000'0000, 0x1000'0000'0000});
static_assert(encode(irs & non_secure & physical & spi<42>) ==
              registers{0x1A00'0000, 0x4800'0000'0000'0000, 0x6000'002A});
static_assert(encode(its_event<0> & its<3>) == registers{0x2000, 3, 0});
static_assert(encode(its_event<0> & device_id<0x10> & event_ids<0x20, 0x3F>) ==
              registers{0x2000, 0x1A00'0000'0000'0000, 0x2F'0000'0010});
static_assert(encode(irs & writes & from_processor<5>) == registers{0, 0x0500'0000'0000'0005, 0});
static_assert(encode(irs & lpis<0x2000, 0x20FF> & vm<7>) ==
              registers{0, 0xB800'0000'0000'0000, 0x7'4000'207F});

static_assert(encode(its_impdef_event<0xFFF>).pmevtyper == 0x3FFF &&
              encode(irs_impdef_event<1>).pmevtyper == 0x1001);
static_assert(encode(irs & ~non_secure).pmevtyper == 0x0400'0000);
static_assert(encode(irs & (secure | realm)).pmevtyper == 0x0C00'0000);
static_assert(std::is_empty_v<decltype(msi)>);

template <std::uint32_t First, std::uint32_t Last>
constexpr bool range_is(std::uint64_t value) {
  constexpr registers values = encode(its_event<0> & device_ids<First, Last>);
  return values.pmevfiltr == value && decode(values).device_ids == id_range{First, Last};
}

static_assert(range_is<0x42, 0x43>(0x42) && range_is<0xF7F0, 0xF7FF>(0xF7F7) &&
              range_is<0xF7F6, 0xF7F7>(0xF7F6));
static_assert(range_is<0xF400, 0xF7FF>(0xF5FF) && range_is<0, 1>(0) &&
              range_is<0, 0xFFFF'FFFF>(0x7FFF'FFFF));
static_assert(split(0x8000, 0x8BFF).size() == 2 &&
              split(0x8800, 0x97FF)[1] == id_range{0x9000, 0x97FF});
static_assert(split(1, 0xFFFF'FFFE).size() == 62 && split(0, 0xFFFF'FFFF).size() == 1 &&
              split(2, 1).size() == 0);

static_assert(split(0, 0x1'0000'00FF).size() == 0 && encode(irs & everywhere) == registers{});

// What a tutorial's values really match.
static_assert(!decode({0x0400'0000, 0, 0}).non_secure && decode({0x0400'0000, 0, 0}).realm);
static_assert(decode({0x2000, 0x0600'0000'0000'0000, 0x8000}).device_ids ==
              id_range{0x8000, 0x8001});
static_assert(decode({0, 0, 0x6000'0000}).lpi && decode({0, 0, 0x6000'0000}).problem != nullptr);
static_assert(decode({0xE000'2005, 0, 0}).problem == nullptr &&
              decode({0xE000'2005, 0, 0}).event == 5);

/// The highest blocks of the binary tree of ids that lie inside the range: no cover has fewer.
std::size_t fewest(id_range wanted, std::uint64_t first, std::uint64_t size) {
  if (first > wanted.last || first + size - 1 < wanted.first) {
    return 0;
  }
  if (first >= wanted.first && first + size - 1 <= wanted.last) {
    return 1;
  }
  return fewest(wanted, first, size / 2) + fewest(wanted, first + (size / 2), size / 2);
}

}  // namespace

TEST_CASE("split covers any range exactly, with the fewest pieces that a counter takes") {
  std::mt19937 random(6);
  for (int round = 0; round < 5000; ++round) {
    const auto a = static_cast<std::uint32_t>(random() >> random() % 32);
    const auto b = static_cast<std::uint32_t>(random() >> random() % 32);
    const id_range wanted{std::min(a, b), std::max(a, b)};
    const split pieces(wanted.first, wanted.last);
    std::uint64_t next = wanted.first;
    for (const id_range piece : pieces) {
      registers values;
      REQUIRE(piece.first == next);
      REQUIRE(encode(its_event<0> & run_time::device_ids(piece.first, piece.last), values) ==
              status::ok);
      REQUIRE((decode(values).device_ids == piece));
      next = piece.last + 1ULL;
    }
    REQUIRE(next == wanted.last + 1ULL);
    REQUIRE(pieces.size() == fewest(wanted, 0, 1ULL << 32));
  }
}

TEST_CASE("all three registers are written, in order, even with no filter") {
  pmu::host::recorder log;
  const unit gic{log.mmio()};
  gic.configure_unchecked(counter<63>, irs_event<1>);
  CHECK(gic.configure_unchecked(counter_at(2), its_event<5> & run_time::device_ids(0x8000, 0x8FFF) &
                                                   event_id<0x1234>) == status::ok);
  CHECK(log.take() == trace{"str64 GIC_PMEVTYPER63 0x1", "str64 GIC_PMEVFILT2R63_ITS 0x0",
                            "str64 GIC_PMEVFILTR63_ITS 0x0", "str64 GIC_PMEVTYPER2 0x2005",
                            "str64 GIC_PMEVFILT2R2_ITS 0xE00000000000000",
                            "str64 GIC_PMEVFILTR2_ITS 0x1234000087FF"});
}

TEST_CASE("a run-time id that breaks a rule is named, and nothing is written") {
  pmu::host::recorder log;
  const unit gic{log.mmio()};
  CHECK(gic.configure_unchecked(counter<0>, irs & run_time::vm(0x10000)) ==
        status::value_does_not_fit);
  CHECK(gic.configure_unchecked(counter<0>, irs & run_time::spi(-1)) == status::value_does_not_fit);
  CHECK(gic.configure_unchecked(counter<0>, run_time::irs_event(0x1000) & physical) ==
        status::value_does_not_fit);
  CHECK(gic.configure_unchecked(counter<0>, irs & run_time::lpis(0x8000, 0x8BFF)) ==
        status::not_one_range);
  CHECK(gic.configure_unchecked(counter<0>, irs & run_time::lpis(3, 0)) == status::not_one_range);
  CHECK(gic.configure_unchecked(counter_at(64), irs) == status::no_such_counter);
  CHECK(gic.start(counter_at(-1)) == status::no_such_counter);
  CHECK(gic.preload(counter_at(64), 0_c) == status::no_such_counter);
  CHECK(unit{pmu::mmio(std::uintptr_t{0x1000})}.configure(counter<0>, irs) ==
        status::frame_misaligned);
  CHECK(log.take().empty());
}
