// The GICv5 PMU. Under QEMU its frame is plain memory.
#include <gic_pmu/gic_pmu.hpp>

#include "by_hand.hpp"
#include "pair.hpp"

using gic_pmu::counter;

namespace gic_its_filter {
void library(std::uintptr_t base) {
  constexpr auto msi =
      gic_pmu::its_event<5> & gic_pmu::device_ids<0x8000, 0x8FFF> & gic_pmu::event_id<0x1234>;
  gic_pmu::unit{pmu::mmio(base)}.configure(counter<0>, msi);
}
void by_hand(std::uintptr_t base) {
  STR64(base, 0x400, 0x2005UL);
  STR64(base, 0x800, 0x0E00000000000000UL);
  STR64(base, 0xA00, 0x00001234000087FFUL);
}
}  // namespace gic_its_filter
PAIR(gic_its_filter, memory_and_number);

namespace gic_no_filter {
void library(std::uintptr_t base) {
  gic_pmu::unit{pmu::mmio(base)}.configure(counter<63>, gic_pmu::irs_event<1>);
}
void by_hand(std::uintptr_t base) {
  STR64(base, 0x5F8, 1UL);
  __asm__ volatile("str xzr, [%0, #0x9F8]" ::"r"(base) : "memory");
  __asm__ volatile("str xzr, [%0, #0xBF8]" ::"r"(base) : "memory");
}
}  // namespace gic_no_filter
PAIR(gic_no_filter, memory_and_number);

namespace gic_enable_and_read {
std::uint64_t library(std::uintptr_t base) {
  const gic_pmu::unit gic{pmu::mmio(base)};
  gic.enable(counter<1> | counter<40>);
  return gic.read(counter<40>);
}
std::uint64_t by_hand(std::uintptr_t base) {
  std::uint64_t count;
  STR64(base, 0xC00, 0x10000000002UL);
  __asm__ volatile("ldr %0, [%1, #0x140]" : "=r"(count) : "r"(base) : "memory");
  return count;
}
}  // namespace gic_enable_and_read
PAIR(gic_enable_and_read, memory_and_number);
