// error: A pool has at least one task.
#include <pmu/profiler.hpp>

using namespace pmu;

constexpr auto wanted = plan(cortex_a53, el0, event::cpu_cycles);

#ifdef MISUSE
task_pool pool{wanted, constant<0>};
#else
task_pool pool{wanted, constant<1>};
#endif
