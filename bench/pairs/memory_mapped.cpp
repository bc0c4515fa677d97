// The external block.
#include "by_hand.hpp"
#include "cpu.hpp"
#include "pair.hpp"

namespace mmio_constant_base {
constexpr pmu::unit external{pmu::cortex_a53, pmu::mmio(0x7'3003'0000_c)};
void library() {
  external.configure(counter<2>, event::l1d_cache_refill, user);
  external.enable(counter<2>);
}
void by_hand() {
  STR32(0x730030000UL, 0x408, 0xD0000003U);
  STR32(0x730030000UL, 0xC00, 4U);
}
}  // namespace mmio_constant_base
PAIR(mmio_constant_base, not_runnable);

namespace mmio_run_time_base {
void library(std::uintptr_t base) {
  const pmu::unit external{pmu::cortex_a53, pmu::mmio(base)};
  external.configure(counter<2>, event::l1d_cache_refill, user);
  external.reset(counter<2>);
  external.enable(counter<2>);
}
void by_hand(std::uintptr_t base) {
  STR32(base, 0x408, 0xD0000003U);
  __asm__ volatile("str wzr, [%0, #0x10]" ::"r"(base) : "memory");
  STR32(base, 0xC00, 4U);
}
}  // namespace mmio_run_time_base
PAIR(mmio_run_time_base, memory_and_number);

namespace mmio_modify {
void library(std::uintptr_t base, std::uint32_t number) {
  const pmu::unit external{pmu::cortex_a53, pmu::mmio(base)};
  external.modify(regs::pmevtyper_el0<2>.evtcount(pmu::truncated(number)));
}
void by_hand(std::uintptr_t base, std::uint32_t number) {
  std::uint32_t type;
  LDR32(base, 0x408, type);
  STR32(base, 0x408, (type & ~0x3FFU) | (number & 0x3FF));
}
}  // namespace mmio_modify
PAIR(mmio_modify, memory_and_number);

namespace mmio_indexed {
pmu::status library(std::uintptr_t base, unsigned index) {
  const pmu::unit external{pmu::cortex_a53, pmu::mmio(base)};
  return external.configure(pmu::counter_at(index), event::l1d_cache_refill, user);
}
pmu::status by_hand(std::uintptr_t base, unsigned index) {
  if (index > 5) {
    return pmu::status::no_such_counter;
  }
  STR32(base + (4UL * index), 0x400, 0xD0000003U);
  return pmu::status::ok;
}
}  // namespace mmio_indexed
PAIR(mmio_indexed, memory_and_number);
