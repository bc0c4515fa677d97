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
  PMU_INLINE_TAGS auto configure([[maybe_unused]] Counter which,
                                 [[maybe_unused]] Selection what) const {
    using namespace detail;
    constexpr const verdict& result = verdict_on<Selection>;
    if constexpr (accepted<
                      pmu::detail::either<one_counter_refusal<Counter>, refusal<result.cause>>>) {
      using target = selecting<counters_in<Counter>.index>;
      if constexpr (varies<Selection> || is_index<Counter>) {
        if (!in_range(which)) {
          return status::no_such_counter;
        }
        if constexpr (varies<Selection>) {
          if (what.ids.too_wide()) {
            return status::value_does_not_fit;
          }
          if (what.ids.scattered()) {
            return status::not_one_range;
          }
        }
        auto at = moved_to(this->bus_, which);
        store<typename target::type, &registers::pmevtyper>(at, what);
        store<typename target::controls, &registers::pmevfilt2r>(at, what);
        store<typename target::ids, &registers::pmevfiltr>(at, what);
        return status::ok;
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

 private:
  template <class Layout, std::uint64_t registers::* Which, class There, class Selection>
  PMU_INLINE static void store(There bus, [[maybe_unused]] const Selection& what) {
    constexpr std::uint64_t fixed = detail::verdict_on<Selection>.values.*Which;
    if constexpr (detail::varies<Selection>) {
      bus.template store<Layout>(fixed | what.ids.template bits<Which>());
    } else {
      bus.template store<Layout, fixed>();
    }
  }
};

}  // namespace gic_pmu
