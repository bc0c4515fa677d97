// Keeping counters across a task switch, and the whole PMU across a power-down.
#pragma once

#include <cstdint>

#include <pmu/detail/control.hpp>
#include <pmu/detail/slots.hpp>

namespace pmu {

/// A default one holds no counter.
template <class Core>
struct saved_counters {
  static constexpr unsigned room = Core::counters + 2;

  counter_set<Core> held;
  counter_set<Core> enabled;
  counter_set<Core> interrupts;
  counter_set<Core> overflows;
  std::uint64_t types[room]{};  ///< Of the counters in `held`, lowest first.
  std::uint64_t counts[room]{};
};

/// Takes these counters off the core: afterwards they are stopped, with no flag or interrupt. A
/// pending overflow goes with them, and is raised again by `restore`.
template <class Core, class Bus, class Counters>
[[nodiscard]] saved_counters<Core> save([[maybe_unused]] const unit<Core, Bus>& cpu,
                                        [[maybe_unused]] Counters which) {
  saved_counters<Core> saved;
  if constexpr (detail::accepted<detail::set_refusal<Core, Bus, Counters, 1>>) {
    saved.held = counter_set<Core>{which} & all_counters(Core{});
    // Interrupts first, so that no handler reloads a counter whose count is already saved.
    saved.interrupts = cpu.enabled_interrupts() & saved.held;
    cpu.disable_interrupts(saved.held);
    cpu.synchronize();
    saved.enabled = cpu.enabled() & saved.held;
    cpu.stop(saved.held);
    unsigned i = 0;
    for (std::uint64_t left = saved.held.bits(); left != 0; left &= left - 1, ++i) {
      saved.types[i] = detail::slots<Core, Bus>::type(cpu.bus(), detail::lowest_slot(left));
      saved.counts[i] = detail::slots<Core, Bus>::count(cpu.bus(), detail::lowest_slot(left));
    }
    saved.overflows = cpu.overflows() & saved.held;
    cpu.clear_overflows(saved.held);
    cpu.synchronize();
  }
  return saved;
}

template <class Core, class Bus>
void restore([[maybe_unused]] const unit<Core, Bus>& cpu,
             [[maybe_unused]] const saved_counters<Core>& saved) {
  if constexpr (detail::accepted<detail::own_core_refusal<Bus, 1>>) {
    cpu.disable_interrupts(saved.held);
    cpu.stop(saved.held);
    unsigned i = 0;
    for (std::uint64_t left = saved.held.bits(); left != 0; left &= left - 1, ++i) {
      detail::slots<Core, Bus>::set_type(cpu.bus(), detail::lowest_slot(left), saved.types[i]);
      detail::slots<Core, Bus>::set_count(cpu.bus(), detail::lowest_slot(left), saved.counts[i]);
    }
    cpu.clear_overflows(saved.held);
    cpu.write(value{regs::pmovsset_el0, saved.overflows.bits()});
    cpu.synchronize();
    cpu.enable(saved.enabled);
    cpu.enable_interrupts(saved.interrupts);
    cpu.synchronize();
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
template <class Core, unsigned Level, class Saved, class Visit>
void for_each_control(Saved& saved, Visit visit) {
  if constexpr (Level == 3) {
    if (saved.level == 3) {
      visit(regs::mdcr_el3, saved.mdcr_el3);
    }
  }
  if constexpr (Level >= 2 && Core::has(feature::el2)) {
    if (saved.level >= 2) {
      visit(regs::mdcr_el2, saved.mdcr_el2);
    }
  }
  if constexpr (Core::has(feature::ss)) {
    visit(regs::pmecr_el1, saved.pmecr_el1);
  }
  if constexpr (Core::has(feature::p9)) {
    visit(regs::pmuacr_el1, saved.pmuacr_el1);
  }
  visit(regs::pmuserenr_el0, saved.pmuserenr_el0);
  visit(regs::pmselr_el0, saved.pmselr_el0);
}

}  // namespace detail

/// Every counter and control, before the core loses power.
template <class Core, class Bus>
[[nodiscard]] saved_pmu<Core> save_all(const unit<Core, Bus>& cpu) {
  saved_pmu<Core> saved{save(cpu, all_counters(Core{}))};
  if constexpr (detail::own_core_refusal<Bus, 1>::none) {
    saved.level = Bus::path.level;
    saved.pmcr_el0 = cpu.read(regs::pmcr_el0).bits();
    detail::for_each_control<Core, Bus::path.level>(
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
    detail::for_each_control<Core, Bus::path.level>(
        saved, [&](auto reg, std::uint64_t bits) { cpu.write(value{reg, bits}); });
    cpu.write(detail::without_resets({regs::pmcr_el0, saved.pmcr_el0}));
    restore(cpu, saved.counters);
  }
}

}  // namespace pmu
