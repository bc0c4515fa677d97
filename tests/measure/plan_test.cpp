#include <doctest/doctest.h>

#include <algorithm>
#include <cstdint>
#include <random>
#include <string>
#include <vector>

#include <pmu/cores.hpp>
#include <pmu/measure.hpp>

namespace {

using namespace pmu;
using namespace pmu::event;

constexpr auto basic =
    plan(cortex_a53, non_secure& el0, inst_retired, metric::ipc, cpu_cycles, inst_retired);
static_assert(basic.passes == 1 && basic.pmcntenset(0) == 0x80000001);
static_assert(basic.pmevtyper(0, 0) == 0xD0000008 && basic.pmccfiltr(0) == 0xD0000000);

// A pair is even and odd, with the odd filter fully open; counter 0 is another's.
constexpr auto chained =
    plan(cortex_a53, el0, leaving(counter<0>), l1d_cache, wide(inst_retired), wide(cpu_cycles));
static_assert(chained.pmcntenset(0) == 0x8000000E && chained.pmevtyper(0, 1) == 0x80000004);
static_assert(chained.pmevtyper(0, 2) == 0x80000008 && chained.pmevtyper(0, 3) == 0x0800001E);
static_assert(plan(pmuv3.with(feature::p5), el0, wide(inst_retired)).pmcntenset(0) == 1);

static_assert(plan(cortex_a53, el0, leaving(cycle_counter), cpu_cycles).pmevtyper(0, 0) ==
              0x80000011);
static_assert(plan(cortex_a53, el0, cpu_cycles, only_in(el1, cpu_cycles)).pmcntenset(0) ==
              0x80000001);

// 4 + 3 + 2 + 2 + 1 events fill two passes only as 4 + 2 and 3 + 2 + 1.
constexpr auto full =
    plan(cortex_a53, everywhere, metric::l1d_refill_ratio, metric::l1i_refill_ratio, inst_retired,
         metric::interlock_stall_share, metric::frontend_stall_share);
static_assert(full.passes == 2);
static_assert(full.pass_of(metric::frontend_stall_share) !=
              full.pass_of(metric::interlock_stall_share));
static_assert(full.pass_of(l1d_cache) == full.pass_of(l1d_cache_refill));

constexpr auto everything =
    plan(cortex_a53, everywhere, metric::ipc, metric::cpi, metric::l1d_refill_ratio,
         metric::l1i_refill_ratio, metric::l2d_refill_ratio, metric::branch_mispredict_ratio,
         metric::l1d_refills_pki, metric::l1i_refills_pki, metric::l2d_refills_pki,
         metric::l1d_tlb_refills_pki, metric::l1i_tlb_refills_pki, metric::branch_mispredicts_pki,
         metric::conditional_mispredict_ratio, metric::frontend_stall_share,
         metric::interlock_stall_share, metric::load_stall_share, metric::store_stall_share);
static_assert(everything.passes == 4);  // 22 events besides cycles.

constexpr unsigned most_groups = 7;

/// Tries every way to put the groups into this many passes.
bool fits_in(unsigned passes, const detail::capacity& room,
             const std::uint64_t (&groups)[most_groups]) {
  unsigned ways = 1;
  for (unsigned i = 0; i < most_groups; ++i) {
    ways *= passes;
  }
  for (unsigned way = 0; way < ways; ++way) {
    std::uint64_t members[most_groups] = {};
    for (unsigned i = 0, rest = way; i < most_groups; ++i, rest /= passes) {
      members[rest % passes] |= groups[i];
    }
    const auto fits = [&](std::uint64_t set) {
      return __builtin_popcountll(set) + __builtin_popcountll(set & room.chained) <= 6;
    };
    if (std::all_of(members, members + passes, fits)) {
      return true;
    }
  }
  return false;
}

}  // namespace

TEST_CASE("random groups are packed whole, and no fewer passes would do") {
  std::mt19937 random(7);
  for (int round = 0; round < 200; ++round) {
    const std::uint64_t half = random() & 0xFFFF;
    const detail::capacity room{6, 3, half & random(), 0};
    std::uint64_t groups[most_groups] = {};
    for (std::uint64_t& group : groups) {
      for (auto terms = 1 + (random() % 3); terms > 0; --terms) {
        group |= 1ULL << random() % 16;
      }
    }
    const detail::packing<most_groups> packed{room, groups};
    const std::vector<std::uint64_t> passes(packed.members, packed.members + packed.passes);
    for (const std::uint64_t group : groups) {
      REQUIRE(std::any_of(passes.begin(), passes.end(),
                          [&](auto pass) { return (group & ~pass) == 0; }));
    }
    for (const std::uint64_t pass : passes) {
      REQUIRE(__builtin_popcountll(pass) + __builtin_popcountll(pass & room.chained) <= 6);
    }
    REQUIRE((packed.passes == 1 || !fits_in(packed.passes - 1, room, groups)));
  }
}

TEST_CASE("a plan prints its perf command, with one group a pass") {
  std::string text;
  const auto put = [&](char c) { text += c; };
  report_perf_command(plan(cortex_a53, el0, metric::ipc, only_in(everywhere, raw_event(0xE8_c)),
                           only_in(~el0, br_pred)),
                      put);
  CHECK(text == "perf stat -e '{r8:u,re8,r12:kh,r11:u}'");
  text.clear();
  report_perf_command(plan(cortex_a53.with_counters(1_c), el1 | el3, inst_retired, br_pred), put);
  CHECK(text == "perf stat -e '{r8:k}' -e '{r12:k}'");
}
