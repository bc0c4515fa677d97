// A 32-bit process counts the same NOPs, whether or not the kernel allows direct reads.
#include <cinttypes>
#include <cstdio>

#include <pmu/perf.hpp>
#include <pmu/profiler.hpp>

int main() {
  constexpr auto retired = pmu::event::inst_retired;
  static constexpr auto plan = pmu::plan(pmu::pmuv3, pmu::el0, retired, pmu::event::cpu_cycles);
  const pmu::perf_events perf;
  const auto result = pmu::measure(perf, plan, [] { asm volatile(".rept 100; nop; .endr"); });

  static pmu::region nops{plan, "nops"};
  static pmu::profiler profile{perf, plan};
  if (profile.start() != pmu::status::ok) {
    return 1;
  }
  {
    const auto visit = profile.enter(nops);
    asm volatile(".rept 100; nop; .endr");
  }
  std::printf("%" PRIu64 " measured, %" PRIu64 " in a region\n", result[retired].value(),
              nops.total()[retired].value());
}
