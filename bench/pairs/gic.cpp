// The GICv5 PMU. Under QEMU its frame is plain memory.
#include <gic_pmu/gic_pmu.hpp>

#include "by_hand.hpp"
#include "pair.hpp"

using gic_pmu::counter;

namespace gicv5 {
constexpr unsigned counters = 64;
constexpr unsigned pmevcntr = 0x000;
constexpr unsigned pmevtyper = 0x400;
constexpr unsigned pmevfilt2r = 0x800;
constexpr unsigned pmevfiltr = 0xA00;
constexpr unsigned pmcntenset = 0xC00;

constexpr std::uint64_t irs_event = 0x0000;
constexpr std::uint64_t its_event = 0x2000;
constexpr std::uint64_t filter_did = BIT(57);
constexpr std::uint64_t filter_did_span = BIT(58);
constexpr std::uint64_t filter_eid = BIT(59);
}  // namespace gicv5

// All three registers reset to unknown values, and each decides which fields of the next exist.
#define GIC_CONFIGURE(base, counter, type, controls, match)     \
  do {                                                          \
    STORE64(base, gicv5::pmevtyper + 8 * (counter), type);      \
    STORE64(base, gicv5::pmevfilt2r + 8 * (counter), controls); \
    STORE64(base, gicv5::pmevfiltr + 8 * (counter), match);     \
  } while (0)

namespace gic_its_filter {
void library(std::uintptr_t base) {
  constexpr auto msi =
      gic_pmu::its_event<5> & gic_pmu::device_ids<0x8000, 0x8FFF> & gic_pmu::event_id<0x1234>;
  gic_pmu::unit{pmu::mmio(base)}.configure_unchecked(counter<0>, msi);
}
void by_hand(std::uintptr_t base) {
  // A range is encoded as its first id plus half its size, less one.
  constexpr std::uint64_t devices = 0x8000 + 0x1000 / 2 - 1;
  GIC_CONFIGURE(base, 0, gicv5::its_event | 5,
                gicv5::filter_did | gicv5::filter_did_span | gicv5::filter_eid,
                std::uint64_t{0x1234} << 32 | devices);
}
}  // namespace gic_its_filter
PAIR(gic_its_filter, memory_and_number);

namespace gic_no_filter {
void library(std::uintptr_t base) {
  gic_pmu::unit{pmu::mmio(base)}.configure_unchecked(counter<63>, gic_pmu::irs_event<1>);
}
void by_hand(std::uintptr_t base) { GIC_CONFIGURE(base, 63, gicv5::irs_event | 1, 0, 0); }
}  // namespace gic_no_filter
PAIR(gic_no_filter, memory_and_number);

namespace gic_enable_and_read {
std::uint64_t library(std::uintptr_t base) {
  const gic_pmu::unit gic{pmu::mmio(base)};
  gic.enable(counter<1> | counter<40>);
  return gic.read(counter<40>);
}
std::uint64_t by_hand(std::uintptr_t base) {
  STORE64(base, gicv5::pmcntenset, BIT(1) | BIT(40));
  return LOAD64(base, gicv5::pmevcntr + 8 * 40);
}
}  // namespace gic_enable_and_read
PAIR(gic_enable_and_read, memory_and_number);

namespace gic_run_time_id {
pmu::status library(std::uintptr_t base, std::uint64_t id) {
  return gic_pmu::unit{pmu::mmio(base)}.configure_unchecked(
      counter<0>, gic_pmu::its_event<5> & gic_pmu::run_time::device_id(id));
}
pmu::status by_hand(std::uintptr_t base, std::uint64_t id) {
  if (id >> 32) {
    return pmu::status::value_does_not_fit;
  }
  GIC_CONFIGURE(base, 0, gicv5::its_event | 5, gicv5::filter_did, id);
  return pmu::status::ok;
}
}  // namespace gic_run_time_id
PAIR(gic_run_time_id, memory_and_number);

namespace gic_run_time_range {
pmu::status library(std::uintptr_t base, std::uint64_t first, std::uint64_t last) {
  return gic_pmu::unit{pmu::mmio(base)}.configure_unchecked(
      counter<0>, gic_pmu::its_event<5> & gic_pmu::run_time::device_ids(first, last));
}
pmu::status by_hand(std::uintptr_t base, std::uint64_t first, std::uint64_t last) {
  if ((first | last) >> 32) {
    return pmu::status::value_does_not_fit;
  }
  // The ends of one range differ only in a run of low bits, which are all zero in the first.
  const std::uint64_t span = first ^ last;
  if (span & ((span + 1) | first)) {
    return pmu::status::not_one_range;
  }
  // The lowest bit of span is set unless the range is a single id, which needs an exact match.
  GIC_CONFIGURE(base, 0, gicv5::its_event | 5,
                gicv5::filter_did | (span & 1) * gicv5::filter_did_span, first | span >> 1);
  return pmu::status::ok;
}
}  // namespace gic_run_time_range
PAIR(gic_run_time_range, memory_and_number);

namespace gic_run_time_counter {
pmu::status library(std::uintptr_t base, unsigned index) {
  return gic_pmu::unit{pmu::mmio(base)}.configure_unchecked(pmu::counter_at(index),
                                                            gic_pmu::irs_event<1>);
}
pmu::status by_hand(std::uintptr_t base, unsigned index) {
  if (index >= gicv5::counters) {
    return pmu::status::no_such_counter;
  }
  const std::uintptr_t counter = base + std::uintptr_t{index} * 8;
  GIC_CONFIGURE(counter, 0, gicv5::irs_event | 1, 0, 0);
  return pmu::status::ok;
}
}  // namespace gic_run_time_counter
PAIR(gic_run_time_counter, memory_and_number);
