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

}  // namespace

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
