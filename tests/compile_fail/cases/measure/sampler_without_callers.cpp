// error: Give the sampler pmu::callers<N> to make room for a backtrace.
#include <pmu/am62l.hpp>
#include <pmu/sampler.hpp>

using namespace pmu;

void attempt() {
  sampler samples{cycle_counter, constant<8>};
#ifdef MISUSE
  samples.handle_interrupt(unit{cortex_a53, sysreg(el1)}, {0x1000, 0, 0}, {});
#else
  samples.handle_interrupt(unit{cortex_a53, sysreg(el1)}, 0x1000);
#endif
}
