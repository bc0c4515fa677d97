// error: An event number has at most 16 bits.
#include <pmu/cores.hpp>

using namespace pmu;

void attempt() {
#ifdef MISUSE
  static_assert(encode(cortex_a76, raw_event(0x10000_c), el0) != 0);
#else
  static_assert(encode(cortex_a76, raw_event(0xFFFF_c), el0) != 0);
#endif
}
