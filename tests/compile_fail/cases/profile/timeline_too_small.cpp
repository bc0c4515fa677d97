// error: A timeline has room for 4 to 16,777,216 records.
#include <pmu/profiler.hpp>

using namespace pmu;

constexpr auto wanted = plan(cortex_a53, el0, event::cpu_cycles);
constexpr unit cpu{cortex_a53, sysreg(el1)};

#ifdef MISUSE
profiler profile{cpu, wanted, timeline<3>};
#else
profiler profile{cpu, wanted, timeline<4>};
#endif
