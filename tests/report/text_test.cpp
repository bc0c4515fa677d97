// Names and failures in each format of a profile.
#include <doctest/doctest.h>

#include <cstdint>
#include <string>

#include <pmu/compare.hpp>
#include <pmu/profiler.hpp>

#include "../results/machine.hpp"

namespace {

using namespace pmu;

constexpr auto hits = event::br_pred;
constexpr auto basic = plan(cortex_a53, everywhere, hits);

constexpr char headings[] =
    "path,name,calls,total,self,minimum,maximum,caveats,share,kind,elapsed,worst_ended_at,"
    "worst_task,profile_total,profile_outside,profile_own_cost,profile_caveats\n";

struct profiling : machine {
  profiler<decltype(cpu), decltype(basic)> profile{cpu, basic};

  template <class Region>
  void visit(Region& where, std::uint64_t count) {
    const auto open = profile.enter(where);
    hardware.inject(hits, count);
  }

  [[nodiscard]] std::string folded() const {
    std::string text;
    report_folded(profile, hits, [&](char c) { text += c; });
    return text;
  }
};

}  // namespace

TEST_CASE_FIXTURE(profiling, "a name cannot pass for a path, a count or another row") {
  region a{basic, "a"};
  region b{basic, "b"};
  region both{basic, "a;b"};
  region stage{basic, "stage 1"};
  region lines{basic, " x\ny"};
  REQUIRE(profile.start() == status::ok);
  {
    const auto open = profile.enter(a);
    visit(b, 1);
  }
  visit(both, 2);
  visit(stage, 3);
  visit(lines, 4);
  profile.stop();
  CHECK(text_of(profile) == R"(br_pred       calls    total     self  minimum  maximum    share
a                 1        1        0        1        1    10.0%
  b               1        1        1        1        1    10.0%
a;b               1        2        2        2        2    20.0%
stage 1           1        3        3        3        3    30.0%
\x20x\x0ay        1        4        4        4        4    40.0%
(outside)         -        0        -        -        -     0.0%
(profiler)        -        0        -        -        -     0.0%
(total)           -       10        -        -        -   100.0%
)");
  CHECK(text_of(profile, format::csv) ==
        std::string{headings} + R"("a","br_pred",1,1,0,1,1,,10.0,region,,1,,10,0,0,
"a;b","br_pred",1,1,1,1,1,,10.0,region,,1,,10,0,0,
"a\x3bb","br_pred",1,2,2,2,2,,20.0,region,,3,,10,0,0,
"stage 1","br_pred",1,3,3,3,3,,30.0,region,,6,,10,0,0,
"\x20x\x0ay","br_pred",1,4,4,4,4,,40.0,region,,10,,10,0,0,
)");
  CHECK(folded() == "a 0\na;b 1\na\\x3bb 2\nstage 1_ 3\n\\x20x\\x0ay 4\n");
}

TEST_CASE_FIXTURE(profiling, "a profile without rows gives its cause in every format") {
  const std::string cause = message(status::profiler_not_started);
  CHECK(text_of(profile) ==
        "br_pred    calls    total     self  minimum  maximum    share\n" + cause + "\n");
  CHECK(text_of(profile, format::csv) ==
        headings + (",,,,,,,\"not measured; " + cause + "\",,,,,,,,,\n"));
  CHECK(text_of(profile, format::json) ==
        R"({"outcome":"profiler_not_started","message":")" + cause +
            R"(","regions":[],"items":[{"name":"br_pred","kind":"event","total":null,)"
            R"("outside":null,"own_cost":null,"caveats":["not_measured"]}]})"
            "\n");
  CHECK(folded() == "[" + cause + "] 0\n");
}

TEST_CASE_FIXTURE(profiling, "so does a sum whose rows are all valid, but which lacks a core") {
  region a{basic, "a"};
  REQUIRE(profile.start() == status::ok);
  visit(a, 1);
  profiling sum;
  const profiling never_started;
  REQUIRE(sum.profile.merge(profile) == status::ok);
  REQUIRE(sum.profile.merge(never_started.profile) == status::ok);
  const std::string cause = message(status::profiler_not_started);
  for (const format style : {format::table, format::csv, format::json}) {
    CHECK(text_of(sum.profile, style).find(cause) != std::string::npos);
  }
  CHECK(sum.folded() == "a 1\n[" + cause + "] 0\n");
}

TEST_CASE_FIXTURE(profiling, "the whole keeps up with tasks that run while it is printed") {
  task printing{basic, "printing"};
  task other{basic, "other"};
  REQUIRE(profile.start() == status::ok);
  profile.switch_to(other);
  profile.switch_to(printing);
  std::string text;
  report(profile, [&](char c) {
    profile.switch_to(other);
    hardware.inject(hits, 1);
    profile.switch_to(printing);
    text += c;
  });
  const std::size_t start = text.find("\nother");
  CHECK(text.substr(text.find('\n', start + 1) - 6, 6) == "100.0%");
  CHECK(profile.total()[hits].value() == text.size());
  CHECK(profile.own_cost()[hits].value() == 0);
}

TEST_CASE_FIXTURE(machine, "a slice has each event, and its metrics lie apart from our keys") {
  const auto timed = plan(cortex_a53, everywhere, ratio("clipped", hits, event::cpu_cycles), hits,
                          event::cpu_cycles);
  profiler profile{cpu, timed, timeline<8>.with_counts()};
  region a{timed, "a"};
  REQUIRE(profile.start() == status::ok);
  for (int i = 0; i < 3; ++i) {  // The last visit is a fast one.
    const auto open = profile.enter(a);
    hardware.inject(hits, 3);
    hardware.inject(event::cpu_cycles, 12);
  }
  CHECK(text_of(profile, format::trace)
            .find(R"("ts":24,"dur":12,"args":{"br_pred":3,"cpu_cycles":12,)"
                  R"("metrics":{"clipped":0.250000}}})") != std::string::npos);
}

TEST_CASE_FIXTURE(machine, "metrics, units and variants keep to their own line of a table") {
  const auto named = plan(cortex_a53, everywhere, hits, ratio("a\nb", hits, hits));
  const auto work = [&] { hardware.inject(hits, 4); };
  decltype(named)::results runs[2][6];
  const auto all = compare(cpu, named, runs, variant("\r", work), variant(nullptr, work));
  CHECK(text_of(per(all, 2, "\t")) == R"(                          median     ratio  verdict
br_pred per \x09  \x0d  2.000000  1.000000  baseline
                        2.000000  1.000000  within noise
a\x0ab            \x0d  1.000000  1.000000  baseline
                        1.000000  1.000000  within noise
)");
}
