// Values and counters chosen at run time, on system registers. A twin makes the same checks.
#include <type_traits>

#include "by_hand.hpp"
#include "cpu.hpp"
#include "pair.hpp"

using pmu::status;

namespace run_time_event {
void library(std::uint64_t number) {
  cpu.configure(counter<2>, pmu::raw_event(pmu::truncated(number)), user);
}
void by_hand(std::uint64_t number) {
  WRITE_SYSREG(pmevtyper2_el0, a53::user | (number & a53::event_mask));
}
}  // namespace run_time_event
PAIR(run_time_event, numbers);

namespace checked_event {
status library(std::uint64_t number) {
  return cpu.configure(counter<1>, pmu::raw_event(pmu::checked(number)), user);
}
pmu::status by_hand(std::uint64_t number) {
  if (number > a53::event_mask) {
    return pmu::status::value_does_not_fit;
  }
  WRITE_SYSREG(pmevtyper1_el0, a53::user | number);
  return pmu::status::ok;
}
}  // namespace checked_event
PAIR(checked_event, numbers);

namespace run_time_filter {
status library(pmu::context_set<std::decay_t<decltype(pmu::cortex_a53)>> where) {
  return cpu.configure(counter<2>, event::l1d_cache_refill, where);
}
pmu::status by_hand(std::uint64_t filter) {
  if (filter == (a53::filter_p | a53::filter_u)) {
    return pmu::status::counts_nowhere;
  }
  WRITE_SYSREG(pmevtyper2_el0, filter | a53::l1d_cache_refill);
  return pmu::status::ok;
}
}  // namespace run_time_filter
PAIR(run_time_filter, numbers);

namespace run_time_fields {
void library(std::uint64_t number, std::uint64_t hypervisor) {
  constexpr auto type = regs::pmevtyper_el0<2>;
  cpu.write(type.evtcount(pmu::truncated(number)), type.nsh(pmu::truncated(hypervisor)),
            type.p(1_c));
}
void by_hand(std::uint64_t number, std::uint64_t hypervisor) {
  WRITE_SYSREG(pmevtyper2_el0, (number & a53::event_mask) | (hypervisor & 1) << 27 | a53::filter_p);
}
}  // namespace run_time_fields
PAIR(run_time_fields, numbers);

namespace checked_field {
status library(std::uint64_t index) { return cpu.write(regs::pmselr_el0.sel(pmu::checked(index))); }
pmu::status by_hand(std::uint64_t index) {
  if (index > 31) {
    return pmu::status::value_does_not_fit;
  }
  WRITE_SYSREG(pmselr_el0, index);
  return pmu::status::ok;
}
}  // namespace checked_field
PAIR(checked_field, numbers);

namespace run_time_period {
void library(std::uint32_t events) {
  cpu.preload(counter<2>, pmu::overflow_after(pmu::truncated(events)));
}
// The counter counts up and overflows at 2^32.
void by_hand(std::uint32_t events) { WRITE_SYSREG(pmevcntr2_el0, 0u - events); }
}  // namespace run_time_period
PAIR(run_time_period, numbers);

namespace acknowledge {
std::uint64_t library() {
  const auto wrapped = cpu.overflows();
  cpu.clear_overflows(wrapped);
  return wrapped.bits();
}
std::uint64_t by_hand() {
  const std::uint64_t flags = READ_SYSREG(pmovsclr_el0);
  WRITE_SYSREG(pmovsclr_el0, flags);
  return flags;
}
}  // namespace acknowledge
PAIR(acknowledge, numbers);

namespace indexed_enable {
status library(unsigned index) { return cpu.enable(pmu::counter_at(index)); }
pmu::status by_hand(unsigned index) {
  if (index >= a53::event_counters) {
    return pmu::status::no_such_counter;
  }
  WRITE_SYSREG(pmcntenset_el0, BIT(index));
  return pmu::status::ok;
}
}  // namespace indexed_enable
PAIR(indexed_enable, numbers);

namespace indexed_read {
status library(unsigned index, std::uint64_t* total) {
  return cpu.read(pmu::counter_at(index), *total);
}
pmu::status by_hand(unsigned index, std::uint64_t* total) {
  std::uint64_t count;
  switch (index) {
    case 0: count = READ_SYSREG(pmevcntr0_el0); break;
    case 1: count = READ_SYSREG(pmevcntr1_el0); break;
    case 2: count = READ_SYSREG(pmevcntr2_el0); break;
    case 3: count = READ_SYSREG(pmevcntr3_el0); break;
    case 4: count = READ_SYSREG(pmevcntr4_el0); break;
    case 5: count = READ_SYSREG(pmevcntr5_el0); break;
    default: return pmu::status::no_such_counter;
  }
  *total = count;
  return pmu::status::ok;
}
}  // namespace indexed_read
PAIR(indexed_read, number_and_memory);

namespace indexed_configure {
status library(unsigned index) {
  return cpu.configure(pmu::counter_at(index), event::inst_retired, pmu::everywhere);
}
pmu::status by_hand(unsigned index) {
  constexpr std::uint64_t type = a53::everywhere | a53::inst_retired;
  switch (index) {
    case 0: WRITE_SYSREG(pmevtyper0_el0, type); break;
    case 1: WRITE_SYSREG(pmevtyper1_el0, type); break;
    case 2: WRITE_SYSREG(pmevtyper2_el0, type); break;
    case 3: WRITE_SYSREG(pmevtyper3_el0, type); break;
    case 4: WRITE_SYSREG(pmevtyper4_el0, type); break;
    case 5: WRITE_SYSREG(pmevtyper5_el0, type); break;
    default: return pmu::status::no_such_counter;
  }
  return pmu::status::ok;
}
}  // namespace indexed_configure
PAIR(indexed_configure, numbers);
