// One core's PMU.
#pragma once

#include <cstdint>
#include <utility>

#include <pmu/base/detail/compiler.hpp>
#include <pmu/base/status.hpp>
#include <pmu/cpu/counter.hpp>
#include <pmu/cpu/counter_set.hpp>
#include <pmu/cpu/detail/core_block.hpp>
#include <pmu/cpu/detail/counter_access.hpp>
#include <pmu/cpu/detail/setup_rules.hpp>
#include <pmu/cpu/detail/start_value.hpp>
#include <pmu/cpu/encode.hpp>
#include <pmu/cpu/regs.hpp>
#include <pmu/register/peripheral.hpp>

namespace pmu {

/// Making one touches no register. Only `start`, `stop` and `reset_all` hold barriers.
///
/// A call returns a `status` when it is given something that only run time can check: a
/// `counter_at`, a `checked` number or a `context_set`. If that fails, nothing is written.
template <class Core, class Bus>
class unit : public peripheral<detail::core_block<Core>, Bus> {
  using base = peripheral<detail::core_block<Core>, Bus>;

 public:
  PMU_INLINE constexpr unit(Core, Bus given_bus) : base{given_bus} {}

  template <class Other>
  [[nodiscard]] PMU_INLINE static constexpr unit<Core, Other> on(Other bus) {
    return {Core{}, bus};
  }

  using base::write;

  /// An overload, so that the warning points at the call even where this is a system header.
  template <class First, class... Rest, detail::enable_if<detail::is_field_of_mdcr<First>()> = 0>
  [[deprecated("This clears the debug controls in MDCR_EL2 or MDCR_EL3, so use modify.")]]
  PMU_INLINE auto write(First first, Rest... rest) const {
    return base::write(first, rest...);
  }

  /// Chooses what an event counter counts, and where. The counter should be stopped.
  template <class Counter, class Event, class Filter>
  PMU_INLINE auto configure([[maybe_unused]] Counter which, [[maybe_unused]] Event what,
                            [[maybe_unused]] Filter where) const {
    using selection = detail::selection<Core, Event, Filter>;
    if constexpr (detail::accepted<detail::setup_refusal<
                      detail::configure_fault<Core, Counter, Event, Filter>()>>) {
      using target = access<Counter>;
      if constexpr (target::indexed || target::split_type || selection::event_varies ||
                    selection::filter_varies) {
        return select(which, what, where);
      } else {
        bus_.template store<typename target::type_layout, selection::fixed>();
      }
    }
  }

  /// Chooses where the cycle counter or the instruction counter counts.
  template <class Counter, class Filter>
  PMU_INLINE auto configure([[maybe_unused]] Counter which, [[maybe_unused]] Filter where) const {
    using selection = detail::selection<Core, detail::fixed_event, Filter>;
    if constexpr (detail::accepted<detail::setup_refusal<
                      detail::fixed_configure_fault<Core, Bus, Counter, Filter>()>>) {
      if constexpr (selection::filter_varies) {
        return select(which, detail::fixed_event{}, where);
      } else {
        bus_.template store<typename access<Counter>::type_layout, selection::fixed>();
      }
    }
  }

  /// A counter's total, a register's value or a field's number. It never writes.
  template <class What>
  [[nodiscard]] PMU_INLINE auto read([[maybe_unused]] What what) const {
    if constexpr (detail::counters_in<What>.kind == detail::counter_kind::other) {
      return base::read(what);
    } else if constexpr (detail::accepted<
                             detail::setup_refusal<detail::read_fault<Core, Bus, What>()>>) {
      return access<What>::load(bus_);
    } else {
      return std::uint64_t{0};
    }
  }

  template <class Integer>
  PMU_INLINE status read(counter_index<Integer> which, std::uint64_t& total) const {
    static_cast<void>(
        detail::accepted<detail::one_count_refusal<Core, Bus, counter_index<Integer>>>);
    return access<counter_index<Integer>>::counts::load(bus_, which.value, total);
  }

  /// Sets a counter to a number, or to `overflow_after(events)`.
  template <class Counter, class Start>
  PMU_INLINE auto preload([[maybe_unused]] Counter which, [[maybe_unused]] Start first) const {
    if constexpr (detail::accepted<detail::one_count_refusal<Core, Bus, Counter>>) {
      using target = access<Counter>;
      using origin = detail::start_value<target::largest, Start>;
      if constexpr (!detail::accepted<detail::start_refusal<origin>>) {
        return;
      } else if constexpr (origin::kind == detail::number_kind::checked) {
        if (!origin::fits(first)) {
          return status::value_does_not_fit;
        }
        return target::store(bus_, which, origin::bits(first));
      } else if constexpr (target::indexed) {
        return target::store(bus_, which, origin::bits(first));
      } else if constexpr (origin::kind == detail::number_kind::constant) {
        target::template store<origin::bits(Start{})>(bus_);
      } else {
        static_cast<void>(target::store(bus_, which, origin::bits(first)));
      }
    }
  }

  /// Zeroes these counters and no others, which PMCR_EL0.P could not do.
  template <class Counters>
  PMU_INLINE auto reset([[maybe_unused]] Counters which) const {
    if constexpr (detail::counters_in<Counters>.kind == detail::counter_kind::index) {
      return preload(which, constant<0>);
    } else if constexpr (Core::has(feature::p9) && !Core::has(feature::no_pmzr) &&
                         !Bus::path.memory_mapped) {
      mark<regs::pmzr_el0_t>(which);
    } else if constexpr (detail::accepted<
                             detail::setup_refusal<detail::count_fault<Core, Bus, Counters>()>>) {
      zero_each(which, std::make_integer_sequence<unsigned, Core::counters>{});
    }
  }

  /// An enabled counter counts only while PMCR_EL0.E is set, which `start` sees to.
  template <class Counters>
  PMU_INLINE auto enable(Counters which) const {
    return mark<regs::pmcntenset_el0_t>(which);
  }

  template <class Counters>
  PMU_INLINE auto disable(Counters which) const {
    return mark<regs::pmcntenclr_el0_t>(which);
  }

  [[nodiscard]] PMU_INLINE counter_set<Core> enabled() const {
    return {Core{}, base::read(regs::pmcntenset_el0).bits()};
  }

  /// The counters that have wrapped since their flags were last cleared.
  [[nodiscard]] PMU_INLINE counter_set<Core> overflows() const {
    return {Core{}, base::read(regs::pmovsclr_el0).bits()};
  }

  template <class Counters>
  PMU_INLINE auto clear_overflows(Counters which) const {
    return mark<regs::pmovsclr_el0_t>(which);
  }

  template <class Counters>
  PMU_INLINE auto enable_interrupts(Counters which) const {
    return mark<regs::pmintenset_el1_t>(which);
  }

  template <class Counters>
  PMU_INLINE auto disable_interrupts(Counters which) const {
    return mark<regs::pmintenclr_el1_t>(which);
  }

  [[nodiscard]] PMU_INLINE counter_set<Core> enabled_interrupts() const {
    return {Core{}, base::read(regs::pmintenset_el1).bits()};
  }

  /// Adds one to those of these counters that are enabled and count `event::sw_incr` here.
  template <class Counters>
  PMU_INLINE auto increment([[maybe_unused]] Counters which) const {
    if constexpr (detail::counters_in<Counters>.kind == detail::counter_kind::set) {
      return mark<regs::pmswinc_el0_t>(which & counter_group<detail::ones(Core::counters), 0>{});
    } else if constexpr (detail::accepted<
                             detail::setup_refusal<detail::increment_fault<Counters>()>>) {
      return mark<regs::pmswinc_el0_t>(which);
    }
  }

  /// Starts these counters together, from their present values. The cycle counter is set to count
  /// every cycle, and every counter to overflow at its full width.
  template <class Counters>
  PMU_INLINE auto start(Counters which) const {
    if constexpr (detail::counters_in<Counters>.kind == detail::counter_kind::index) {
      if (!detail::exists<Core>(which)) {
        return status::no_such_counter;
      }
      start(only(which));
      return status::ok;
    } else if constexpr (detail::accepted<detail::counters_refusal<Core, Bus, Counters>>) {
      this->synchronize();
      this->modify(regs::pmcr_el0.e(constant<1>), full_width());
      enable(which);
      this->synchronize();
    }
  }

  /// Stops these counters together, after which they can be read or configured.
  template <class Counters>
  PMU_INLINE auto stop(Counters which) const {
    if constexpr (detail::counters_in<Counters>.kind == detail::counter_kind::index) {
      if (!detail::exists<Core>(which)) {
        return status::no_such_counter;
      }
      stop(only(which));
      return status::ok;
    } else if constexpr (detail::accepted<detail::counters_refusal<Core, Bus, Counters>>) {
      disable(which);
      this->synchronize();
    }
  }

  /// Brings the whole PMU from its unknown reset state to: all stopped and zero, with no flag and
  /// no interrupt. It is for the PMU's sole owner, and keeps PMCR_EL0.DP, which may be hiding a
  /// world.
  PMU_INLINE void reset_all() const {
    using all = detail::conditional<Bus::path.memory_mapped,
                                    decltype(all_counters(Core::without(feature::icntr))),
                                    decltype(all_counters(Core{}))>;
    disable(all{});
    disable_interrupts(all{});
    clear_overflows(all{});
    this->synchronize();
    constexpr regs::pmcr_el0_t pmcr;
    this->modify(pmcr.e(constant<0>), pmcr.p(constant<1>), pmcr.c(constant<1>), pmcr.d(constant<0>),
                 pmcr.x(constant<0>), full_width());
    if constexpr (Core::has(feature::p7)) {
      freeze_on_overflow(false);
    }
    if constexpr (Core::has(feature::icntr) && !Bus::path.memory_mapped) {
      reset(instruction_counter);  // PMCR_EL0.P leaves it.
    }
    this->synchronize();
  }

  /// While on, an event counter's overflow stops them all until its flag is cleared.
  PMU_INLINE void freeze_on_overflow(bool on) const {
    if constexpr (detail::accepted<detail::needing<Core, detail::feature_bit::p7>>) {
      this->modify(regs::pmcr_el0.fzo(truncated(on)));
    }
  }

  PMU_DETAIL_REFUSE_COMMAS(reset)
  PMU_DETAIL_REFUSE_COMMAS(enable)
  PMU_DETAIL_REFUSE_COMMAS(disable)
  PMU_DETAIL_REFUSE_COMMAS(clear_overflows)
  PMU_DETAIL_REFUSE_COMMAS(enable_interrupts)
  PMU_DETAIL_REFUSE_COMMAS(disable_interrupts)
  PMU_DETAIL_REFUSE_COMMAS(start)
  PMU_DETAIL_REFUSE_COMMAS(stop)
  PMU_DETAIL_REFUSE_COMMAS(increment)

 private:
  using base::bus_;

  static constexpr status dead_chain =
      Core::has(feature::p5) ? status::chain_on_wide_counter : status::chain_on_even_counter;

  template <class Counter>
  using access = detail::counter_access<Core, Bus, Counter>;

  PMU_INLINE static constexpr auto full_width() {
    if constexpr (Core::has(feature::p5) && !detail::reaches_low_halves<Core, Bus>) {
      return regs::pmcr_el0.lc(constant<1>) | regs::pmcr_el0.lp(constant<1>);
    } else {
      return regs::pmcr_el0.lc(constant<1>);
    }
  }

  template <class Integer>
  PMU_INLINE static counter_set<Core> only(counter_index<Integer> index) {
    return {Core{}, std::uint64_t{1} << index.value};
  }

  /// Writes a 1 for each of these counters to a set or clear register.
  template <class Register, class Counters>
  PMU_INLINE auto mark([[maybe_unused]] Counters which) const {
    using layout = typename Register::Layout;
    using word = access_word<layout, Bus::path.memory_mapped>;
    using reach =
        typename base::template refusal<detail::operation::write, detail::whole<Register>>;
    if constexpr (!detail::accepted<detail::counters_refusal<Core, Bus, Counters>> ||
                  !detail::accepted<reach>) {
      return;
    } else if constexpr (detail::counters_in<Counters>.kind == detail::counter_kind::index) {
      if (!detail::exists<Core>(which)) {
        return status::no_such_counter;
      }
      bus_.template store<layout>(word{1} << which.value);
      return status::ok;
    } else if constexpr (detail::counters_in<Counters>.kind == detail::counter_kind::set) {
      bus_.template store<layout>(static_cast<word>(which.bits()));
    } else {
      bus_.template store<layout, detail::counters_in<Counters>.bits()>();
    }
  }

  template <class Counter, class Event, class Filter>
  PMU_INLINE auto select(Counter which, Event what, Filter where) const {
    using selection = detail::selection<Core, Event, Filter>;
    using target = access<Counter>;
    if constexpr (selection::event_checked) {
      if (!detail::fits<selection::largest>(what.number.value)) {
        return status::value_does_not_fit;
      }
    }
    if constexpr (target::indexed || selection::event_checked) {
      if (detail::chain_is_dead<Core>(which, what)) {
        return dead_chain;
      }
    }
    if constexpr (selection::filter_varies) {
      if (where.empty()) {
        return status::counts_nowhere;
      }
    }
    if constexpr (target::indexed || selection::event_checked || selection::filter_varies) {
      return target::select(bus_, which, selection::bits(what, where));
    } else {
      static_cast<void>(target::select(bus_, which, selection::bits(what, where)));
    }
  }

  template <class Counters, unsigned... Index>
  PMU_INLINE void zero_each(Counters which, std::integer_sequence<unsigned, Index...>) const {
    (zero_if_among(which, counter<Index>), ...);
    zero_if_among(which, cycle_counter);
    if constexpr (Core::has(feature::icntr) && !Bus::path.memory_mapped) {
      zero_if_among(which, instruction_counter);
    }
  }

  template <class Counters, class Counter>
  PMU_INLINE void zero_if_among([[maybe_unused]] Counters which,
                                [[maybe_unused]] Counter one) const {
    using detail::counters_in;
    if constexpr (counters_in<Counters>.kind == detail::counter_kind::set) {
      if (which.contains(one)) {
        access<Counter>::template store<0>(bus_);
      }
    } else if constexpr ((counters_in<Counters>.bits() & counters_in<Counter>.bits()) != 0) {
      access<Counter>::template store<0>(bus_);
    }
  }
};

}  // namespace pmu
