// error: Regions in C belong to a core, so their profiler cannot count on perf_events.
#include <pmu/clock.hpp>
#include <pmu/perf.hpp>
#include <pmu/profiler.hpp>

#ifdef MISUSE
pmu::profiler profile{pmu::perf_events{},
                      pmu::plan(pmu::cortex_a53, pmu::el0, pmu::event::cpu_cycles)};
#else
unsigned read_timer();
pmu::profiler profile{pmu::clock<32>(read_timer), pmu::plan(pmu::ticks)};
#endif
PMU_DEFINE_C_PROFILER(profile);
