// error: The register belongs to another peripheral.
#include <pmu/host/recorder.hpp>

#include "../../../generated_cpp/generated/chip.hpp"

using namespace chip::regs::timer;

void attempt(pmu::host::recorder& log) {
#ifdef MISUSE
  log.preset(log.attach(chip::dma), control.clock.slow);
#else
  log.preset(log.attach(chip::timer), control.clock.slow);
#endif
}
