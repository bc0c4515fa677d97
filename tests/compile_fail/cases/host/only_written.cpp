// error: This named value is only written, so it cannot be preset.
#include <pmu/host/recorder.hpp>

#include "../../../generated_cpp/generated/chip.hpp"

using namespace chip::regs::timer;

void attempt(pmu::host::recorder& log) {
#ifdef MISUSE
  log.preset(log.attach(chip::timer), control.run.start);
#else
  log.preset(log.attach(chip::timer), control.run.running);
#endif
}
