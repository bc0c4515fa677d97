// Counters that have been taken off a core, by `save` or by a measurement.
#pragma once

#include <cstdint>

#include <pmu/cpu/detail/slots.hpp>

namespace pmu {

/// A default one is a new task's: `restore` starts it from 0, on the counters that `save` took.
template <class Core>
struct saved_counters {
  static constexpr unsigned room = Core::counters + 2;

  counter_set<Core> held;
  counter_set<Core> enabled;
  counter_set<Core> interrupts;
  counter_set<Core> overflows;
  std::uint64_t types[room]{};  ///< Of the counters in `held`, lowest first.
  std::uint64_t counts[room]{};
  counter_set<Core> globally_enabled{};  ///< Those whose PMCR_EL0.E or MDCR_EL2.HPME was set.
  bool cycles_divided = false;           ///< PMCR_EL0.D and LC go with the cycle counter.
  bool cycles_long = false;
};

namespace detail {

/// `which` is all that `saved` is to hold, or a part. At EL0, which cannot reach them, the
/// interrupts stay as they are.
template <class Core, class Bus>
void take_off(const unit<Core, Bus>& cpu, saved_counters<Core>& saved, counter_set<Core> which) {
  if constexpr (level_of<Bus> > 0) {
    // Interrupts first, so that no handler reloads a counter whose count is already saved.
    saved.interrupts = saved.interrupts | (cpu.enabled_interrupts() & which);
    cpu.disable_interrupts(which);
    cpu.synchronize();
  }
  saved.enabled = saved.enabled | (cpu.enabled() & which);
  cpu.stop(which);
  unsigned i = 0;
  for (std::uint64_t left = saved.held.bits(); left != 0; left &= left - 1, ++i) {
    if (const unsigned slot = lowest_slot(left); (which.bits() & bit_of(slot)) != 0) {
      saved.types[i] = slots<Core, Bus>::type(cpu.bus(), slot);
      saved.counts[i] = slots<Core, Bus>::count(cpu.bus(), slot);
    }
  }
  saved.overflows = saved.overflows | (cpu.overflows() & which);
  cpu.clear_overflows(which);
  cpu.synchronize();
}

/// PMUv1 has no register that sets a flag, so the stopped counters are made to overflow. Others
/// that are enabled must not start meanwhile.
template <class Core, class Bus>
void overflow_now(const unit<Core, Bus>& cpu, counter_set<Core> which) {
  using access = slots<Core, Bus>;
  const bool was_on = cpu.read(regs::pmcr_el0.e) != 0;
  const counter_set<Core> waiting = was_on ? counter_set<Core>{} : cpu.enabled();
  cpu.disable(waiting);
  for (std::uint64_t left = which.bits(); left != 0; left &= left - 1) {
    access::set_type(cpu.bus(), lowest_slot(left), number_of_event<event::sw_incr>);
    access::set_count(cpu.bus(), lowest_slot(left), access::largest(lowest_slot(left)));
  }
  const value<regs::pmcr_el0_t> control = without_resets(cpu.read(regs::pmcr_el0));
  cpu.start(which);
  cpu.increment(which);
  cpu.synchronize();
  cpu.stop(which);
  cpu.write(control);
  cpu.synchronize();
  cpu.enable(waiting);
}

/// `which` is all that `saved` holds, or a part.
template <class Core, class Bus>
void put_back(const unit<Core, Bus>& cpu, const saved_counters<Core>& saved,
              counter_set<Core> which) {
  if constexpr (level_of<Bus> > 0) {
    cpu.disable_interrupts(which);
  }
  cpu.stop(which);
  cpu.clear_overflows(which);
  if constexpr (Core::has(feature::v2)) {
    cpu.write(value{regs::pmovsset_el0, (saved.overflows & which).bits()});
  } else if (!(saved.overflows & which).empty()) {
    overflow_now(cpu, saved.overflows & which);
  }
  unsigned i = 0;
  for (std::uint64_t left = saved.held.bits(); left != 0; left &= left - 1, ++i) {
    if (const unsigned slot = lowest_slot(left); (which.bits() & bit_of(slot)) != 0) {
      slots<Core, Bus>::set_type(cpu.bus(), slot, saved.types[i]);
      slots<Core, Bus>::set_count(cpu.bus(), slot, saved.counts[i]);
    }
  }
  cpu.synchronize();
  cpu.enable(saved.enabled & which);
  if constexpr (level_of<Bus> > 0) {
    cpu.enable_interrupts(saved.interrupts & which);
  }
  cpu.synchronize();
}

}  // namespace detail
}  // namespace pmu
