#include <pmu/am62l.hpp>
#include <pmu/host/model.hpp>
using namespace pmu::literals;

template <class Unit>
void interrupt_after_1000_user_refills(const Unit& cpu) {
  cpu.reset_all();
  cpu.configure(pmu::counter<1>, pmu::event::l1d_cache_refill, pmu::non_secure & pmu::el0);
  cpu.preload(pmu::counter<1>, pmu::overflow_after(1000_c));
  cpu.enable_interrupts(pmu::counter<1>);
  cpu.start(pmu::counter<1>);
}

bool interrupts_on_time() {
  pmu::host::model hardware{pmu::cortex_a53, 42};  // The seed fills what is UNKNOWN at reset.
  interrupt_after_1000_user_refills(pmu::unit{pmu::cortex_a53, hardware.sysreg(pmu::el1)});

  hardware.inject(pmu::event::l1d_cache_refill, 5000);  // Still in Non-secure EL1.
  hardware.enter(pmu::non_secure & pmu::el0);
  hardware.inject(pmu::event::l1d_cache_refill, 999);
  const bool early = hardware.interrupt();
  hardware.inject(pmu::event::l1d_cache_refill);
  return !early && hardware.interrupt();
}

bool a_plain_read_tears() {
  pmu::host::model hardware{pmu::cortex_a53};
  const pmu::unit own{pmu::cortex_a53, hardware.sysreg(pmu::el1)};
  own.write(pmu::regs::oslar_el1.oslk(0_c));
  own.preload(pmu::cycle_counter, 0xFFFF'FFFE_c);
  own.start(pmu::cycle_counter);
  hardware.before_each_access([&] { hardware.cycle(); });

  const pmu::unit external{pmu::cortex_a53, hardware.mmio()};
  const std::uint64_t low = external.read(pmu::regs::pmccntr_el0_lo).bits();
  const std::uint64_t high = external.read(pmu::regs::pmccntr_el0_hi).bits();
  return (high << 32 | low) == 0x1'FFFF'FFFF && external.read(pmu::cycle_counter) < 0x1'0000'0010;
}

#include <pmu/host/recorder.hpp>

template <class Unit>
std::uint64_t finish(const Unit& cpu) {
  cpu.stop(pmu::counter<1>);
  return cpu.read(pmu::counter<1>);
}

bool waits_before_reading() {
  pmu::host::recorder log;
  log.preset("PMEVCNTR1_EL0", 42);

  const std::uint64_t count = finish(pmu::unit{pmu::cortex_a53, log.sysreg(pmu::el1)});

  const pmu::host::recorder::trace expected{"msr PMCNTENCLR_EL0 0x2", "barrier", "mrs PMEVCNTR1_EL0"};
  return count == 42 && log.take() == expected;
}

int main() { return interrupts_on_time() && a_plain_read_tears() && waits_before_reading() ? 0 : 1; }
