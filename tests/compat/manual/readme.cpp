#include <pmu/am62l.hpp>

constexpr pmu::unit cpu{pmu::cortex_a53, pmu::sysreg(pmu::el1)};

void count_user_refills() {
  cpu.configure(pmu::counter<2>, pmu::event::l1d_cache_refill, pmu::non_secure & pmu::el0);
}

#ifdef REFUSED
void count_secure_hypervisor() { cpu.configure(pmu::cycle_counter, pmu::secure & pmu::el2); }
// error: The filter selects only Secure EL2, which this core lacks.
#endif
