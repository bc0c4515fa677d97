// It is compiled at -O0 and linked first, so the linker prefers its copy of each template.
#include "ownership.hpp"

std::uint64_t ownership::measure_unoptimized(void (*work)()) {
  return pmu::measure(cpu, basic, work)[retired].value();
}
