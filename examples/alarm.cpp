// An alarm when an event passes a threshold, as a trusted OS might set against cache probing.
//
// On hardware the event would be l1d_cache_refill, the filter `secure`, and EL3 would have to call
// allow_secure_counting. QEMU has no caches, so here a software increment stands for a refill.
#include <cstdint>

#include <pmu/am62l.hpp>

#include "virt/virt.hpp"

namespace {

using namespace pmu::literals;

constexpr pmu::unit cpu{pmu::cortex_a53, pmu::sysreg(pmu::el1)};
constexpr auto watchman = pmu::counter<5>;

volatile bool alarmed = false;

void on_interrupt(std::uint64_t) {
  cpu.clear_overflows(watchman);  // The interrupt is a level, and would come again at once.
  cpu.stop(watchman);
  alarmed = true;
}

void decrypt(const char* circumstances, unsigned refills) {
  alarmed = false;
  cpu.preload(watchman, pmu::overflow_after(100_c));
  cpu.start(watchman);
  unsigned done = 0;
  for (; done < refills && !alarmed; ++done) {
    cpu.increment(watchman);
    cpu.synchronize();
  }
  cpu.stop(watchman);
  virt::print(circumstances, alarmed ? ": abandoned after " : ": finished with ", done,
              " refills\n");
}

}  // namespace

int virt::main() {
  cpu.reset_all();
  cpu.configure(watchman, pmu::event::sw_incr, pmu::non_secure & pmu::el1);
  cpu.enable_interrupts(watchman);
  run_with_pmu_interrupt(on_interrupt, [] {
    decrypt("undisturbed", 99);
    decrypt("under attack", 5000);
  });
  return 0;
}
