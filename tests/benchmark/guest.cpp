// The only process of a Linux guest: benchmarks and a comparison of known numbers of instructions.
#include <benchmark/benchmark.h>
#include <sys/mount.h>
#include <sys/reboot.h>
#include <sys/stat.h>

#include <cstdio>

#include <pmu/benchmark.hpp>
#include <pmu/compare.hpp>
#include <pmu/cores.hpp>
#include <pmu/run_time_plan.hpp>

namespace {

using namespace pmu;

constexpr auto wanted = plan(pmuv3, el0, event::inst_retired, event::l1d_cache_refill, metric::ipc);
/// Only one event counter is left to it.
constexpr auto two_passes =
    plan(cortex_a53, el0, leaving(counter<1> | counter<2> | counter<3> | counter<4> | counter<5>),
         event::l1d_cache_refill, event::inst_retired);
static_assert(two_passes.passes == 2);
const auto from_text = parse_plan(pmuv3, el0, "instructions,cache-misses");

template <unsigned Count>
PMU_INLINE void nops() {
  asm volatile(".rept %c0; nop; .endr" : : "i"(Count));
}

template <const auto& Plan>
void hundred_nops(benchmark::State& state) {
  for (auto _ : counted(state, Plan)) {
    nops<100>();
  }
}

void pauses(benchmark::State& state) {
  for (auto _ : counted(state, wanted)) {
    state.PauseTiming();
    nops<100>();
    state.ResumeTiming();
  }
}

BENCHMARK(hundred_nops<wanted>)->Name("one_pass")->Iterations(10'000);
BENCHMARK(hundred_nops<wanted>)->Name("two_threads")->Iterations(10'000)->Threads(2);
BENCHMARK(hundred_nops<two_passes>)->Name("two_passes")->Iterations(10'001);
BENCHMARK(hundred_nops<from_text>)->Name("from_text")->Iterations(10'000);
BENCHMARK(pauses)->Iterations(10);

}  // namespace

int main(int count, char** words) {
  mkdir("/sys", 0755);
  mount("sysfs", "/sys", "sysfs", 0, nullptr);
  mkdir("/proc", 0755);
  mount("proc", "/proc", "proc", 0, nullptr);

  decltype(wanted)::results runs[2][9];
  report(
      compare(perf_events{}, wanted, runs, warm_up(1), variant("old", [] { nops<100>(); }),
              variant("new", [] { nops<99>(); })),
      [](char c) { std::putchar(c); }, format::json);

  benchmark::Initialize(&count, words);
  benchmark::RunSpecifiedBenchmarks();
  std::fflush(stdout);
  return reboot(RB_POWER_OFF);
}
