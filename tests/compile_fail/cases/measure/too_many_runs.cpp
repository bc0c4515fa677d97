// error: A comparison can have at most 1,000 runs of each variant.
#include <pmu/compare.hpp>

using namespace pmu;

inline constexpr unit cpu{cortex_a53, sysreg(el1)};
inline constexpr auto wanted = plan(cortex_a53, el0, event::inst_retired);
using run = decltype(wanted)::results;
void work();

#ifdef MISUSE
void attempt(run (&runs)[2][1001]) {
  compare(cpu, wanted, runs, variant("a", work), variant("b", work));
}
#else
void attempt(run (&runs)[2][1000]) {
  compare(cpu, wanted, runs, variant("a", work), variant("b", work));
}
#endif
