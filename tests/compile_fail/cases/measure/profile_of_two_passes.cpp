// error: A profiler counts everything at once, but this plan needs several passes.
#include <pmu/profiler.hpp>

using namespace pmu;

constexpr auto small = cortex_a53.with_counters(1_c);
#ifdef MISUSE
constexpr auto wanted = plan(small, el0, event::inst_retired, event::br_pred);
#else
constexpr auto wanted = plan(small, el0, event::inst_retired, event::cpu_cycles);
#endif

profiler profile{unit{small, sysreg(el1)}, wanted};
