#include <pmu/am62l.hpp>

constexpr pmu::unit cpu{pmu::cortex_a53, pmu::sysreg(pmu::el1)};  // the level this code runs at

std::uint64_t cycles_in(void (*work)()) {
  cpu.configure(pmu::cycle_counter, pmu::non_secure);
  cpu.reset(pmu::cycle_counter);
  cpu.start(pmu::cycle_counter);
  work();
  cpu.stop(pmu::cycle_counter);
  return cpu.read(pmu::cycle_counter);
}
