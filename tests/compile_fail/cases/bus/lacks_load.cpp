// error: The bus lacks the const member load<Layout>().
#include <pmu/cores.hpp>

using namespace pmu;

struct probe_bus {
  using traits = memory_bus_traits;
#ifndef MISUSE
  template <class Layout>
  [[nodiscard]] std::uint32_t load() const {
    return 0;
  }
#endif
};

void attempt() {
  const unit cpu{cortex_a53, probe_bus{}};
  static_cast<void>(cpu.read(counter<0>));
}
