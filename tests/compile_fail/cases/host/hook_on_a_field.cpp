// error: Name a whole register here, not a field.
#include <pmu/host/recorder.hpp>

#include "../../../generated_cpp/generated/chip.hpp"

using namespace chip::regs::timer;

void attempt(pmu::host::recorder& log) {
#ifdef MISUSE
  log.on_read(log.attach(chip::timer), status.mask, [] {});
#else
  log.on_read(log.attach(chip::timer), status, [] {});
#endif
}
