// error: A comparison needs at least two variants.
#include <pmu/compare.hpp>

using namespace pmu;

inline constexpr unit cpu{cortex_a53, sysreg(el1)};
inline constexpr auto wanted = plan(cortex_a53, el0, event::inst_retired);
using run = decltype(wanted)::results;
void work();

#ifdef MISUSE
void attempt(run (&runs)[1][6]) { compare(cpu, wanted, runs, variant("a", work)); }
#else
void attempt(run (&runs)[2][6]) {
  compare(cpu, wanted, runs, variant("a", work), variant("b", work));
}
#endif
