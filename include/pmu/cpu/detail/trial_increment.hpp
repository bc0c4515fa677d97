// Finds out whether an event counter can count in the caller's context.
#pragma once

#include <cstdint>

#include <pmu/cpu/detail/global_enable.hpp>
#include <pmu/cpu/detail/slots.hpp>

namespace pmu::detail {

/// Leaves the counter as it was. The trial starts from 0, so it cannot overflow.
template <class Core, class Bus>
bool takes_an_increment(const unit<Core, Bus>& cpu, unsigned slot, context_set<Core> where) {
  using access = slots<Core, Bus>;
  const counter_set<Core> one{Core{}, bit_of(slot)};
  [[maybe_unused]] counter_set<Core> interrupts;
  if constexpr (level_of<Bus> > 0) {
    // A handler's reload would be overwritten by the count that is put back.
    interrupts = cpu.enabled_interrupts() & one;
    cpu.disable_interrupts(one);
    cpu.synchronize();
  }
  const counter_set<Core> running = cpu.enabled() & one;
  cpu.stop(one);
  const std::uint64_t type = access::type(cpu.bus(), slot);
  const std::uint64_t count = access::count(cpu.bus(), slot);

  access::set_type(cpu.bus(), slot, where.bits() | number_of_event<event::sw_incr>);
  access::set_count(cpu.bus(), slot, 0);
  cpu.synchronize();
  cpu.enable(one);
  cpu.synchronize();
  cpu.increment(one);
  cpu.synchronize();
  cpu.stop(one);
  const bool counted = access::count(cpu.bus(), slot) != 0;

  access::set_type(cpu.bus(), slot, type);
  access::set_count(cpu.bus(), slot, count);
  cpu.synchronize();
  cpu.enable(running);
  if constexpr (level_of<Bus> > 0) {
    cpu.enable_interrupts(interrupts);
  }
  cpu.synchronize();
  return counted;
}

/// Those of `among` that can take the trial in this counter's place, so that it misses no event:
/// the stopped event counters under the same controls.
template <class Core, class Bus>
std::uint64_t stand_ins(const unit<Core, Bus>& cpu, unsigned slot, std::uint64_t among) {
  const std::uint64_t kept = hypervisor_counters(cpu);
  return among & ones(Core::counters) & ~cpu.enabled().bits() &
         ((kept & bit_of(slot)) != 0 ? kept : ~kept);
}

template <class Core, class Bus>
bool is_frozen([[maybe_unused]] const unit<Core, Bus>& cpu) {
  if constexpr (Core::has(feature::p7)) {
    return cpu.read(regs::pmcr_el0.fzo) != 0 && (cpu.overflows().bits() & ~cycle_counter_bit) != 0;
  } else {
    return false;
  }
}

}  // namespace pmu::detail
