// The plain PMUv3 profile, on a core whose event counters have 64 bits.
#include <initializer_list>

#include <pmu/cores.hpp>
#include <pmu/sampler.hpp>
#include <pmu/total.hpp>

#include "check.hpp"

namespace {

using namespace pmu;

constexpr unit cpu{pmuv3, sysreg(el1)};
sampler samples{counter<0>, 16_c};
total increments{counter<1>};

void count_past_32_bits() {
  cpu.configure(counter<0>, event::sw_incr, everywhere);
  cpu.configure(counter<1>, event::sw_incr, everywhere);
  check::that(samples.start(cpu, fixed_period{100}) == status::ok);
  check::that(increments.start(cpu) == status::ok);
  cpu.preload(counter<1>, 0xFFFF'FFFF_c);
  for (int i = 0; i < 301; ++i) {
    cpu.increment(counter<0> | counter<1>);
    cpu.synchronize();
  }
  check::equal(increments.read(cpu), 0xFFFF'FFFFULL + 301);
  unsigned taken = 0;
  for (sample one; samples.take(one); ++taken) {
    check::equal(one.periods, 1);
  }
  check::equal(taken, 3);
  samples.stop(cpu);
  increments.stop(cpu);
}

}  // namespace

int virt::main() {
  for (const bool overflow_at_64_bits : {false, true}) {
    cpu.reset_all();
    if (overflow_at_64_bits) {
      constexpr unit real{pmuv3.with(feature::p5), sysreg(el1)};
      real.modify(regs::pmcr_el0.lp(1_c));
    }
    run_with_pmu_interrupt(
        [](std::uint64_t address) {
          samples.handle_interrupt(cpu, address);
          increments.handle_interrupt(cpu);
        },
        count_past_32_bits);
  }
  return check::verdict();
}
