// error: The bus lacks the const member base().
#include <pmu/host/recorder.hpp>

#include "../../../generated_cpp/generated/chip.hpp"

using namespace chip::regs::timer;

struct probe {
  using traits = pmu::memory_bus_traits;
};

void attempt(pmu::host::recorder& log) {
#ifdef MISUSE
  static_cast<void>(log.attach(chip::timer.on(probe{})));
#else
  static_cast<void>(log.attach(chip::timer));
#endif
}
