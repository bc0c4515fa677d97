// One core's PMU.
#pragma once

#include <cstdint>

#include <pmu/cpu/detail/description.hpp>

namespace pmu {

/// Making one touches no register. Only `start`, `stop` and `reset_all` hold barriers. Most of its
/// calls are those of any bank of counters.
template <class Core, class Bus>
class unit : public detail::bank<detail::cpu_description<Core, Bus>, Bus> {
  using description = detail::cpu_description<Core, Bus>;
  using base = detail::bank<description, Bus>;

 public:
  PMU_INLINE_TAGS constexpr unit(Core, Bus through) : base{through} {}

  template <class Other>
  [[nodiscard]] PMU_INLINE static constexpr unit<Core, Other> on(Other bus) {
    return {Core{}, bus};
  }

  using base::write;

  /// A write of PMCR_EL0 that does not name DP keeps it, since it may be hiding a world.
  template <class First, class... Rest,
            detail::enable_if<detail::would_reveal_cycles<Core, Bus, First, Rest...>()> = 0>
  PMU_INLINE_TAGS auto write(First first, Rest... rest) const {
    constexpr auto dp = detail::pmcr_of<Core>.dp;
    return base::write(first, rest..., dp(truncated(this->read(dp))));
  }

  /// Chooses what an event counter counts, and where. The counter should be stopped.
  template <class Counter, class Event, class Filter>
  PMU_INLINE_TAGS auto configure([[maybe_unused]] Counter which, [[maybe_unused]] Event what,
                                 [[maybe_unused]] Filter where) const {
    using selection = detail::selection<Core, Event, Filter>;
    if constexpr (!detail::accepted<detail::configure_refusal<Core, Bus, Counter, Event, Filter>>) {
      return;
    } else if constexpr (is_one_store<Counter, selection>) {
      bus_.template store<typename registers<Counter>::type::layout, selection::fixed>();
    } else {
      return select(which, what, where);
    }
  }

  /// Chooses where the cycle counter or the instruction counter counts.
  template <class Counter, class Filter>
  PMU_INLINE_TAGS auto configure([[maybe_unused]] Counter which,
                                 [[maybe_unused]] Filter where) const {
    using selection = detail::selection<Core, detail::fixed_event, Filter>;
    if constexpr (!detail::accepted<detail::fixed_configure_refusal<Core, Bus, Counter, Filter>>) {
      return;
    } else if constexpr (selection::filter_varies || !Core::has(feature::v3)) {
      return select(which, detail::fixed_event{}, where);
    } else {
      bus_.template store<typename registers<Counter>::type::layout, selection::fixed>();
    }
  }

  /// Adds one to those of these counters that are enabled and count `event::sw_incr` here.
  template <class Counters>
  PMU_INLINE_TAGS auto increment([[maybe_unused]] Counters which) const {
    using namespace detail;
    if constexpr (counters_in<Counters>.kind == counter_kind::set) {
      return base::template mark<regs::pmswinc_el0_t>(
          bus_, which & counter_group<ones(Core::counters), 0>{});
    } else if constexpr (accepted<setup_refusal<fault_if(counters_in<Counters>.others != 0,
                                                         setup_fault::increments_cycle_counter)>>) {
      return base::template mark<regs::pmswinc_el0_t>(bus_, which);
    }
  }

  PMU_DETAIL_REFUSE_COMMAS(increment, const)

  /// Brings the whole PMU from its unknown reset state to: all stopped and zero, with no flag and
  /// no interrupt. It is for the PMU's sole owner, and keeps PMCR_EL0.DP, which may be hiding a
  /// world.
  PMU_INLINE void reset_all() const {
    constexpr bool instructions = detail::has_instruction_counter<Core, Bus>;
    this->silence(detail::conditional<instructions, decltype(all_counters(Core{})),
                                      decltype(all_counters(Core::without(feature::icntr)))>{});
    using pmcr = decltype(detail::pmcr_of<Core>);
    constexpr auto all_off =
        pmcr::e(constant<0>) | pmcr::p(constant<1>) | pmcr::c(constant<1>) | pmcr::x(constant<0>);
    if constexpr (Core::has(feature::v3)) {
      this->modify(all_off, pmcr::d(constant<0>), description::full_width());
    } else {
      this->modify(all_off, description::full_width());
    }
    if constexpr (Core::has(feature::p7)) {
      freeze_on_overflow(false);
    }
    if constexpr (instructions) {
      this->reset(instruction_counter);  // PMCR_EL0.P leaves it.
    }
    this->synchronize();
  }

  /// While on, an event counter's overflow stops them all until its flag is cleared.
  PMU_INLINE void freeze_on_overflow(bool on) const {
    if constexpr (detail::accepted<detail::needing<Core, detail::feature_bit::p7>>) {
      this->modify(detail::pmcr_of<Core>.fzo(truncated(on)));
    }
  }

 private:
  using base::bus_;

  static constexpr status dead_chain =
      Core::has(feature::p5) ? status::chain_on_wide_counter : status::chain_on_even_counter;

  template <class Counter>
  using registers = detail::registers_of<Core, Bus, Counter>;

  template <class Counter, class Selection>
  static constexpr bool is_one_store =
      !detail::is_index<Counter> && !registers<Counter>::has_upper_type &&
      !detail::needs_selector<Core, Bus> && !Selection::event_varies && !Selection::filter_varies;

  template <class Counter, class Event, class Filter>
  PMU_INLINE_TAGS auto select(Counter which, Event what, Filter where) const {
    using selection = detail::selection<Core, Event, Filter>;
    using target = registers<Counter>;
    if constexpr (selection::event_checked) {
      if (!detail::fits<selection::largest>(what.number.value)) {
        return status::value_does_not_fit;
      }
    }
    if constexpr (detail::is_index<Counter> || selection::event_checked) {
      if (detail::chain_is_dead<Core>(which, what)) {
        return dead_chain;
      }
    }
    if constexpr (selection::filter_varies) {
      if (where.empty()) {
        return status::counts_nowhere;
      }
      constexpr std::uint64_t unreachable =
          detail::unreachable_filter_bits(detail::profile_of<Core>, detail::is_aarch32<Bus>);
      if ((where.bits() & unreachable) != 0) {
        return status::filter_not_expressible;
      }
    }
    const std::uint64_t bits = selection::bits(what, where);
    if constexpr (target::has_upper_type) {
      constexpr unsigned lower_bits = detail::type_layout::memory.bits;
      static_cast<void>(target::upper_type::store(bus_, which, bits >> lower_bits));
    }
    if constexpr (detail::is_index<Counter> || selection::event_checked ||
                  selection::filter_varies) {
      return target::type::store(bus_, which, bits);
    } else {
      static_cast<void>(target::type::store(bus_, which, bits));
    }
  }
};

/// These two are only here to name the mistake.
template <class Core, class Bus, class Event, class Filter>
constexpr std::uint64_t encode(unit<Core, Bus>, Event, Filter) {
  static_assert(sizeof(Core) == 0, "encode takes a core, such as pmu::cortex_a53, and not a unit.");
  return 0;
}

template <class Core, class Bus, class Filter>
constexpr std::uint64_t encode(unit<Core, Bus> cpu, Filter where) {
  return encode(cpu, where, where);
}

}  // namespace pmu
