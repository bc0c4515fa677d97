// The external block.
#include "by_hand.hpp"
#include "cpu.hpp"
#include "pair.hpp"

namespace a53_block {
constexpr std::uintptr_t core0 = 0x7'3003'0000;
constexpr unsigned pmevcntr2 = 0x010;
constexpr unsigned pmevtyper0 = 0x400;
constexpr unsigned pmevtyper2 = 0x408;
constexpr unsigned pmcntenset = 0xC00;
}  // namespace a53_block

namespace mmio_constant_base {
constexpr pmu::unit external{pmu::cortex_a53, pmu::mmio(0x7'3003'0000_c)};
void library() {
  external.configure(counter<2>, event::l1d_cache_refill, user);
  external.enable(counter<2>);
}
void by_hand() {
  STORE32(a53_block::core0, a53_block::pmevtyper2, a53::user | a53::l1d_cache_refill);
  STORE32(a53_block::core0, a53_block::pmcntenset, BIT(2));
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
  STORE32(base, a53_block::pmevtyper2, a53::user | a53::l1d_cache_refill);
  STORE32(base, a53_block::pmevcntr2, 0);
  STORE32(base, a53_block::pmcntenset, BIT(2));
}
}  // namespace mmio_run_time_base
PAIR(mmio_run_time_base, memory_and_number);

namespace mmio_modify {
void library(std::uintptr_t base, std::uint32_t number) {
  const pmu::unit external{pmu::cortex_a53, pmu::mmio(base)};
  external.modify(regs::pmevtyper_el0<2>.evtcount(pmu::truncated(number)));
}
void by_hand(std::uintptr_t base, std::uint32_t number) {
  const std::uint32_t type = LOAD32(base, a53_block::pmevtyper2);
  STORE32(base, a53_block::pmevtyper2, (type & ~a53::event_mask) | (number & a53::event_mask));
}
}  // namespace mmio_modify
PAIR(mmio_modify, memory_and_number);

namespace mmio_indexed {
pmu::status library(std::uintptr_t base, unsigned index) {
  const pmu::unit external{pmu::cortex_a53, pmu::mmio(base)};
  return external.configure(pmu::counter_at(index), event::l1d_cache_refill, user);
}
pmu::status by_hand(std::uintptr_t base, unsigned index) {
  if (index >= a53::event_counters) {
    return pmu::status::no_such_counter;
  }
  STORE32(base + std::uintptr_t{index} * 4, a53_block::pmevtyper0,
          a53::user | a53::l1d_cache_refill);
  return pmu::status::ok;
}
}  // namespace mmio_indexed
PAIR(mmio_indexed, memory_and_number);
