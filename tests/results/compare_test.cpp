// Comparisons, quartiles, counts per item and budgets, on counts that the test chooses.
#include <doctest/doctest.h>

#include <algorithm>
#include <cstdint>
#include <nlohmann/json.hpp>
#include <random>
#include <string>
#include <vector>

#include <pmu/compare.hpp>
#include <pmu/perf.hpp>
#include <pmu/profiler.hpp>
#include <pmu/run_time_plan.hpp>

#include "machine.hpp"

namespace {

using namespace pmu;
using nlohmann::json;

constexpr auto hits = event::br_pred;
constexpr auto misses = event::br_mis_pred;
constexpr auto missed = ratio("missed", misses, hits);
constexpr auto branches = plan(cortex_a53, el0 | el1 | el3, hits, missed);
using run = decltype(branches)::results;

struct counting : machine {
  auto work(std::uint64_t hit, std::uint64_t miss = 0) {
    return [this, hit, miss] {
      hardware.inject(hits, hit);
      hardware.inject(misses, miss);
    };
  }
};

constexpr std::uint64_t too_many = std::uint64_t{1} << 32;

}  // namespace

TEST_CASE_FIXTURE(counting, "runs that warm up are thrown away, and quartiles are nearest ranks") {
  std::uint64_t calls = 0;
  run runs[8];
  const auto all = repeat(cpu, branches, runs, warm_up(2), [&] { work(11 - ++calls)(); });
  CHECK(calls == 10);
  CHECK(all[hits].maximum.value() == 8);
  CHECK(quartiles(all)[hits].q3.value() == 6);
  CHECK(text_of(quartiles(all), format::csv) ==
        "name,q1,median,q3,caveats\n\"br_pred\",2,4,6,\n\"missed\",0.000000,0.000000,0.000000,\n");
  CHECK(per(quartiles(all), 4, "byte")[hits].q1.millionths() == 500'000);
}

TEST_CASE_FIXTURE(counting, "variants take turns, and each round begins with the next one") {
  std::string order;
  const auto noting = [&](char name) { return variant("", [&order, name] { order += name; }); };
  run runs[3][3];
  compare(cpu, branches, runs, warm_up(1), noting('a'), noting('b'), noting('c'));
  CHECK(order == "abcbcacababc");
}

TEST_CASE_FIXTURE(counting, "each variant is set against the first, in every format") {
  run runs[3][6];
  const auto all = compare(cpu, branches, runs, variant("old", work(1000, 100)),
                           variant("=\"new\"", work(250, 25)), variant("µ", work(1001)));
  CHECK(all.change(hits).ratio.millionths() == 250'000);
  CHECK(all.change(hits).verdict == verdict::lower);
  CHECK(all.change<2>(hits).verdict == verdict::higher);
  CHECK(text_of(all) == R"(                   median     ratio  verdict
br_pred  old         1000  1.000000  baseline
         ="new"       250  0.250000  lower
         µ           1001  1.001000  higher
missed   old     0.100000  1.000000  baseline
         ="new"  0.100000  1.000000  within noise
         µ       0.000000  0.000000  lower
)");
  CHECK(text_of(per(all, 100, "byte"), format::csv) == R"(name,variant,median,ratio,verdict,caveats
"br_pred per byte","old",10.000000,1.000000,baseline,
"br_pred per byte","'=""new""",2.500000,0.250000,lower,
"br_pred per byte","µ",10.010000,1.001000,higher,
"missed","old",0.100000,1.000000,baseline,
"missed","'=""new""",0.100000,1.000000,within noise,
"missed","µ",0.000000,0.000000,lower,
)");
  CHECK(json::parse(text_of(all, format::json))["items"][4] ==
        R"({"name":"missed","kind":"metric","variant":"=\"new\"","median":0.1,"ratio":1,
            "verdict":"within_noise","outcome":"ok","caveats":[]})"_json);
}

TEST_CASE_FIXTURE(counting, "a drift that both variants share is no difference") {
  std::uint64_t calls = 0;
  const auto drifting = [&] { work(++calls)(); };
  run runs[2][15];
  const auto all = compare(cpu, branches, runs, variant("a", drifting), variant("b", drifting));
  CHECK(all.change(hits).verdict == verdict::within_noise);
}

TEST_CASE_FIXTURE(counting, "a rise from 0 has a verdict, but no ratio") {
  run runs[2][6];
  const difference rise =
      compare(cpu, branches, runs, variant("a", work(1)), variant("b", work(1, 1))).change(misses);
  CHECK(rise.verdict == verdict::higher);
  CHECK(rise.ratio.has(caveat::zero_divisor));
}

TEST_CASE_FIXTURE(counting, "too few runs give no verdict, and say so") {
  run runs[2][5];
  const auto all = compare(cpu, branches, runs, variant("a", work(1)), variant("b", work(9)));
  CHECK(all.change(hits).verdict == verdict::none);
  CHECK(all.change(hits).outcome == status::too_few_runs);
  CHECK(all.change(hits).ratio.millionths() == 9'000'000);
  CHECK(text_of(all).find("too few runs") != std::string::npos);
  CHECK(text_of(all, format::csv).find("none,\"There are too few runs") != std::string::npos);
}

TEST_CASE_FIXTURE(counting, "one invalid run of either variant takes the verdict away") {
  for (const unsigned spoilt : {3U, 4U}) {
    unsigned calls = 0;
    const auto once_too_long = [&] { work(++calls == spoilt ? too_many : 5)(); };
    run runs[2][6];
    const auto all =
        compare(cpu, branches, runs, variant("a", once_too_long), variant("b", once_too_long));
    CHECK(all.change(hits).verdict == verdict::none);
    CHECK(all.change(hits).outcome == status::count_not_valid);
    CHECK(all.change(hits).ratio.has(caveat::wrapped));
    CHECK(all.change(misses).verdict == verdict::within_noise);
  }
}

TEST_CASE("a comparison without counters names the cause") {
  run runs[2][6];
  const auto all =
      compare(perf_events{"absent"}, branches, runs, variant("a", [] {}), variant("b", [] {}));
  const json read = json::parse(text_of(all, format::json));
  CHECK(read["outcome"] == "no_pmu");
  CHECK(read["items"][1] ==
        R"({"name":"br_pred","kind":"event","variant":"b","median":null,"ratio":null,
            "verdict":"none","outcome":"no_pmu","caveats":["not_measured"]})"_json);
}

TEST_CASE_FIXTURE(counting, "counts are divided by the items, and metrics are not") {
  const run one = measure(cpu, branches, work(1000, 100));
  CHECK(text_of(per(one, 64, "byte")) == R"(                      value
br_pred per byte  15.625000
missed             0.100000
)");
  CHECK(json::parse(text_of(per(one, 1, "\"a\""), format::json))["items"][0]["name"] ==
        "br_pred per \"a\"");
  CHECK(per(one, 0, "byte")[hits].has(caveat::zero_divisor));
}

TEST_CASE_FIXTURE(counting, "a budget holds up to its limit, and no further") {
  const run one = measure(cpu, branches, work(1200, 300));
  CHECK(at_most(1200, one[hits]) == status::ok);
  CHECK(at_most(1199, one[hits]) == status::outside_budget);
  CHECK(at_most(-1, one[hits]) == status::outside_budget);
  CHECK(at_least(1200, one[hits]) == status::ok);
  CHECK(at_least(1201, one[hits]) == status::outside_budget);
  CHECK(at_most(millionths(250'000), one[missed]) == status::ok);
  CHECK(at_most(millionths(249'999), one[missed]) == status::outside_budget);
  CHECK(at_most(12, per(one, 100, "byte")[hits]) == status::ok);
  CHECK(at_most(12, per(one, 99, "byte")[hits]) == status::outside_budget);
}

TEST_CASE_FIXTURE(counting, "a budget never passes on a count that proves nothing") {
  CHECK(at_most(1200, measure(cpu, branches, work(too_many))[hits]) == status::count_not_valid);
  CHECK(at_most(1200, run{}[hits]) == status::count_not_valid);
  CHECK(at_least(0, measure(cpu, branches, work(0))[missed]) == status::count_not_valid);
}

TEST_CASE("an estimate settles a budget only on the side where it cannot be wrong") {
  const auto ten_with = [](caveat doubt) {
    return event_count{{10, static_cast<unsigned>(doubt)}};
  };
  constexpr status pass = status::ok;
  constexpr status fail = status::outside_budget;
  constexpr status open = status::count_not_valid;
  const struct {
    caveat doubt;
    status most[3];  // For limits of 9, 10 and 11.
    status least[3];
  } cases[] = {{caveat::erratum, {fail, pass, pass}, {pass, pass, fail}},
               {caveat::unfinished, {fail, open, open}, {pass, pass, open}},
               {caveat::may_have_wrapped, {fail, open, open}, {pass, pass, open}},
               {caveat::multiplexed, {open, open, open}, {open, open, open}},
               {caveat::uncalibrated, {open, open, open}, {open, open, open}},
               {caveat::unconfirmed, {open, open, open}, {open, open, open}}};
  for (const auto& one : cases) {
    for (unsigned i = 0; i < 3; ++i) {
      CHECK(at_most(9 + i, ten_with(one.doubt)) == one.most[i]);
      CHECK(at_least(9 + i, ten_with(one.doubt)) == one.least[i]);
    }
  }
}

TEST_CASE_FIXTURE(counting, "a visit that was cut short proves a floor, and no ratio") {
  profiler profile{cpu, branches};
  region request{branches, "request"};
  REQUIRE(profile.start() == status::ok);
  {
    const auto visit = profile.enter(request);
    work(10, 5)();
    profile.stop();
    work(5000)();
  }
  CHECK(at_most(100, request.total()[hits]) == status::count_not_valid);
  CHECK(at_least(10, request.total()[hits]) == status::ok);
  CHECK(at_least(millionths(400'000), request.total()[missed]) == status::count_not_valid);
}

TEST_CASE_FIXTURE(counting, "budgets work on the Cortex-A53's instructions, despite its erratum") {
  const auto one = measure(cpu, plan(cortex_a53, everywhere, metric::ipc), [&] {
    hardware.inject(event::inst_retired, 100);
    hardware.inject(event::cpu_cycles, 200);
  });
  REQUIRE(one[metric::ipc].has(caveat::erratum));
  CHECK(at_most(100, one[event::inst_retired]) == status::ok);
  CHECK(at_least(millionths(500'000), one[metric::ipc]) == status::ok);
  CHECK(at_least(1, one[metric::ipc]) == status::outside_budget);
}

TEST_CASE_FIXTURE(counting, "ranks are those of the sorted runs") {
  std::mt19937_64 random{1};
  for (unsigned trial = 0; trial < 30; ++trial) {
    std::vector<std::uint64_t> counts;
    run runs[11];
    const auto all = repeat(cpu, branches, runs, [&] {
      work(counts.emplace_back(random() % (std::uint64_t{2} << trial)))();
    });
    std::sort(counts.begin(), counts.end());
    CHECK(all[hits].minimum.value() == counts[0]);
    CHECK(quartiles(all)[hits].q1.value() == counts[2]);
    CHECK(all[hits].median.value() == counts[5]);
    CHECK(quartiles(all)[hits].q3.value() == counts[8]);
    CHECK(all[hits].maximum.value() == counts[10]);
  }
}

TEST_CASE_FIXTURE(counting, "all of it takes a plan that is made at run time") {
  const auto chosen = parse_plan(cortex_a53, everywhere, "br_pred,br_mis_pred");
  decltype(chosen)::results runs[2][6];
  const auto all = compare(cpu, chosen, runs, variant("a", work(8, 1)), variant("b", work(4, 1)));
  CHECK(all.change("br_pred").verdict == verdict::lower);
  CHECK(all.change("l1d_cache").outcome == status::count_not_valid);
  CHECK(json::parse(text_of(all, format::json))["items"][1]["ratio"] == 0.5);
  const auto each = per(quartiles(summary{runs[0]}), 16, "byte");
  CHECK(each["br_pred"].q3.millionths() == 500'000);
  CHECK(text_of(each).find("br_mis_pred per byte  0.062500") != std::string::npos);
  CHECK(at_most(8, runs[0][0]["br_pred"]) == status::ok);
  CHECK(at_most(millionths(7'999'999), runs[0][0]["br_pred"]) == status::outside_budget);
  CHECK(at_most(8, runs[0][0]["misspelt"]) == status::count_not_valid);
  CHECK(repeat(cpu, chosen, runs[0], warm_up(1), work(3))["br_pred"].median.value() == 3);
}

TEST_CASE_FIXTURE(counting, "each report of a refused text gives the cause") {
  const auto refused = parse_plan(cortex_a53, everywhere, "br_pred,misspelt");
  const auto idle = [] {};
  decltype(refused)::results runs[2][6];
  const auto all = compare(cpu, refused, runs, variant("a", idle), variant("b", idle));
  const auto each = per(quartiles(repeat(cpu, refused, runs[0], warm_up(1), idle)), 4, "byte");
  CHECK(all.change("br_pred").outcome == status::unknown_name);
  CHECK(at_most(1, each["br_pred"].median) == status::count_not_valid);
  const std::string cause = "This core has no event or metric of this name.";
  CHECK(text_of(all, format::csv) ==
        "name,variant,median,ratio,verdict,caveats\n,,,,,\"not measured; " + cause + "\"\n");
  CHECK(text_of(each, format::csv) ==
        "name,q1,median,q3,caveats\n,,,,\"not measured; " + cause + "\"\n");
  CHECK(text_of(all).find(cause) != std::string::npos);
  CHECK(json::parse(text_of(all, format::json))["outcome"] == "unknown_name");
}
