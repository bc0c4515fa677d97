// One call a function, for test_accesses.py to disassemble.
#include <pmu/am62l.hpp>

using namespace pmu::literals;

constexpr auto user = pmu::non_secure & pmu::el0;
constexpr pmu::unit cpu{pmu::cortex_a53, pmu::sysreg(pmu::el1)};

void configure_event() { cpu.configure(pmu::counter<2>, pmu::event::l1d_cache_refill, user); }
void configure_cycles() { cpu.configure(pmu::cycle_counter, user); }
void enable() { cpu.enable(pmu::counter<2> | pmu::cycle_counter); }
void write_fields() {
  cpu.write(pmu::regs::pmcr_el0.e(1_c), pmu::regs::pmcr_el0.dp(0_c), pmu::regs::pmcr_el0.lc(1_c));
}
void modify_field() { cpu.modify(pmu::regs::pmcr_el0.e(0_c)); }
void disable() { cpu.disable(pmu::counter<2>); }
std::uint64_t read_counter() { return cpu.read(pmu::counter<2>); }
void synchronize() { cpu.synchronize(); }

std::uint64_t own_core() {
  cpu.configure(pmu::counter<2>, pmu::event::l1d_cache_refill, user);
  cpu.configure(pmu::cycle_counter, user);
  cpu.enable(pmu::counter<2> | pmu::cycle_counter);
  cpu.write(pmu::regs::pmcr_el0.e(1_c), pmu::regs::pmcr_el0.dp(0_c), pmu::regs::pmcr_el0.lc(1_c));
  cpu.modify(pmu::regs::pmcr_el0.e(0_c));
  cpu.disable(pmu::counter<2>);
  return cpu.read(pmu::counter<2>);
}

void any_core(std::uintptr_t base) {
  const pmu::unit external{pmu::cortex_a53, pmu::mmio(base)};
  external.configure(pmu::counter<2>, pmu::event::l1d_cache_refill, user);
}

// A base that advances by a small step invites write-back addressing.
void walk_by_library(std::uintptr_t base, std::uintptr_t end, std::uint32_t count) {
  for (; base != end; base += 8) {
    const pmu::unit external{pmu::cortex_a53, pmu::mmio(base)};
    external.preload(pmu::counter<0>, pmu::truncated(count));
  }
}

void walk_zeroing_by_library(std::uintptr_t base, std::uintptr_t end) {
  for (; base != end; base += 8) {
    const pmu::unit external{pmu::cortex_a53, pmu::mmio(base)};
    external.preload(pmu::counter<0>, 0_c);
  }
}

void walk_by_volatile(std::uintptr_t base, std::uintptr_t end, std::uint32_t count) {
  for (; base != end; base += 8) {
    *reinterpret_cast<volatile std::uint32_t*>(base) = count;
  }
}
