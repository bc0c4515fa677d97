// A GICv5's PMU.
#pragma once

#include <cstdint>

#include <gic_pmu/detail/confirm.hpp>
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

/// Most of its calls are those of any bank of counters.
template <class Bus>
class unit : public pmu::detail::bank<detail::description, Bus> {
  using base = pmu::detail::bank<detail::description, Bus>;

 public:
  PMU_INLINE constexpr explicit unit(Bus through) : base{through} {
    detail::require<detail::refusal<detail::bus_fault<Bus>>>();
  }

  template <class Other>
  [[nodiscard]] PMU_INLINE static constexpr unit<Other> on(Other bus) {
    return unit<Other>{bus};
  }

  /// Leaves the counter stopped and zero, ready for `start` if the result is `ok`. It refuses a
  /// counter that is running with an event, and pauses no other.
  ///
  /// `ok` shows that the hardware reports the event, that it can be filtered, and that the filter's
  /// bits read back. It does not prove that the event honours each filter: an ignored bit may still
  /// read back as written.
  template <class Counter, class Selection>
  status configure([[maybe_unused]] Counter which, [[maybe_unused]] const Selection& what,
                   [[maybe_unused]] const id_widths& widths = {}) const {
    using namespace detail;
    if constexpr (accepted<pmu::detail::either<one_counter_refusal<Counter>,
                                               refusal<verdict_on<Selection>.cause>>>) {
      registers values;
      const status cause = in_range(which) ? encode(what, values) : status::no_such_counter;
      return cause == status::ok ? set_up(*this, index_of(which), values, widths) : cause;
    } else {
      return status::ok;
    }
  }

  /// Three stores, in the order in which each register decides the fields of the next. It asks the
  /// hardware nothing, so a filter that the event lacks makes it count too much.
  template <class Counter, class Selection>
  PMU_INLINE_TAGS auto configure_unchecked([[maybe_unused]] Counter which,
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
