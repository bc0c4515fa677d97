// Values and counters chosen at run time, on system registers. A twin makes the same checks.
#include "by_hand.hpp"
#include "cpu.hpp"
#include "pair.hpp"

using pmu::status;

namespace run_time_event {
void library(std::uint64_t number) {
  cpu.configure(counter<2>, pmu::raw_event(pmu::truncated(number)), user);
}
void by_hand(std::uint64_t number) { MSR(pmevtyper2_el0, 0xD0000000 | (number & 0x3FF)); }
}  // namespace run_time_event
PAIR(run_time_event, numbers);

namespace checked_event {
status library(std::uint64_t number) {
  return cpu.configure(counter<1>, pmu::raw_event(pmu::checked(number)), user);
}
status by_hand(std::uint64_t number) {
  if (number > 0x3FF) {
    return status::value_does_not_fit;
  }
  MSR(pmevtyper1_el0, 0xD0000000 | number);
  return status::ok;
}
}  // namespace checked_event
PAIR(checked_event, numbers);

namespace run_time_filter {
status library(pmu::context_set<std::decay_t<decltype(pmu::cortex_a53)>> where) {
  return cpu.configure(counter<2>, event::l1d_cache_refill, where);
}
status by_hand(std::uint64_t filter) {
  if (filter == 0xC0000000) {
    return status::counts_nowhere;
  }
  MSR(pmevtyper2_el0, filter | 3);
  return status::ok;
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
  MSR(pmevtyper2_el0, 0x80000000 | (number & 0x3FF) | (hypervisor & 1) << 27);
}
}  // namespace run_time_fields
PAIR(run_time_fields, numbers);

namespace checked_field {
status library(std::uint64_t index) { return cpu.write(regs::pmselr_el0.sel(pmu::checked(index))); }
status by_hand(std::uint64_t index) {
  if (__builtin_expect(index > 31, 0)) {
    return status::value_does_not_fit;
  }
  MSR(pmselr_el0, index);
  return status::ok;
}
}  // namespace checked_field
PAIR(checked_field, numbers);

namespace run_time_period {
void library(std::uint32_t events) {
  cpu.preload(counter<2>, pmu::overflow_after(pmu::truncated(events)));
}
void by_hand(std::uint32_t events) { MSR(pmevcntr2_el0, std::uint64_t{0 - events}); }
}  // namespace run_time_period
PAIR(run_time_period, numbers);

namespace acknowledge {
std::uint64_t library() {
  const auto wrapped = cpu.overflows();
  cpu.clear_overflows(wrapped);
  return wrapped.bits();
}
std::uint64_t by_hand() {
  std::uint64_t wrapped;
  MRS(pmovsclr_el0, wrapped);
  MSR(pmovsclr_el0, wrapped);
  return wrapped;
}
}  // namespace acknowledge
PAIR(acknowledge, numbers);

namespace indexed_enable {
status library(unsigned index) { return cpu.enable(pmu::counter_at(index)); }
status by_hand(unsigned index) {
  if (index > 5) {
    return status::no_such_counter;
  }
  MSR(pmcntenset_el0, 1UL << index);
  return status::ok;
}
}  // namespace indexed_enable
PAIR(indexed_enable, numbers);

namespace indexed_read {
status library(unsigned index, std::uint64_t* total) {
  return cpu.read(pmu::counter_at(index), *total);
}
status by_hand(unsigned index, std::uint64_t* total) {
  std::uint64_t count;
  switch (index) {
    case 0: MRS(pmevcntr0_el0, count); break;
    case 1: MRS(pmevcntr1_el0, count); break;
    case 2: MRS(pmevcntr2_el0, count); break;
    case 3: MRS(pmevcntr3_el0, count); break;
    case 4: MRS(pmevcntr4_el0, count); break;
    case 5: MRS(pmevcntr5_el0, count); break;
    default: return status::no_such_counter;
  }
  *total = count;
  return status::ok;
}
}  // namespace indexed_read
PAIR(indexed_read, number_and_memory);

namespace indexed_configure {
status library(unsigned index) {
  return cpu.configure(pmu::counter_at(index), event::inst_retired, pmu::everywhere);
}
status by_hand(unsigned index) {
  std::uint64_t type = 0x08000008;
  __asm__("" : "+r"(type));
  switch (index) {
    case 0: MSR(pmevtyper0_el0, type); break;
    case 1: MSR(pmevtyper1_el0, type); break;
    case 2: MSR(pmevtyper2_el0, type); break;
    case 3: MSR(pmevtyper3_el0, type); break;
    case 4: MSR(pmevtyper4_el0, type); break;
    case 5: MSR(pmevtyper5_el0, type); break;
    default: return status::no_such_counter;
  }
  return status::ok;
}
}  // namespace indexed_configure
PAIR(indexed_configure, numbers);
