// error: A run-time index may be out of range, so call read(counter_at(i), total) and check its
// status.
#include <pmu/am62l.hpp>

constexpr pmu::unit cpu{pmu::cortex_a53, pmu::sysreg(pmu::el1)};

void attempt(unsigned i, std::uint64_t& total) {
#ifdef MISUSE
  total = cpu.read(pmu::counter_at(i));
#else
  static_cast<void>(cpu.read(pmu::counter_at(i), total));
#endif
}
