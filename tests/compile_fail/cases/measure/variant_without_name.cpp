// error: Give each piece of work a name, as in pmu::variant(name, work).
#include <pmu/compare.hpp>

using namespace pmu;

inline constexpr unit cpu{cortex_a53, sysreg(el1)};
inline constexpr auto wanted = plan(cortex_a53, el0, event::inst_retired);
using run = decltype(wanted)::results;
void work();

#ifdef MISUSE
void attempt(run (&runs)[2][6]) { compare(cpu, wanted, runs, work, work); }
#else
void attempt(run (&runs)[2][6]) {
  compare(cpu, wanted, runs, variant("a", work), variant("b", work));
}
#endif
