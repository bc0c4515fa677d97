// error: The bus lacks the const member store<Layout, Bits>().
#include <pmu/cores.hpp>

using namespace pmu;

struct probe_bus {
  using traits = memory_bus_traits;
  template <class Layout>
  void store(std::uint32_t) const {}
#ifndef MISUSE
  template <class Layout, std::uint64_t Bits>
  void store() const {}
#endif
};

void attempt() {
  const unit cpu{cortex_a53, probe_bus{}};
  cpu.configure(counter<0>, event::br_pred, el0);
}
