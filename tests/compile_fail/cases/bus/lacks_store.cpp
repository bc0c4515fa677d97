// error: The bus lacks the const member store<Layout>(bits).
#include <pmu/cores.hpp>

using namespace pmu;

struct probe_bus {
  using traits = memory_bus_traits;
#ifndef MISUSE
  template <class Layout>
  void store(std::uint32_t) const {}
#endif
};

void attempt() {
  const unit cpu{cortex_a53, probe_bus{}};
  cpu.write(regs::pmcr_el0.dp(truncated(1)));
}
