// A GICv5's PMU.
#pragma once

#include <cstdint>

#include <gic_pmu/counter.hpp>
#include <gic_pmu/detail/slot.hpp>
#include <gic_pmu/encode.hpp>
#include <pmu/base/detail/compiler.hpp>
#include <pmu/bus/mmio.hpp>
#include <pmu/register/peripheral.hpp>

namespace gic_pmu {
namespace detail {

template <class Bus>
inline constexpr fault bus_fault = fault_if(!Bus::path.memory_mapped, fault::not_memory_mapped);
template <std::uint64_t Base>
inline constexpr fault bus_fault<pmu::fixed_mmio<Base>> =
    fault_if(Base % frame_alignment != 0, fault::frame_misaligned);

}  // namespace detail

/// Its calls are those of `pmu::unit`. One returns a `status` when it is given a `counter_at` or a
/// run-time id; if that fails, nothing is written. None asks the hardware what it has: for that
/// there is `configure_checked`.
template <class Bus>
class unit : public pmu::peripheral<detail::checked_block, Bus> {
  using base = pmu::peripheral<detail::checked_block, Bus>;
  using fault = detail::fault;

 public:
  PMU_INLINE constexpr explicit unit(Bus given_bus) : base{given_bus} {
    static_cast<void>(detail::accepted<detail::refusal<detail::bus_fault<Bus>>>);
  }

  template <class Other>
  [[nodiscard]] PMU_INLINE static constexpr unit<Other> on(Other bus) {
    return unit<Other>{bus};
  }

  /// Three stores, in the order in which each register decides the fields of the next.
  template <class Counter, class Selection>
  PMU_INLINE auto configure([[maybe_unused]] Counter which, [[maybe_unused]] Selection what) const {
    using namespace detail;
    constexpr const verdict& result = verdict_on<Selection>;
    if constexpr (!accepted<refusal<first_of(one_counter_fault<Counter>, result.cause)>>) {
      return;
    } else if constexpr (varies<Selection> || is_index<Counter>) {
      registers values;
      const status cause = in_range(which) ? encode(what, values) : status::no_such_counter;
      if (cause == status::ok) {
        const auto at = slot<Counter>::on(bus_, which);
        at.template store<typename slot<Counter>::type>(values.pmevtyper);
        at.template store<typename slot<Counter>::controls>(values.pmevfilt2r);
        at.template store<typename slot<Counter>::ids>(values.pmevfiltr);
      }
      return cause;
    } else {
      bus_.template store<typename slot<Counter>::type, result.values.pmevtyper>();
      bus_.template store<typename slot<Counter>::controls, result.values.pmevfilt2r>();
      bus_.template store<typename slot<Counter>::ids, result.values.pmevfiltr>();
    }
  }

  /// A counter's total, a register's value or a field's number.
  template <class What>
  [[nodiscard]] PMU_INLINE auto read([[maybe_unused]] What what) const {
    using namespace detail;
    if constexpr (counters_fault<What> == fault::not_a_counter) {
      return base::read(what);
    } else if constexpr (accepted<refusal<first_of(
                             one_counter_fault<What>,
                             fault_if(is_index<What>, fault::indexed_read_can_fail))>>) {
      return bus_.template load<typename slot<What>::count>();
    } else {
      return std::uint64_t{0};
    }
  }

  template <class Integer>
  PMU_INLINE status read(pmu::counter_index<Integer> which, std::uint64_t& total) const {
    using slot = detail::slot<decltype(which)>;
    if (!detail::in_range(which)) {
      return status::no_such_counter;
    }
    total = slot::on(bus_, which).template load<typename slot::count>();
    return status::ok;
  }

  /// Sets a counter to a constant or `truncated` number. It keeps PMCFGR.SIZE + 1 bits of it.
  template <class Counter, class Number>
  PMU_INLINE auto preload([[maybe_unused]] Counter which, [[maybe_unused]] Number first) const {
    using namespace detail;
    if constexpr (accepted<pmu::detail::either<refusal<one_counter_fault<Counter>>,
                                               number_refusal<Number>>>) {
      const auto bits = static_cast<std::uint64_t>(first.value);
      if constexpr (is_index<Counter>) {
        if (!in_range(which)) {
          return status::no_such_counter;
        }
        slot<Counter>::on(bus_, which).template store<typename slot<Counter>::count>(bits);
        return status::ok;
      } else {
        bus_.template store<typename slot<Counter>::count>(bits);
      }
    }
  }

  /// The period is taken modulo the counter's range.
  template <class Counter, class Number>
  PMU_INLINE auto preload(Counter which, [[maybe_unused]] pmu::period_t<Number> period) const {
    using namespace detail;
    constexpr bool is_zero = pmu::detail::is_same<Number, pmu::constant_t<0>>;
    if constexpr (accepted<pmu::detail::either<
                      number_refusal<Number>, refusal<fault_if(is_zero, fault::period_of_zero)>>>) {
      return preload(which, pmu::truncated(0 - static_cast<std::uint64_t>(period.events.value)));
    }
  }

  /// Zeroes these counters and no others.
  template <class Counters>
  PMU_INLINE auto reset([[maybe_unused]] Counters which) const {
    using namespace detail;
    if constexpr (one_counter_fault<Counters> == fault::none) {
      return preload(which, pmu::constant<0>);
    } else if constexpr (accepted<refusal<counters_fault<Counters>>>) {
      // Only counters that exist have registers.
      const std::uint64_t existing = pmu::detail::ones(base::read(regs::pmcfgr.n) + 1);
      for (std::uint64_t left = counter_set{which}.bits() & existing; left != 0; left &= left - 1) {
        static_cast<void>(reset(counter_at(__builtin_ctzll(left))));
      }
    }
  }

  template <class Counters>
  PMU_INLINE auto enable(Counters which) const {
    return mark<regs::pmcntenset_t>(which);
  }

  template <class Counters>
  PMU_INLINE auto disable(Counters which) const {
    return mark<regs::pmcntenclr_t>(which);
  }

  template <class Counters>
  PMU_INLINE auto clear_overflows(Counters which) const {
    return mark<regs::pmovsclr_t>(which);
  }

  template <class Counters>
  PMU_INLINE auto enable_interrupts(Counters which) const {
    return mark<regs::pmintenset_t>(which);
  }

  template <class Counters>
  PMU_INLINE auto disable_interrupts(Counters which) const {
    return mark<regs::pmintenclr_t>(which);
  }

  [[nodiscard]] PMU_INLINE counter_set enabled() const {
    return counter_set{base::read(regs::pmcntenset).bits()};
  }
  [[nodiscard]] PMU_INLINE counter_set overflows() const {
    return counter_set{base::read(regs::pmovsclr).bits()};
  }
  [[nodiscard]] PMU_INLINE counter_set enabled_interrupts() const {
    return counter_set{base::read(regs::pmintenset).bits()};
  }

  /// Sets PMCR.E, and starts these counters together from their present values.
  template <class Counters>
  PMU_INLINE auto start(Counters which) const {
    if (detail::in_range(which)) {
      this->modify(regs::pmcr.e(pmu::constant<1>));
    }
    return mark<regs::pmcntenset_t, true>(which);
  }

  template <class Counters>
  PMU_INLINE auto stop(Counters which) const {
    return mark<regs::pmcntenclr_t, true>(which);
  }

  /// Brings the whole PMU from its unknown reset state to: all stopped and zero, with no flag and
  /// no interrupt. It is for the PMU's sole owner.
  PMU_INLINE void reset_all() const {
    this->write(regs::pmcr.p(pmu::constant<1>), regs::pmcr.c(pmu::constant<1>));
    disable(all_counters());
    disable_interrupts(all_counters());
    clear_overflows(all_counters());
    this->synchronize();
  }

  PMU_DETAIL_REFUSE_COMMAS(reset)
  PMU_DETAIL_REFUSE_COMMAS(enable)
  PMU_DETAIL_REFUSE_COMMAS(disable)
  PMU_DETAIL_REFUSE_COMMAS(clear_overflows)
  PMU_DETAIL_REFUSE_COMMAS(enable_interrupts)
  PMU_DETAIL_REFUSE_COMMAS(disable_interrupts)
  PMU_DETAIL_REFUSE_COMMAS(start)
  PMU_DETAIL_REFUSE_COMMAS(stop)

 private:
  using base::bus_;

  /// A counter's width is not known here, so nothing could check a `checked` number.
  template <class Number>
  using number_refusal = pmu::detail::either<
      pmu::detail::refusal<pmu::detail::number_fault<Number>(~std::uint64_t{0})>,
      detail::refusal<detail::fault_if(
          pmu::detail::kind_of_number<Number> == pmu::detail::number_kind::checked,
          fault::width_unknown)>>;

  /// Writes a 1 for each of these counters to a set or clear register.
  template <class Register, bool ThenBarrier = false, class Counters>
  PMU_INLINE auto mark([[maybe_unused]] Counters which) const {
    using namespace detail;
    if constexpr (is_index<Counters>) {
      if (!in_range(which)) {
        return status::no_such_counter;
      }
      mark<Register, ThenBarrier>(counter_set{std::uint64_t{1} << which.value});
      return status::ok;
    } else if constexpr (accepted<refusal<counters_fault<Counters>>>) {
      bus_.template store<typename Register::Layout>(counter_set{which}.bits());
      if constexpr (ThenBarrier) {
        this->synchronize();
      }
    }
  }
};

}  // namespace gic_pmu
