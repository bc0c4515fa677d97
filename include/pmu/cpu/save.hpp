// Keeping counters across a task switch, and the whole PMU across a power-down.
#pragma once

#include <cstdint>

#include <pmu/cpu/detail/core_block.hpp>
#include <pmu/cpu/detail/global_enable.hpp>
#include <pmu/cpu/saved_counters.hpp>

namespace pmu {

namespace detail {

template <class Core, class Bus>
void put_back_cycle_controls(const unit<Core, Bus>& cpu, const saved_counters<Core>& saved) {
  const auto divider = pmcr_of<Core>.d(truncated(saved.cycles_divided));
  if constexpr (Core::has(feature::v3)) {
    cpu.modify(divider, pmcr_of<Core>.lc(truncated(saved.cycles_long)));
  } else {
    cpu.modify(divider);
  }
}

/// A new task's default state cannot know which counters were saved, and memory would be shared
/// between cores. So `save` leaves this in each of them, in place of the count that it took.
struct vacancy {
  static constexpr std::uint64_t mark = 0x0D5A'7E00;
  static constexpr std::uint64_t goes_on = 1;
};

template <class Core, class Bus>
void mark_vacant(const unit<Core, Bus>& cpu, const saved_counters<Core>& saved) {
  for (std::uint64_t left = saved.held.bits(); left != 0; left &= left - 1) {
    const counter_set<Core> one{Core{}, bit_of(lowest_slot(left))};
    // A counter with an interrupt is the old task's total or sampler. The new task starts its own.
    const bool goes_on = saved.enabled.contains(one) && !saved.interrupts.contains(one);
    slots<Core, Bus>::set_count(cpu.bus(), lowest_slot(left),
                                vacancy::mark | (goes_on ? vacancy::goes_on : 0));
  }
}

/// The counters that `save` took, as they were set up, at 0.
template <class Core, class Bus>
saved_counters<Core> new_task(const unit<Core, Bus>& cpu) {
  saved_counters<Core> fresh;
  const std::uint64_t hidden = ones(Core::counters) & ~ones(cpu.read(regs::pmcr_el0.n));
  unsigned i = 0;
  for (std::uint64_t left = (~cpu.enabled()).bits() & ~hidden; left != 0; left &= left - 1) {
    const unsigned slot = lowest_slot(left);
    const std::uint64_t state = slots<Core, Bus>::count(cpu.bus(), slot) ^ vacancy::mark;
    if (state <= vacancy::goes_on) {
      fresh.held = fresh.held | counter_set<Core>{Core{}, bit_of(slot)};
      fresh.enabled = fresh.enabled | counter_set<Core>{Core{}, state << slot};
      fresh.types[i++] = slots<Core, Bus>::type(cpu.bus(), slot);
    }
  }
  return fresh;
}

}  // namespace detail

/// Takes these counters off the core: afterwards they are stopped, with no count, flag or
/// interrupt. A pending overflow goes with them, and is raised again by `restore`.
template <class Core, class Bus, class Counters>
[[nodiscard]] saved_counters<Core> save([[maybe_unused]] const unit<Core, Bus>& cpu,
                                        [[maybe_unused]] Counters which) {
  saved_counters<Core> saved;
  if constexpr (detail::accepted<detail::set_refusal<Core, Bus, Counters, 1>>) {
    saved.held = counter_set<Core>{which} & all_counters(Core{});
    detail::take_off(cpu, saved, saved.held);
    saved.globally_enabled = saved.held & counter_set<Core>{Core{}, detail::globally_enabled(cpu)};
    if (saved.held.contains(cycle_counter)) {
      const std::uint64_t control = cpu.read(regs::pmcr_el0).bits();
      saved.cycles_divided = detail::row<regs::pmcr_el0_t::d>::from(control) != 0;
      saved.cycles_long = detail::row<regs::pmcr_el0_t::lc>::from(control) != 0;
    }
    detail::mark_vacant(cpu, saved);
  }
  return saved;
}

template <class Core, class Bus>
void restore([[maybe_unused]] const unit<Core, Bus>& cpu,
             [[maybe_unused]] const saved_counters<Core>& saved) {
  if constexpr (detail::accepted<detail::own_core_refusal<Bus, 1>>) {
    if (saved.held.empty()) {
      const saved_counters<Core> fresh = detail::new_task(cpu);
      detail::put_back(cpu, fresh, fresh.held);
    } else {
      // Another task may have turned the PMU off, as a measurement that found it off does.
      detail::set_global_enables(
          cpu, saved.globally_enabled.bits() & ~detail::globally_enabled(cpu), true);
      if (saved.held.contains(cycle_counter)) {
        detail::put_back_cycle_controls(cpu, saved);
      }
      detail::put_back(cpu, saved, saved.held);
    }
  }
}

/// The controls that the saving level cannot reach stay 0, and are not restored.
template <class Core>
struct saved_pmu {
  saved_counters<Core> counters;
  std::uint64_t pmcr_el0 = 0;
  std::uint64_t pmselr_el0 = 0;
  std::uint64_t pmuserenr_el0 = 0;
  std::uint64_t pmuacr_el1 = 0;
  std::uint64_t pmecr_el1 = 0;
  std::uint64_t mdcr_el2 = 0;
  std::uint64_t mdcr_el3 = 0;
  unsigned level = 0;
};

namespace detail {

/// Calls `visit(register, bits)` for each control but PMCR_EL0, from the highest level down.
template <class Core, class Bus, class Saved, class Visit>
void for_each_control(Saved& saved, Visit visit) {
  if constexpr (level_of<Bus> == 3 && Core::has(feature::v3)) {
    if (saved.level == 3) {
      visit(regs::mdcr_el3, saved.mdcr_el3);
    }
  }
  if constexpr (sees_el2_controls<Core, Bus>) {
    if (saved.level >= 2) {
      visit(regs::mdcr_el2, saved.mdcr_el2);
    }
  }
  if constexpr (Core::has(feature::ss) && !is_aarch32<Bus>) {
    visit(regs::pmecr_el1, saved.pmecr_el1);
  }
  if constexpr (Core::has(feature::p9) && !is_aarch32<Bus>) {
    visit(regs::pmuacr_el1, saved.pmuacr_el1);
  }
  visit(regs::pmuserenr_el0, saved.pmuserenr_el0);
  visit(regs::pmselr_el0, saved.pmselr_el0);
}

}  // namespace detail

/// Every counter and control, before the core loses power.
template <class Core, class Bus>
[[nodiscard]] saved_pmu<Core> save_all(const unit<Core, Bus>& cpu) {
  saved_pmu<Core> saved;
  if constexpr (detail::accepted<detail::own_core_refusal<Bus, 1>>) {
    [[maybe_unused]] const std::uint64_t selected =
        detail::needs_selector<Core, Bus> ? cpu.read(regs::pmselr_el0).bits() : 0;
    saved.counters.held = all_counters(Core{});
    detail::take_off(cpu, saved.counters, saved.counters.held);
    if constexpr (detail::needs_selector<Core, Bus>) {
      cpu.write(value{regs::pmselr_el0, selected});
    }
    saved.level = detail::level_of<Bus>;
    saved.pmcr_el0 = cpu.read(regs::pmcr_el0).bits();
    detail::for_each_control<Core, Bus>(
        saved, [&](auto reg, std::uint64_t& bits) { bits = cpu.read(reg).bits(); });
  }
  return saved;
}

/// It assumes nothing of what a reset left in the registers.
template <class Core, class Bus>
void restore([[maybe_unused]] const unit<Core, Bus>& cpu,
             [[maybe_unused]] const saved_pmu<Core>& saved) {
  if constexpr (detail::accepted<detail::own_core_refusal<Bus, 1>>) {
    cpu.disable_interrupts(saved.counters.held);
    cpu.stop(saved.counters.held);
    detail::for_each_control<Core, Bus>(
        saved, [&](auto reg, std::uint64_t bits) { cpu.write(value{reg, bits}); });
    cpu.write(detail::without_resets<regs::pmcr_el0_t>({regs::pmcr_el0, saved.pmcr_el0}));
    detail::put_back(cpu, saved.counters, saved.counters.held);
    if constexpr (detail::needs_selector<Core, Bus>) {
      cpu.write(value{regs::pmselr_el0, saved.pmselr_el0});
    }
  }
}

}  // namespace pmu
