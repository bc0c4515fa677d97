// error: An event number on this core has at most 8 bits.
#include <pmu/cores/cortex_r5.hpp>

using namespace pmu;

void attempt() {
  [[maybe_unused]] constexpr unit cpu{cortex_r5, sysreg(el1)};
#ifdef MISUSE
  cpu.configure(counter<0>, raw_event(0x100_c), everywhere);
#else
  cpu.configure(counter<0>, raw_event(0xFF_c), everywhere);
#endif
}
