// error: The bus lacks the const member element<Stride>(index).
#include <pmu/cores.hpp>

using namespace pmu;

struct probe_bus {
  using traits = memory_bus_traits;
  template <class Layout>
  void store(std::uint32_t) const {}
#ifndef MISUSE
  template <std::uint64_t Stride>
  [[nodiscard]] probe_bus element(unsigned) const {
    return {};
  }
#endif
};

void attempt() {
  const unit cpu{cortex_a53, probe_bus{}};
  static_cast<void>(cpu.configure(counter_at(1), event::br_pred, el0));
}
