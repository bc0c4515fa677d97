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
  CHECK(text_of(profile) == R"(br_pred       calls    total     self  minimum  maximum
a                 1        1        0        1        1
  b               1        1        1        1        1
a;b               1        2        2        2        2
stage 1           1        3        3        3        3
\x20x\x0ay        1        4        4        4        4
)");
  CHECK(text_of(profile, format::csv) == R"(path,name,calls,total,self,minimum,maximum,caveats
"a","br_pred",1,1,0,1,1,
"a;b","br_pred",1,1,1,1,1,
"a\x3bb","br_pred",1,2,2,2,2,
"stage 1","br_pred",1,3,3,3,3,
"\x20x\x0ay","br_pred",1,4,4,4,4,
)");
  CHECK(folded() == "a 0\na;b 1\na\\x3bb 2\nstage 1_ 3\n\\x20x\\x0ay 4\n");
}

TEST_CASE_FIXTURE(profiling, "a profile without rows gives its cause in every format") {
  const std::string cause = message(status::profiler_not_started);
  CHECK(text_of(profile) ==
        "br_pred    calls    total     self  minimum  maximum\n" + cause + "\n");
  CHECK(text_of(profile, format::csv) ==
        "path,name,calls,total,self,minimum,maximum,caveats\n,,,,,,,\"not measured; " + cause +
            "\"\n");
  CHECK(text_of(profile, format::json) ==
        R"({"outcome":"profiler_not_started","message":")" + cause + "\",\"regions\":[]}\n");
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
