// error: The bus lacks the const member synchronize().
#include <pmu/cores.hpp>

using namespace pmu;

struct probe_bus {
  using traits = memory_bus_traits;
#ifndef MISUSE
  void synchronize() const {}
#endif
};

void attempt() {
  const unit cpu{cortex_a53, probe_bus{}};
  cpu.synchronize();
}
