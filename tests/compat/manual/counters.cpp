#include <pmu/am62l.hpp>
using namespace pmu::literals;

constexpr pmu::unit cpu{pmu::cortex_a53, pmu::sysreg(pmu::el1)};

std::uint64_t refills_in(void (*work)()) {
  cpu.configure(pmu::counter<0>, pmu::event::l1d_cache_refill, pmu::non_secure);
  cpu.reset(pmu::counter<0>);
  cpu.start(pmu::counter<0>);
  work();
  cpu.stop(pmu::counter<0>);
  return cpu.read(pmu::counter<0>);
}

pmu::status watch(unsigned index, unsigned number, bool with_kernel) {
  auto where = pmu::contexts(pmu::cortex_a53, pmu::el0);
  if (with_kernel) {
    where = pmu::el0 | pmu::el1;
  }
  return cpu.configure(pmu::counter_at(index), pmu::raw_event(pmu::checked(number)), where);
}
