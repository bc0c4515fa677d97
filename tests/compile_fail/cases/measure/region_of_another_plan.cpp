// error: The region, task or profile was made for another plan than the profiler's.
#include <pmu/profiler.hpp>

using namespace pmu;

constexpr auto wanted = plan(cortex_a53, el0, event::inst_retired);
profiler profile{unit{cortex_a53, sysreg(el1)}, wanted};

#ifdef MISUSE
region parsing{plan(cortex_a53, el0, event::br_pred), "parse"};
#else
region parsing{wanted, "parse"};
#endif

void attempt() { const auto visit = profile.enter(parsing); }
