// Google Benchmark's counters, from the host model and from a host with no PMU.
#include <benchmark/benchmark.h>
#include <doctest/doctest.h>

#include <cmath>
#include <cstdint>
#include <string>
#include <vector>

#include <pmu/benchmark.hpp>
#include <pmu/run_time_plan.hpp>

#include "../results/machine.hpp"

namespace {

using namespace pmu;
using run = benchmark::BenchmarkReporter::Run;

struct last_run : benchmark::BenchmarkReporter {
  bool ReportContext(const Context& /*context*/) override { return true; }
  void ReportRuns(const std::vector<Run>& runs) override { seen = runs.at(0); }

  Run seen;
};

template <class Body>
run run_of(std::int64_t iterations, Body body, int threads = 1) {
  benchmark::RegisterBenchmark("test", body)->Iterations(iterations)->Threads(threads);
  last_run reporter;
  benchmark::RunSpecifiedBenchmarks(&reporter, "test");
  benchmark::ClearRegisteredBenchmarks();
  return reporter.seen;
}

/// One event counter is left for three events.
constexpr auto three_passes =
    plan(cortex_a53, el0 | el1 | el3,
         leaving(counter<1> | counter<2> | counter<3> | counter<4> | counter<5>), event::br_pred,
         event::br_mis_pred, event::l1d_cache);

void count_in_three_passes(benchmark::State& state) {
  machine one;
  for (auto _ : counted(state, three_passes, one.cpu)) {
    one.hardware.inject(event::br_pred, 8);
    one.hardware.inject(event::br_mis_pred, 2);
    one.hardware.inject(event::l1d_cache, 5);
  }
}

}  // namespace

TEST_CASE("counts are for each iteration, in any number of passes and threads") {
  for (const int threads : {1, 2}) {
    const run seen = run_of(10, count_in_three_passes, threads);
    CHECK(seen.iterations == 10 * threads);
    CHECK(seen.counters.at("br_pred").value == 8);
    CHECK(seen.counters.at("br_mis_pred").value == 2);
    CHECK(seen.counters.at("l1d_cache").value == 5);
    CHECK(seen.report_label == "");
  }
}

TEST_CASE("a pass that gets no iteration is left out, with the cause") {
  const run seen = run_of(2, count_in_three_passes);
  CHECK(seen.counters.size() == 2);
  CHECK(seen.report_label == message(status::too_few_runs));
}

TEST_CASE("a metric is not divided, and a thread that fails spoils no mean unseen") {
  const auto body = [](benchmark::State& state) {
    machine one;
    const auto missed = ratio("missed", event::br_mis_pred, event::br_pred);
    for (auto _ : counted(state, plan(cortex_a53, everywhere, missed), one.cpu)) {
      one.hardware.inject(event::br_pred, state.thread_index() == 0 ? 8 : 0);
      one.hardware.inject(event::br_mis_pred, 2);
    }
  };
  CHECK(run_of(10, body).counters.at("missed").value == 0.25);
  const run seen = run_of(10, body, 2);
  CHECK(std::isnan(seen.counters.at("missed").value));
  CHECK(seen.report_label == "missed: zero divisor");
}

TEST_CASE("work while the timer is paused is in no count, whichever iteration pauses") {
  for (int pausing = 0; pausing <= 6; ++pausing) {
    int iteration = 0;
    const run seen = run_of(6, [&](benchmark::State& state) {
      machine one;
      for (auto _ : counted(state, three_passes, one.cpu)) {
        if (iteration++ == pausing) {
          state.PauseTiming();
          one.hardware.inject(event::br_pred, 1000);
          state.ResumeTiming();
        }
        one.hardware.inject(event::br_pred, 8);
      }
    });
    CHECK(iteration == 6);
    CHECK(seen.counters.size() == (pausing < 6 ? 0 : 3));
    CHECK((seen.report_label.find("pauses its timer") != std::string::npos) == (pausing < 6));
  }
}

TEST_CASE("a plan that was refused still runs every iteration") {
  int iterations = 0;
  const run seen = run_of(9, [&](benchmark::State& state) {
    machine one;
    for (auto _ : counted(state, parse_plan(cortex_a53, everywhere, "misspelt"), one.cpu)) {
      ++iterations;
    }
  });
  CHECK(iterations == 9);
  CHECK(seen.counters.empty());
}

TEST_CASE("without a PMU every iteration still runs, and the label says why nothing is counted") {
  unsigned iterations = 0;
  const run seen = run_of(10, [&](benchmark::State& state) {
    for (auto _ : counted(state, three_passes, perf_events{"absent"})) {
      ++iterations;
    }
  });
  CHECK(iterations == 10);
  CHECK(seen.iterations == 10);
  CHECK(seen.counters.empty());
  CHECK(seen.report_label == "This core shows no PMU.");
}

TEST_CASE("a benchmark that is skipped, before its loop or in it, gives its counters back") {
  for (const bool before : {true, false}) {
    machine one;
    unsigned iterations = 0;
    const run seen = run_of(10, [&](benchmark::State& state) {
      if (before) {
        state.SkipWithError("before");
      }
      for (auto _ : counted(state, three_passes, one.cpu)) {
        ++iterations;
        state.SkipWithError("inside");
        break;
      }
    });
    CHECK(iterations == (before ? 0 : 1));
    CHECK(seen.counters.empty());
    CHECK(one.cpu.enabled().bits() == 0);
  }
}

TEST_CASE("a plan that is made at run time is counted, or its refusal is the label") {
  const auto run_with = [](const char* text) {
    return run_of(10, [text](benchmark::State& state) {
      machine one;
      for (auto _ : counted(state, parse_plan(cortex_a53, everywhere, text), one.cpu)) {
        one.hardware.inject(event::br_pred, 8);
      }
    });
  };
  CHECK(run_with("l1d_cache,br_pred").counters.at("br_pred").value == 8);
  CHECK(run_with("misspelt").report_label == message(status::unknown_name));
}
