// Formulas beside the other features, on the host model. top_down/ checks their arithmetic.
#include <doctest/doctest.h>

#include <cstdint>
#include <stdexcept>
#include <string>

#include <pmu/compare.hpp>
#include <pmu/cores.hpp>
#include <pmu/host/model.hpp>
#include <pmu/profiler.hpp>
#include <pmu/run_time_plan.hpp>

namespace {

using namespace pmu;
using metric::backend_bound, metric::bad_speculation, metric::frontend_bound, metric::retiring;

constexpr auto shares =
    plan(neoverse_n2, non_secure, frontend_bound, backend_bound, retiring, bad_speculation);
static_assert(shares.passes == 1);
static_assert(plan(neoverse_v1, el0, backend_bound).pmcntenset(0) == 0x8000'0001);
static_assert(plan(neoverse_v1, el0, wide(retiring)).pmcntenset(0) == 0x8000'003F);

template <class Results>
std::string printed(const Results& all, format style = format::table) {
  std::string text;
  report(all, [&](char c) { text += c; }, style);
  return text;
}

/// With these counts the formulas give, by hand:
///             frontend_bound  backend_bound  retiring  bad_speculation
///   to r0p2   -0.01           0.34           0.4425    0.2275
///   from r0p3  0.19           0.34           0.2925    0.1775
struct machine {
  host::model hardware{neoverse_n2};
  unit<std::remove_const_t<decltype(neoverse_n2)>, decltype(hardware.sysreg(el1))> cpu{
      neoverse_n2, hardware.sysreg(el1)};

  void work(std::uint64_t frontend_stalls = 1050) {
    hardware.inject(event::cpu_cycles, 1000);
    hardware.inject(event::stall_slot_frontend, frontend_stalls);
    hardware.inject(event::stall_slot_backend, 2000);
    hardware.inject(event::stall_slot, frontend_stalls + 2000);
    hardware.inject(event::op_retired, 1500);
    hardware.inject(event::op_spec, 2000);
    hardware.inject(event::br_mis_pred, 20);
  }

  template <class Plan>
  auto measured(const Plan& planned) {
    return measure(cpu, planned, [this] { work(); });
  }

  template <class Plan>
  auto measured_at_el0(const Plan& planned) {
    cpu.write(regs::pmuserenr_el0.en(1_c));
    hardware.enter(non_secure & el0);
    return measure(unit{neoverse_n2, hardware.sysreg(el0)}, planned, [this] { work(); });
  }
};

}  // namespace

TEST_CASE_FIXTURE(machine, "the N2's revision decides on the correction, and marks raw counts") {
  for (const unsigned number : {0x00U, 0x02U, 0x03U, 0x10U}) {
    hardware.set_revision(number / 16, number % 16);
    const auto result = measured(shares);
    const bool early = number < 3;
    CHECK(result[frontend_bound].millionths() == (early ? -10'000 : 190'000));
    CHECK(result[retiring].millionths() == (early ? 442'500 : 292'500));
    CHECK(result[frontend_bound].exact());
    CHECK(result[event::stall_slot].value() == 3050);
    CHECK(result[event::stall_slot].has(caveat::erratum) == early);
    CHECK(result[event::stall_slot].exact() == !early);
  }
  CHECK_THROWS_AS(hardware.set_revision(0, 16), std::invalid_argument);
}

TEST_CASE_FIXTURE(machine, "at EL0 the core is unconfirmed, and its revision unknown") {
  CHECK(printed(measured_at_el0(shares)) ==
        "                    value\n"
        "frontend_bound          -  unconfirmed; unknown revision\n"
        "backend_bound    0.340000  unconfirmed\n"
        "retiring                -  unconfirmed; unknown revision\n"
        "bad_speculation         -  unconfirmed; unknown revision\n");
}

TEST_CASE_FIXTURE(machine, "a stated revision counts only where none can be read") {
  constexpr auto stated = plan(neoverse_n2, everywhere, revision(0_c, 3_c), frontend_bound);
  CHECK(measured(stated)[frontend_bound].millionths() == -10'000);
  const auto share = measured_at_el0(stated)[frontend_bound];
  CHECK(share.valid());
  CHECK(share.millionths() == 190'000);
}

TEST_CASE_FIXTURE(machine, "each format prints the sign") {
  const auto result = measured(shares);
  CHECK(printed(result, format::csv) ==
        "name,value,caveats\n\"frontend_bound\",-0.010000,\n\"backend_bound\",0.340000,\n"
        "\"retiring\",0.442500,\n\"bad_speculation\",0.227500,\n");
  CHECK(printed(result, format::json).find(R"("value":-0.010000,"caveats":[])") !=
        std::string::npos);
  CHECK(printed(per(result, 10, "byte")) == printed(result));
}

TEST_CASE_FIXTURE(machine, "repeated runs are ranked by sign, and budgets take either") {
  decltype(shares)::results runs[3];
  const std::uint64_t stalls[] = {1600, 600, 1050};
  unsigned run = 0;
  const auto all = repeat(cpu, shares, runs, [&] { work(stalls[run++]); });
  CHECK(printed(all).find("                   minimum     median    maximum\n"
                          "frontend_bound   -0.100000  -0.010000   0.100000\n") == 0);
  CHECK(per(quartiles{all}, 10, "byte")[frontend_bound].q1.millionths() == -100'000);
  const auto median = all[frontend_bound].median;
  CHECK(at_most(0, median) == status::ok);
  CHECK(at_least(-1, median) == status::ok);
  CHECK(at_least(0U, median) == status::outside_budget);
  CHECK(at_most(millionths(-10'000), median) == status::ok);
  CHECK(at_most(millionths(-10'001), median) == status::outside_budget);
  CHECK(at_most(millionths(99'999), all[frontend_bound].maximum) == status::outside_budget);
}

TEST_CASE_FIXTURE(machine, "a comparison crosses zero") {
  decltype(shares)::results runs[2][6];
  const auto all = compare(cpu, shares, runs, variant("old", [&] { work(1600); }),
                           variant("new", [&] { work(1050); }));
  CHECK(all.change(frontend_bound).verdict == verdict::lower);
  CHECK(all.change(frontend_bound).ratio.signed_millionths() == -100'000);
  CHECK(all.change(backend_bound).ratio.millionths() == 1'000'000);
  CHECK(printed(all).find("new  -0.010000  -0.100000  lower\n") != std::string::npos);
}

TEST_CASE_FIXTURE(machine, "regions have their shares, unless two revisions are merged") {
  region outer{shares, "outer"};
  region inner{shares, "inner"};
  region elsewhere{shares, "inner"};
  profiler profile{cpu, shares};
  REQUIRE(profile.start() == status::ok);
  {
    const auto in_outer = profile.enter(outer);
    work(1600);
    const auto in_inner = profile.enter(inner);
    work();
  }
  CHECK(outer.total()[frontend_bound].millionths() == 45'000);
  CHECK(outer.self()[frontend_bound].millionths() == 100'000);
  CHECK(inner.total()[frontend_bound].exact());
  CHECK(printed(profile, format::csv).find("\"frontend_bound\",1,-0.010000,-0.010000,,,,") !=
        std::string::npos);

  machine later;
  later.hardware.set_revision(0, 3);
  profiler other{later.cpu, shares};
  REQUIRE(other.start() == status::ok);
  {
    const auto visit = other.enter(elsewhere);
    later.work();
  }
  REQUIRE(profile.merge(other) == status::ok);
  CHECK(profile["inner"].total()[frontend_bound].has(caveat::unknown_revision));
  CHECK(profile["inner"].total()[backend_bound].exact());
}

TEST_CASE_FIXTURE(machine, "text names the four") {
  const auto listed =
      parse_plan(neoverse_n2, everywhere, "frontend_bound,backend_bound,retiring,bad_speculation",
                 revision(0_c, 1_c));
  CHECK(listed.passes() == 1);
  const std::string expected = printed(measured(shares));
  CHECK(printed(measured(listed)) == expected);
  const auto result = measured_at_el0(listed);
  CHECK(result["frontend_bound"].signed_millionths() == -10'000);
  CHECK(result["frontend_bound"].millionths() == 0);
  CHECK(result["retiring"].millionths() == 442'500);
  CHECK(result["op_spec"].signed_millionths() == 2'000'000'000);
  CHECK(result[bad_speculation].millionths() == 227'500);
  CHECK(parse_plan(neoverse_n1, el0, "retiring").outcome() == status::event_not_implemented);
}

TEST_CASE_FIXTURE(machine, "a formula takes other metrics, and a filter") {
  constexpr auto all = formula("all", frontend_bound + backend_bound + retiring + bad_speculation);
  constexpr auto wasted =
      formula("wasted", 1000_c - per_thousand("kept", event::op_retired, event::op_spec));
  const auto result = measured(plan(neoverse_n2, everywhere, all, wasted, only_in(el0, retiring)));
  CHECK(result[all].millionths() == 1'000'000);
  CHECK(result[wasted].millionths() == 250'000'000);
  CHECK(result[retiring].has(caveat::zero_divisor));
}
