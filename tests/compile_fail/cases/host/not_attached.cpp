// error: Give the peripheral as the test sees it, which log.attach(peripheral) returns.
#include <pmu/host/recorder.hpp>

#include "../../../generated_cpp/generated/chip.hpp"

using namespace chip::regs::timer;

void attempt(pmu::host::recorder& log) {
#ifdef MISUSE
  log.preset(chip::timer, control.clock.slow);
#else
  log.preset(log.attach(chip::timer), control.clock.slow);
#endif
}
