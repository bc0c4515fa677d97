// error: Arithmetic on events makes a metric only in pmu::formula(name, expression).
#include <pmu/cores/neoverse_v2.hpp>
#include <pmu/measure.hpp>

using namespace pmu;

void attempt() {
#ifdef MISUSE
  static_cast<void>(plan(neoverse_v2, el0, event::op_spec - event::op_retired));
#else
  static_cast<void>(plan(neoverse_v2, el0, formula("wasted", event::op_spec - event::op_retired)));
#endif
}
