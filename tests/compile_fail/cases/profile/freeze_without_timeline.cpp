// error: The profiler has no timeline, so give it pmu::timeline<N>.
#include <pmu/profiler.hpp>

using namespace pmu;

constexpr auto wanted = plan(cortex_a53, el0, event::cpu_cycles);
constexpr unit cpu{cortex_a53, sysreg(el1)};

#ifdef MISUSE
profiler profile{cpu, wanted};
#else
profiler profile{cpu, wanted, timeline<16>};
#endif
region parsing{wanted, "parse"};

void attempt() { profile.freeze_when(parsing, above(100)); }
