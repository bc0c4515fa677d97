// What every step can be asked. Each answer is a `hana::bool_`, which Hana's algorithms need to
// choose among steps.
#pragma once

#include <cstdint>

// Hana's constants declare &&, ||, !, == and !=, but only these headers define them.
#include <boost/hana/and.hpp>
#include <boost/hana/bool.hpp>
#include <boost/hana/equal.hpp>
#include <boost/hana/not.hpp>
#include <boost/hana/not_equal.hpp>
#include <boost/hana/or.hpp>

#include <pmu/setup/detail/effect.hpp>
#include <pmu/setup/detail/refusal.hpp>

namespace pmu::detail {

template <class T>
inline constexpr bool is_step = false;

template <class Step, class Peripheral>
struct step_questions {
  [[nodiscard]] static constexpr auto peripheral() {
    return Peripheral::on(step_bus<Peripheral>{});
  }

  template <class Other>
  [[nodiscard]] static constexpr auto touches(Other) {
    if constexpr (accepted<step_refusal<constant_fault<Other>()>>) {
      return boost::hana::bool_c<same_peripheral<Peripheral, Other>>;
    } else {
      return boost::hana::true_c;
    }
  }

  /// Whether it gives a value to any bit of this register or field, through any view of it.
  template <class Other, class What>
  [[nodiscard]] static constexpr auto touches(Other, What) {
    if constexpr (accepted<step_refusal<touch_fault<Other, What>()>>) {
      using asked = bits_in<What>;
      constexpr auto made = effect_on<register_view<Other, typename asked::target>, Step>();
      return boost::hana::bool_c < (made.known & asked::mask) != 0 > ;
    } else {
      return boost::hana::true_c;
    }
  }

  /// Whether it gives these fields these values. A `write` gives one to those it does not name too.
  template <class Other, class... Asked>
  [[nodiscard]] static constexpr auto sets(Other, Asked...) {
    if constexpr (accepted<step_refusal<question_fault<Other, Asked...>()>>) {
      return boost::hana::bool_c<(
          effect_on<register_view<Other, typename Asked::target>, Step>().template gives<Asked>() &&
          ...)>;
    } else {
      return boost::hana::true_c;
    }
  }

  /// Whether both steps name a field and give it different values. Set and clear fields add up.
  /// An address that only the linker knows differs from whatever another step gives.
  template <class Other>
  [[nodiscard]] static constexpr auto contradicts(Other) {
    constexpr auto cause = fault_if(!is_step<Other>, step_fault::not_a_step);
    if constexpr (accepted<step_refusal<cause>>) {
      using facts = step_facts<Step>;
      using mine = typename facts::where;
      using theirs = typename step_facts<Other>::where;
      constexpr step_effect other = effect_on<mine, Other>();
      constexpr std::uint64_t acting = mine::acting | seen_by<mine, theirs>(theirs::acting);
      constexpr std::uint64_t both = facts::made.named & other.named & ~acting;
      constexpr std::uint64_t unequal =
          (facts::made.bits ^ other.bits) | facts::made.linked | other.linked;
      return boost::hana::bool_c < !is_same<Step, Other> && (unequal & both) != 0 > ;
    } else {
      return boost::hana::true_c;
    }
  }
};

}  // namespace pmu::detail
