// error: nodiscard
#include <pmu/measure.hpp>

#pragma GCC diagnostic error "-Wunused-result"
#pragma GCC diagnostic error "-Wunused-value"

using namespace pmu;

inline constexpr unit cpu{cortex_a53, sysreg(el1)};
inline constexpr auto wanted = plan(cortex_a53, el0, event::inst_retired);

void attempt(decltype(wanted)::results& result) {
#ifdef MISUSE
  scope{cpu, wanted, result};
#else
  const scope measuring{cpu, wanted, result};
#endif
}
