// How one pass is counted on the registers themselves.
#pragma once

#include <cstdint>
#include <type_traits>

#include <pmu/detail/implemented.hpp>
#include <pmu/detail/inline.hpp>
#include <pmu/detail/slots.hpp>
#include <pmu/detail/trial_increment.hpp>
#include <pmu/measure/results.hpp>
#include <pmu/measure/window.hpp>

namespace pmu::detail {

/// Each source of counts has one, with `Refusal`, `set_up`, `arm`, `door` and `collect`.
template <class Source>
class meter;

/// The members only forward, so that the compiler can keep a meter, and a scope, in registers.
template <class Core, class Bus>
class meter<unit<Core, Bus>> {
 public:
  template <class Layout>
  using Refusal =
      either<own_core_refusal<Bus>, plan_refusal<std::is_same_v<typename Layout::core_type, Core>
                                                     ? plan_fault::none
                                                     : plan_fault::for_another_core>>;

  PMU_INLINE explicit meter(const unit<Core, Bus>& given_cpu) : bus_{given_cpu.bus()} {}

  /// If it fails, the other members touch no counter.
  PMU_INLINE status set_up(cell_span cells, unsigned /*model*/) {
    const status cause = program(bus_, cells);
    cells_ = cause == status::ok ? cells : cell_span{};
    return cause;
  }

  /// Returns what the door takes.
  PMU_INLINE std::uint64_t arm() { return zero(bus_, cells_); }
  PMU_INLINE gate<Bus> door() { return {bus_}; }
  PMU_INLINE status collect(tally* into) {
    read(bus_, cells_, into);
    return status::ok;
  }

 private:
  using access = slots<Core, Bus>;

  /// Touches only the plan's counters, and sets only the bits of PMCR_EL0 that they need.
  [[gnu::noinline]] static status program(Bus bus, cell_span cells) {
    const unit<Core, Bus> cpu{Core{}, bus};
    const counter_set<Core> mine{Core{}, cells.counters()};
    constexpr auto pmcr = regs::pmcr_el0;
    if ((mine.bits() & ~cycle_counter_bit) > ones(cpu.read(pmcr.n))) {
      return status::too_few_counters;
    }
    cpu.stop(mine);
    if constexpr (Bus::path.level > 0) {
      cpu.disable_interrupts(mine);
    }
    for (const cell& one : cells) {
      access::set_type(bus, one.slot, one.programmed());
      if (one.chained) {
        constexpr std::uint64_t carries =
            chain_number | filter_bits(profile_of<Core>, context::all);
        access::set_type(bus, one.slot + 1U, carries);
      }
    }
    cpu.synchronize();
    if (mine.contains(cycle_counter)) {
      cpu.modify(pmcr.e(constant<1>), pmcr.lc(constant<1>));
    } else {
      cpu.modify(pmcr.e(constant<1>));
    }
    return status::ok;
  }

  [[gnu::noinline]] static std::uint64_t zero(Bus bus, cell_span cells) {
    const std::uint64_t mine = cells.counters();
    for (std::uint64_t left = mine; left != 0; left &= left - 1) {
      access::set_count(bus, lowest_slot(left), 0);
    }
    bus.template store<regs::pmovsclr_el0_t::Layout>(mine);
    return mine;
  }

  /// Of a counter that stayed at 0. The cycle counter has no software increment, but the window
  /// itself takes cycles.
  static bool is_blocked(const unit<Core, Bus>& cpu, const cell& one) {
    if (one.slot != cycle_slot) {
      return !takes_an_increment(cpu, one.slot, context_set<Core>{everywhere});
    }
    const bool can_be_stopped = Core::has(feature::p5) || cpu.read(regs::pmcr_el0.dp) != 0;
    return can_be_stopped && (one.excluded & context::level(Bus::path.level)) == 0;
  }

  /// A counter starts at 0, so a flag on its top 32 bits means that the count is cut short. One of
  /// 64 bits cannot wrap in practice, whatever its flag says.
  [[gnu::noinline]] static void read(Bus bus, cell_span cells, tally* into) {
    const unit<Core, Bus> cpu{Core{}, bus};
    for (const cell& one : cells) {
      const bool carries = one.chained && !is_absent(cpu, chain_number);
      const unsigned top = one.slot + (carries ? 1U : 0U);
      into->gross = access::count(bus, one.slot);
      into->gross += carries ? access::count(bus, top) * (access::largest(one.slot) + 1) : 0;
      const bool wrapped =
          access::largest(top) + 1 != 0 && (cpu.overflows().bits() & bit_of(top)) != 0;
      const bool absent = one.slot != cycle_slot && is_absent(cpu, one.number());
      const bool blocked = is_frozen(cpu) || (into->gross == 0 && !wrapped && is_blocked(cpu, one));
      into->caveats = (blocked ? flag(caveat::blocked) : 0) |
                      (wrapped ? flag(caveat::wrapped) : 0) |
                      (absent ? flag(caveat::not_implemented) : 0) |
                      (one.has_erratum ? flag(caveat::erratum) : 0);
      ++into;
    }
    bus.template store<regs::pmovsclr_el0_t::Layout>(cells.counters());
  }

  Bus bus_;
  cell_span cells_;
};

}  // namespace pmu::detail
