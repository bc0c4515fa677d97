#include <pmu/am62l.hpp>
#include <pmu/profiler.hpp>
#include <pmu/sampler.hpp>

constexpr pmu::unit cpu{pmu::cortex_a53, pmu::sysreg(pmu::el1)};
constexpr auto plan =
    pmu::plan(pmu::cortex_a53, pmu::everywhere, pmu::event::cpu_cycles, pmu::event::inst_retired);

pmu::profiler profile{cpu, plan, pmu::timeline<64>.with_counts()};
PMU_DEFINE_C_PROFILER(profile);

pmu::sampler samples{pmu::counter<5>, pmu::constant<64>, pmu::callers<8>};
PMU_DEFINE_C_SAMPLER(samples, cpu, pmu::event::cpu_cycles, pmu::everywhere);
