// A C handler serves its own counter, while a counter that C++ is measuring with wraps.
#include <pmu/am62l.h>

#include <pmu/am62l.hpp>
#include <pmu/measure.hpp>

#include "check.hpp"

namespace {

using namespace pmu;

constexpr unit cpu{cortex_a53, sysreg(el1)};
constexpr auto increments =
    plan(cortex_a53, everywhere, event::sw_incr, leaving(counter<4> | counter<5>));

unsigned raised = 0;

void on_interrupt(std::uint64_t) { raised |= am62l_pmu_acknowledge(AM62L_PMU_COUNTER(5)); }

void work() {
  AM62L_PMU_CONFIGURE(4, AM62L_EVENT_SW_INCR, AM62L_EVERYWHERE);
  AM62L_PMU_CONFIGURE(5, AM62L_EVENT_SW_INCR, AM62L_EVERYWHERE);
  AM62L_PMU_PRELOAD(4, 0xFFFFFFFF);
  AM62L_PMU_PRELOAD(5, 0xFFFFFFFF);
  AM62L_PMU_WRITE(AM62L_PMU0_PMINTENSET_EL1_SYSREG, AM62L_PMU_COUNTER(5));
  am62l_pmu_start(AM62L_PMU_COUNTER(4) | AM62L_PMU_COUNTER(5));
  const auto all = measure(cpu, increments, [] {
    cpu.preload(counter<0>, constant<0xFFFF'FFFF>);  // Stands for 2^32 - 1 events.
    cpu.increment(counter<0> | counter<4>);
    cpu.increment(counter<5>);
    cpu.synchronize();
  });
  check::equal(raised, AM62L_PMU_COUNTER(5));
  check::that(!all[event::sw_incr].exact());
  check::equal(am62l_pmu_acknowledge(AM62L_PMU_COUNTER(4) | AM62L_PMU_COUNTER(5)),
               AM62L_PMU_COUNTER(4));
  check::equal(cpu.overflows().bits(), 0);
}

}  // namespace

int virt::main() {
  cpu.reset_all();
  run_with_pmu_interrupt(on_interrupt, work);
  return check::verdict();
}
