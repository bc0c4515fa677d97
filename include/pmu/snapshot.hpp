// Snapshots copy all counters in one instant. Nothing restores a counter from its copy.
#pragma once

#include <cstdint>

#include <pmu/detail/inline.hpp>
#include <pmu/status.hpp>
#include <pmu/unit.hpp>

namespace pmu {

/// Allows captures from this level, and lets the levels below decide for themselves. Each higher
/// level must have made this call too.
template <class Core, class Bus>
PMU_INLINE void allow_snapshots(const unit<Core, Bus>& cpu) {
  if constexpr (detail::accepted<detail::reaching<Core, Bus, regs::pmecr_el1_t>>) {
    if constexpr (Bus::path.level == 3) {
      constexpr auto mdcr = regs::mdcr_el3;
      cpu.modify(mdcr.pmsse.defer, mdcr.enpmss(constant<1>), mdcr.enpm2(constant<1>));
    }
    if constexpr (Bus::path.level >= 2 && Core::has(feature::el2)) {
      cpu.modify(regs::mdcr_el2.pmsse.defer);
    }
    cpu.modify(regs::pmecr_el1.sse.allowed);
    cpu.synchronize();
  }
}

/// Asks for a snapshot, and looks at most `polls` times for it to be done.
template <class Core, class Bus>
PMU_INLINE status capture(const unit<Core, Bus>& cpu, [[maybe_unused]] unsigned polls) {
  if constexpr (detail::accepted<
                    detail::reaching<Core, Bus, regs::pmsscr_el1_t, detail::operation::write>>) {
    constexpr auto control = regs::pmsscr_el1;
    cpu.write(control.ss(constant<1>));
    cpu.synchronize();
    for (; polls > 0; --polls) {
      if (const auto state = cpu.read(control); state[control.ss] == 0) {
        cpu.synchronize();
        return state[control.nc] == 0 ? status::ok : status::snapshot_refused;
      }
    }
  }
  return status::snapshot_timed_out;
}

/// A counter's count at the last capture.
template <class Core, class Bus, class Counter>
[[nodiscard]] PMU_INLINE std::uint64_t read_captured(const unit<Core, Bus>& cpu, Counter) {
  using namespace detail;
  constexpr counter_choice which = counters_in<Counter>;
  constexpr setup_fault cause =
      first_of(one_counter_fault<Core, Counter>(),
               fault_if(which.kind == counter_kind::index, setup_fault::needs_constant_counters));
  if constexpr (!accepted<either<reaching<Core, Bus, regs::pmccntsvr_el1_t, operation::read>,
                                 setup_refusal<cause>>>) {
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
