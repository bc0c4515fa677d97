// A GICv5's PMU.
#pragma once

#include <cstdint>

#include <gic_pmu/detail/description.hpp>
#include <gic_pmu/encode.hpp>
#include <pmu/bus/mmio.hpp>

namespace gic_pmu {
namespace detail {

template <class Bus>
inline constexpr fault bus_fault =
    fault_if(!pmu::detail::is_memory_mapped<Bus>, fault::not_memory_mapped);
template <std::uint64_t Base>
inline constexpr fault bus_fault<pmu::fixed_mmio<Base>> =
    fault_if(Base % frame_alignment != 0, fault::frame_misaligned);

template <class Counter>
PMU_INLINE constexpr bool in_range([[maybe_unused]] Counter which) {
  if constexpr (is_index<Counter>) {
    return pmu::detail::is_below<most_counters>(which.value);
  } else {
    return true;
  }
}

}  // namespace detail

/// Most of its calls are those of any bank of counters. None asks the hardware what it has: for
/// that there is `configure_checked`.
template <class Bus>
class unit : public pmu::detail::bank<detail::description, Bus> {
  using base = pmu::detail::bank<detail::description, Bus>;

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
    if constexpr (accepted<
                      pmu::detail::either<one_counter_refusal<Counter>, refusal<result.cause>>>) {
      using target = selecting<counters_in<Counter>.index>;
      if constexpr (varies<Selection> || is_index<Counter>) {
        registers values;
        const status cause = in_range(which) ? encode(what, values) : status::no_such_counter;
        if (cause == status::ok) {
          const auto at = moved_to(this->bus_, which);
          at.template store<typename target::type>(values.pmevtyper);
          at.template store<typename target::controls>(values.pmevfilt2r);
          at.template store<typename target::ids>(values.pmevfiltr);
        }
        return cause;
      } else {
        this->bus_.template store<typename target::type, result.values.pmevtyper>();
        this->bus_.template store<typename target::controls, result.values.pmevfilt2r>();
        this->bus_.template store<typename target::ids, result.values.pmevfiltr>();
      }
    }
  }

  /// Brings the whole PMU from its unknown reset state to: all stopped and zero, with no flag and
  /// no interrupt. It is for the PMU's sole owner.
  PMU_INLINE void reset_all() const {
    this->write(regs::pmcr.p(pmu::constant<1>), regs::pmcr.c(pmu::constant<1>));
    this->silence(all_counters());
  }
};

}  // namespace gic_pmu
