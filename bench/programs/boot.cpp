// Starts either spelling of the overflow program under QEMU.
#include <cstdint>

#include "virt/virt.hpp"

extern "C" int run();
extern "C" void pmu_handler();

int virt::main() {
  static int result = 1;
  run_with_pmu_interrupt([](std::uint64_t) { pmu_handler(); }, [] { result = run(); });
  return result;
}
