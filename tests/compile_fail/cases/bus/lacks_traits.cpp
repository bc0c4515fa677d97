// error: The bus lacks its traits, as in: using traits = pmu::memory_bus_traits.
#include <pmu/cores.hpp>

using namespace pmu;

struct probe_bus {
  template <class Layout, std::uint64_t Bits>
  void store() const {}
#ifndef MISUSE
  using traits = memory_bus_traits;
#endif
};

void attempt() {
  const unit cpu{cortex_a53, probe_bus{}};
  cpu.enable(counter<0>);
}
