// error: This stands for more than one value, so it cannot be preset.
#include <pmu/host/recorder.hpp>

#include "../../../generated_cpp/generated/chip.hpp"

using namespace chip::regs::timer;

void attempt(pmu::host::recorder& log) {
#ifdef MISUSE
  log.preset(log.attach(chip::timer), control.clock.odd);
#else
  log.preset(log.attach(chip::timer), control.clock.slow);
#endif
}
