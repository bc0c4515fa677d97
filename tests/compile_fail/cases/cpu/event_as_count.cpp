// error: An event is not a count: select it with configure.
#include <pmu/am62l.hpp>

using namespace pmu::literals;

constexpr pmu::unit cpu{pmu::cortex_a53, pmu::sysreg(pmu::el1)};

void attempt() {
#ifdef MISUSE
  cpu.preload(pmu::counter<0>, pmu::event::inst_retired);
#else
  cpu.preload(pmu::counter<0>, 8_c);
#endif
}
