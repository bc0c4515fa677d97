// error: On this target the clock's reader must also have mask_interrupts() and
// restore_interrupts(old).
#include <pmu/clock.hpp>
#include <pmu/profiler.hpp>

using namespace pmu;

struct reader {
  unsigned operator()() const;
#ifndef MISUSE
  [[nodiscard]] unsigned mask_interrupts() const;
  void restore_interrupts(unsigned old) const;
#endif
};

profiler profile{pmu::clock<32>(reader{}), plan(ticks)};
