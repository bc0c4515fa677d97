// error: A sampler with callers needs the interrupted registers and the stack's bounds.
#include <pmu/am62l.hpp>
#include <pmu/sampler.hpp>

using namespace pmu;

void attempt() {
  sampler samples{cycle_counter, constant<8>, callers<4>};
#ifdef MISUSE
  samples.handle_interrupt(unit{cortex_a53, sysreg(el1)}, 0x1000);
#else
  samples.handle_interrupt(unit{cortex_a53, sysreg(el1)}, {0x1000, 0, 0}, {});
#endif
}
