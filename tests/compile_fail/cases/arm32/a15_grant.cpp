// error: This needs PMUv3, which the core lacks.
#include <pmu/access.hpp>
#include <pmu/cores/cortex_a15.hpp>

using namespace pmu;

void attempt() {
  [[maybe_unused]] constexpr unit cpu{cortex_a15, sysreg(el1)};
#ifdef MISUSE
  grant(cpu, el0_may::read_cycles);
#else
  grant(cpu, el0_may::do_everything);
#endif
}
