// Reports of a run without counters, which any host can give.
#include <doctest/doctest.h>

#include <atomic>
#include <string>
#include <thread>

#include <pmu/cores.hpp>
#include <pmu/perf.hpp>

namespace {

using namespace pmu;

template <class Results>
std::string csv_of(const Results& all) {
  std::string text;
  report(all, [&](char c) { text += c; }, format::csv);
  return text;
}

std::string first_column_for(const char* name) {
  const auto named = plan(pmuv3, el0, ratio(name, event::inst_retired, event::cpu_cycles));
  const std::string text = csv_of(measure(perf_events{"absent"}, named, [] {}));
  const std::size_t start = text.find('\n') + 1;
  return text.substr(start, text.find(",,") - start);
}

TEST_CASE("CSV names the cause of a missing count, and keeps its columns") {
  constexpr auto one = plan(pmuv3, el0, event::inst_retired);
  decltype(one)::results runs[2];
  CHECK(csv_of(repeat(perf_events{"absent"}, one, runs, [] {})) ==
        "name,minimum,median,maximum,caveats\n"
        "\"inst_retired\",,,,\"not measured; This core shows no PMU.\"\n");
  CHECK(csv_of(runs[0]) ==
        "name,value,caveats\n\"inst_retired\",,\"not measured; This core shows no PMU.\"\n");
}

TEST_CASE("a program runs on when its profilers cannot start, and the report says why") {
  static constexpr auto one = plan(pmuv3, el0, event::inst_retired);
  shared_profile all{perf_events{"absent"}, one};
  region common{one, "common"};
  std::atomic<unsigned> runs{0};
  const auto work = [&] {
    thread_local thread_profiler profile{all};
    thread_local region own{one, "own"};
    const auto outer = profile.enter(own);
    const auto inner = profile.enter(common);
    ++runs;
  };
  std::thread first{work};
  std::thread second{work};
  first.join();
  second.join();
  CHECK(runs == 2);
  CHECK(all.outcome() == status::no_pmu);
  CHECK(csv_of(all).find(
            "\"own\",\"inst_retired\",0,,,,,\"not measured; This core shows no PMU.\"") !=
        std::string::npos);
}

TEST_CASE("a name that a spreadsheet would run stays text") {
  for (const std::string name : {"=1+1", "+1", "-1", "@SUM(A1)", "\t=1", "\r=1", "\n=1", "  =1"}) {
    CHECK(first_column_for(name.c_str()) == "\"'" + name + '"');
  }
  CHECK(first_column_for("a=b-c") == "\"a=b-c\"");
  CHECK(first_column_for("\",=1") == "\"\"\",=1\"");
  CHECK(first_column_for("") == "\"\"");
}

}  // namespace
