#include <pmu/access.hpp>
#include <pmu/am62l.hpp>
using namespace pmu::literals;

constexpr pmu::unit kernel{pmu::cortex_a53, pmu::sysreg(pmu::el1)};
constexpr pmu::unit hypervisor{pmu::cortex_a53, pmu::sysreg(pmu::el2)};
constexpr pmu::unit monitor{pmu::cortex_a53, pmu::sysreg(pmu::el3)};

void at_el1() { pmu::grant(kernel, pmu::el0_may::read_cycles | pmu::el0_may::read_events); }
void at_el2() { pmu::split_counters(hypervisor, 4_c); }
void at_el3() { pmu::hide_secure_world(monitor); }

void handle_smc(void (*secure_work)()) {
  const pmu::saved_control theirs = pmu::enter_secure_world(monitor);
  secure_work();
  pmu::leave_secure_world(monitor, theirs);
}

#include <pmu/external.hpp>

pmu::status watch_core1() {
  constexpr pmu::unit other{pmu::cortex_a53, pmu::mmio(pmu::am62l::core1_pmu)};
  pmu::status result = pmu::check_identity(other, 1);
  if (result == pmu::status::ok) {
    result = pmu::unlock(other, pmu::mmio(pmu::am62l::core1_debug));
  }
  if (result == pmu::status::ok) {
    other.configure(pmu::cycle_counter, pmu::non_secure);
    other.start(pmu::cycle_counter);
  }
  return result;
}
