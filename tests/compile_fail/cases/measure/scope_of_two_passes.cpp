// error: A scope runs once, but this plan needs several passes: use pmu::measure.
#include <pmu/measure.hpp>

using namespace pmu;

inline constexpr unit cpu{cortex_a53, sysreg(el1)};

void attempt() {
#ifdef MISUSE
  constexpr auto wanted =
      plan(cortex_a53, el0, leaving(counter<0> | counter<1> | counter<2> | counter<3> | counter<4>),
           event::inst_retired, event::br_pred);
  decltype(wanted)::results result;
  const scope measuring{cpu, wanted, result};
#else
  constexpr auto wanted =
      plan(cortex_a53, el0, leaving(counter<0> | counter<1> | counter<2> | counter<3> | counter<4>),
           event::inst_retired, event::cpu_cycles);
  decltype(wanted)::results result;
  const scope measuring{cpu, wanted, result};
#endif
}
