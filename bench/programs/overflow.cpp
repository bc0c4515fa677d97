// Counts the overflow interrupts of a PMU counter on a Cortex-A53 at non-secure EL1.
#include <pmu/am62l.hpp>

using namespace pmu::literals;

namespace {

constexpr pmu::unit cpu{pmu::cortex_a53, pmu::sysreg(pmu::el1)};
constexpr auto kernel = pmu::non_secure & pmu::el1;
constexpr auto increments = pmu::counter<0>;
constexpr auto instructions = pmu::counter<1>;
constexpr auto used = increments | instructions | pmu::cycle_counter;
constexpr auto period = pmu::overflow_after(100_c);

volatile unsigned overflows = 0;

}  // namespace

extern "C" void pmu_handler() {
  const auto wrapped = cpu.overflows();
  cpu.clear_overflows(wrapped);
  if (wrapped.contains(increments)) {
    cpu.preload(increments, period);
    overflows = overflows + 1;
  }
  cpu.synchronize();
}

extern "C" int run() {
  cpu.reset_all();
  cpu.configure(increments, pmu::event::sw_incr, kernel);
  cpu.configure(instructions, pmu::event::inst_retired, kernel);
  cpu.configure(pmu::cycle_counter, kernel);
  cpu.preload(increments, period);
  cpu.enable_interrupts(increments);

  // `start` would set PMCR_EL0.LC again, which `reset_all` has done.
  cpu.synchronize();
  cpu.modify(pmu::regs::pmcr_el0.e(1_c));
  cpu.enable(used);
  cpu.synchronize();
  for (unsigned left = 1000; left != 0; --left) {
    cpu.increment(increments);
    cpu.synchronize();
  }
  cpu.stop(used);
  return overflows == 10 && cpu.read(instructions) > 1000 && cpu.read(pmu::cycle_counter) > 1000
             ? 0
             : 1;
}
