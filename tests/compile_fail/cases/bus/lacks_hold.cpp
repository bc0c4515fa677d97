// error: The bus lacks the const member hold_interrupts().
#include <pmu/cores.hpp>

using namespace pmu;

struct special_bus : sysreg_bus<1> {
  struct traits : system_bus_traits<1> {
    static constexpr array_access arrays = array_access::by_selector;
  };
};

void attempt(const unit<decltype(pmuv3.with(feature::p5)), special_bus>& cpu) {
#ifdef MISUSE
  static_cast<void>(cpu.read(counter<0>));
#else
  static_cast<void>(cpu.read(cycle_counter));
#endif
}
