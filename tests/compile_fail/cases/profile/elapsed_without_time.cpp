// error: This needs a count of time, so add pmu::event::cpu_cycles to the plan.
#include <pmu/profiler.hpp>

using namespace pmu;

#ifdef MISUSE
constexpr auto wanted = plan(cortex_a53, el0, event::inst_retired);
#else
constexpr auto wanted = plan(cortex_a53, el0, event::inst_retired, event::cpu_cycles);
#endif

region parsing{wanted, "parse"};

auto attempt() { return parsing.elapsed(); }
