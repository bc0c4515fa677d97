// error: The bus lacks the const members mask_interrupts() and restore_interrupts(old).
#include <pmu/cores.hpp>

using namespace pmu;

struct selecting_bus : sysreg_bus<1> {
  struct traits : system_bus_traits<1> {
    static constexpr array_access arrays = array_access::by_selector;
  };
#ifdef MISUSE
  void mask_interrupts() = delete;
#endif
};

std::uint64_t attempt() { return unit{cortex_a53, selecting_bus{}}.read(counter<0>); }
