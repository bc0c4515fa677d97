// error: Join counters with |, not with a comma.
#include <type_traits>

#include <pmu/am62l.hpp>

using namespace pmu;

inline constexpr unit cpu{cortex_a53, sysreg(el1)};

void attempt() {
#ifdef MISUSE
  cpu.enable(counter_set<std::decay_t<decltype(cortex_a53)>>{counter<0>, counter<1>});
#else
  cpu.enable(counter_set<std::decay_t<decltype(cortex_a53)>>{counter<0> | counter<1>});
#endif
}
