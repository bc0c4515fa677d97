// error: A filter in AArch32 cannot tell Secure EL1 from EL3, so name both or neither, as in
// pmu::el1 | pmu::el3 or pmu::non_secure & pmu::el1.
#include <pmu/cores/cortex_a53.hpp>
#include <pmu/measure.hpp>

using namespace pmu;

void attempt() {
  [[maybe_unused]] constexpr unit cpu{cortex_a53, sysreg(el1)};
#ifdef MISUSE
  static_cast<void>(measure(cpu, plan(cortex_a53, el3, event::inst_retired), [] {}));
#else
  static_cast<void>(plan(cortex_a53, el3, event::inst_retired));
#endif
}
