// error: This call needs its counters named at compile time.
#include <pmu/am62l.hpp>
#include <pmu/save.hpp>

using namespace pmu;

void attempt() {
#ifdef MISUSE
  static_cast<void>(save(unit{cortex_a53, sysreg(el1)}, counter_at(1)));
#else
  static_cast<void>(save(unit{cortex_a53, sysreg(el1)}, counter<1>));
#endif
}
