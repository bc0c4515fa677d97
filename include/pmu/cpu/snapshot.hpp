// Snapshots copy all counters in one instant. Nothing restores a counter from its copy.
#pragma once

#include <cstdint>

#include <pmu/base/detail/compiler.hpp>
#include <pmu/base/status.hpp>
#include <pmu/bus/detail/elements.hpp>
#include <pmu/cpu/unit.hpp>

namespace pmu {
namespace detail {

/// Whether the bus's level can read every control that may disable captures.
template <class Core, class Bus>
inline constexpr bool sees_snapshot_controls =
    level_of<Bus> >= (Core::has(feature::el3) ? 3 : (Core::has(feature::el2) ? 2 : 1));

/// The highest level that does not defer decides.
template <class Core, class Bus>
PMU_INLINE bool controls_allow_capture(const unit<Core, Bus>& cpu) {
  if constexpr (Core::has(feature::el3)) {
    constexpr auto choice = regs::mdcr_el3.pmsse;
    if (const auto monitor = cpu.read(regs::mdcr_el3); !monitor.matches(choice.defer)) {
      return monitor.matches(choice.allowed);
    }
  }
  if constexpr (Core::has(feature::el2)) {
    constexpr auto choice = regs::mdcr_el2.pmsse;
    if (const auto hypervisor = cpu.read(regs::mdcr_el2); !hypervisor.matches(choice.defer)) {
      return hypervisor.matches(choice.allowed);
    }
  }
  return cpu.read(regs::pmecr_el1).matches(regs::pmecr_el1.sse.allowed);
}

/// While captures are disabled the request is ignored, and NC keeps its old value.
template <class Core, class Bus>
PMU_INLINE status request_capture(const unit<Core, Bus>& cpu, unsigned polls) {
  constexpr auto control = regs::pmsscr_el1;
  cpu.write(control.ss(constant<1>));
  cpu.synchronize();
  for (; polls > 0; --polls) {
    if (const auto state = cpu.read(control); state[control.ss] == 0) {
      cpu.synchronize();
      return state[control.nc] == 0 ? status::ok : status::snapshot_refused;
    }
  }
  return status::snapshot_timed_out;
}

/// Calls `visit(position, count, copy)` for each counter that this level can reach.
template <class Core, class Bus, class Visit>
PMU_INLINE void for_each_copy(const unit<Core, Bus>& cpu, Visit visit) {
  const unsigned reached = cpu.read(regs::pmcr_el0.n);
  for (unsigned i = 0; i < reached && i != Core::counters; ++i) {
    std::uint64_t count = 0;
    std::uint64_t copy = 0;
    static_cast<void>(cpu.read(counter_at(i), count));
    static_cast<void>(elements<regs::Layouts::Pmevcntsvr_el1_t, Core::counters>::load(
        cpu.bus(), counter_at(i), copy));
    visit(i, count, copy);
  }
  visit(Core::counters, cpu.read(cycle_counter), cpu.read(regs::pmccntsvr_el1).bits());
  if constexpr (Core::has(feature::icntr)) {
    visit(Core::counters + 1, cpu.read(instruction_counter), cpu.read(regs::pmicntsvr_el1).bits());
  }
}

/// For where a higher level may have disabled captures unseen. The snapshot is current if a copy
/// has changed, or if each lies between its counter's values before and after.
template <class Core, class Bus>
status capture_and_compare(const unit<Core, Bus>& cpu, unsigned polls) {
  struct {
    std::uint64_t count;
    std::uint64_t copy;
  } before[Core::counters + 2]{};
  for_each_copy(
      cpu, [&](unsigned i, std::uint64_t count, std::uint64_t copy) { before[i] = {count, copy}; });
  if (const status cause = request_capture(cpu, polls); cause != status::ok) {
    return cause;
  }
  bool changed = false;
  bool between = true;
  for_each_copy(cpu, [&](unsigned i, std::uint64_t count, std::uint64_t copy) {
    changed = changed || copy != before[i].copy;
    between = between && before[i].count <= copy && copy <= count;
  });
  return changed || between ? status::ok : status::snapshot_refused;
}

}  // namespace detail

/// Allows captures from this level, and lets the levels below decide for themselves. Each higher
/// level must have made this call too. It clears the OS lock, which disables captures.
template <class Core, class Bus>
PMU_INLINE void allow_snapshots(const unit<Core, Bus>& cpu) {
  if constexpr (detail::accepted<detail::reaching<Core, Bus, regs::pmecr_el1_t>>) {
    if constexpr (detail::level_of<Bus> == 3) {
      constexpr auto mdcr = regs::mdcr_el3;
      cpu.modify(mdcr.pmsse.defer, mdcr.enpmss(constant<1>), mdcr.enpm2(constant<1>));
    }
    if constexpr (detail::level_of<Bus> >= 2 && Core::has(feature::el2)) {
      cpu.modify(regs::mdcr_el2.pmsse.defer);
    }
    cpu.modify(regs::pmecr_el1.sse.allowed);
    cpu.write(regs::oslar_el1.oslk(constant<0>));
    cpu.synchronize();
  }
}

/// Asks for a snapshot, and looks at most `polls` times for it to be done. After `ok`, the copies
/// are counts that the counters had during this call.
template <class Core, class Bus>
PMU_INLINE status capture([[maybe_unused]] const unit<Core, Bus>& cpu,
                          [[maybe_unused]] unsigned polls) {
  using namespace detail;
  if constexpr (accepted<reaching<Core, Bus, regs::pmsscr_el1_t, operation::write>>) {
    if (cpu.read(regs::oslsr_el1.oslk) != 0) {
      return status::snapshot_refused;
    }
    if constexpr (sees_snapshot_controls<Core, Bus>) {
      return controls_allow_capture(cpu) ? request_capture(cpu, polls) : status::snapshot_refused;
    } else {
      return capture_and_compare(cpu, polls);
    }
  } else {
    return status::snapshot_refused;
  }
}

/// A counter's count at the last capture.
template <class Core, class Bus, class Counter>
[[nodiscard]] PMU_INLINE std::uint64_t read_captured(const unit<Core, Bus>& cpu, Counter) {
  using namespace detail;
  constexpr counter_choice which = counters_in<Counter>;
  using one_of_ours =
      either<one_counter_refusal<Counter>, setup_refusal<counters_fault<Core, Counter>()>>;
  if constexpr (!accepted<either<reaching<Core, Bus, regs::pmccntsvr_el1_t, operation::read>,
                                 either<one_of_ours, no_index_refusal<Counter>>>>) {
    return 0;
  } else if constexpr (which.kind == counter_kind::cycle) {
    return cpu.read(regs::pmccntsvr_el1).bits();
  } else if constexpr (which.kind == counter_kind::instruction) {
    return cpu.read(regs::pmicntsvr_el1).bits();
  } else {
    return cpu.read(regs::pmevcntsvr_el1<which.index>).bits();
  }
}

}  // namespace pmu
