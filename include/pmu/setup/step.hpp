// One `write` or `modify` of a set-up, as an empty value. Each question that it answers gives a
// `hana::bool_`, which Hana's algorithms need to choose among steps.
#pragma once

#include <cstdint>

// Hana's constants declare &&, ||, !, == and !=, but only these headers define them.
#include <boost/hana/and.hpp>
#include <boost/hana/bool.hpp>
#include <boost/hana/equal.hpp>
#include <boost/hana/not.hpp>
#include <boost/hana/not_equal.hpp>
#include <boost/hana/or.hpp>

#include <pmu/base/detail/compiler.hpp>
#include <pmu/setup/detail/effect.hpp>
#include <pmu/setup/detail/refusal.hpp>

namespace pmu::step {

template <class Peripheral, bool Modifies, class... Parts>
class access;

}  // namespace pmu::step

namespace pmu::detail {

template <class T>
inline constexpr bool is_step = false;
template <class Peripheral, bool Modifies, class... Parts>
inline constexpr bool is_step<step::access<Peripheral, Modifies, Parts...>> = true;

/// What is applied where no second argument moves the peripherals.
struct in_place {
  template <class Peripheral>
  PMU_INLINE static constexpr Peripheral attach(Peripheral target) {
    return target;
  }
};

template <class Peripheral, bool Modifies, class First, class... Rest>
struct step_facts<step::access<Peripheral, Modifies, First, Rest...>> {
  using where = register_view<Peripheral, typename First::target>;
  static constexpr step_effect made = effect_of<where, Modifies, First, Rest...>();

  template <class Mapping>
  PMU_INLINE static auto reach(Mapping& mapping) {
    return mapping.attach(Peripheral::on(step_bus<Peripheral>{}));
  }

  template <class Mapping>
  PMU_INLINE static void apply(Mapping& mapping) {
    if constexpr (Modifies) {
      reach(mapping).modify(First{}, Rest{}...);
    } else {
      reach(mapping).write(First{}, Rest{}...);
    }
  }

  /// At -O0 a mapping would cost more than the access.
  static constexpr auto target = Peripheral::on(step_bus<Peripheral>{});
  PMU_INLINE static void apply() {
    if constexpr (Modifies) {
      target.modify(First{}, Rest{}...);
    } else {
      target.write(First{}, Rest{}...);
    }
  }
};

/// What a refused step becomes, so that it causes no further errors.
struct refused_step {};

template <class Peripheral, bool Modifies, class... Parts>
using step_or_refused = conditional<merge_fault<Parts...>() == fault::none,
                                    step::access<Peripheral, Modifies, Parts...>, refused_step>;

}  // namespace pmu::detail

namespace pmu::step {

template <class Peripheral, bool Modifies, class... Parts>
class access {
 public:
  /// Whether it loads the register before it stores.
  static constexpr boost::hana::bool_<Modifies> modifies{};

  [[nodiscard]] static constexpr auto peripheral() {
    return Peripheral::on(detail::step_bus<Peripheral>{});
  }

  /// The register.
  [[nodiscard]] static constexpr auto target() { return typename facts::where::target{}; }

  /// The fields that it names, with 0 in all others.
  [[nodiscard]] static constexpr auto named() {
    using contents = value<typename facts::where::target>;
    return contents{target(), static_cast<typename contents::word>((Parts::fixed | ...))};
  }

  template <class Other>
  [[nodiscard]] static constexpr auto touches(Other) {
    if constexpr (detail::accepted<detail::step_refusal<detail::constant_fault<Other>()>>) {
      return boost::hana::bool_c<detail::same_peripheral<Peripheral, Other>>;
    } else {
      return boost::hana::true_c;
    }
  }

  /// Whether it gives a value to any bit of this register or field, through any view of it.
  template <class Other, class What>
  [[nodiscard]] static constexpr auto touches(Other, What) {
    if constexpr (detail::accepted<detail::step_refusal<detail::touch_fault<Other, What>()>>) {
      using asked = detail::bits_in<What>;
      constexpr auto made =
          detail::effect_on<detail::register_view<Other, typename asked::target>, access>();
      return boost::hana::bool_c < (made.known & asked::mask) != 0 > ;
    } else {
      return boost::hana::true_c;
    }
  }

  /// Whether it gives these fields these values. A `write` gives one to those it does not name too.
  template <class Other, class... Asked>
  [[nodiscard]] static constexpr auto sets(Other, Asked...) {
    if constexpr (detail::accepted<
                      detail::step_refusal<detail::question_fault<Other, Asked...>()>>) {
      return boost::hana::bool_c<(
          detail::effect_on<detail::register_view<Other, typename Asked::target>, access>()
              .template gives<Asked>() &&
          ...)>;
    } else {
      return boost::hana::true_c;
    }
  }

  /// Whether both steps name a field and give it different values. Set and clear fields add up.
  template <class Other>
  [[nodiscard]] static constexpr auto contradicts(Other) {
    constexpr auto cause =
        detail::fault_if(!detail::is_step<Other>, detail::step_fault::not_a_step);
    if constexpr (detail::accepted<detail::step_refusal<cause>>) {
      using mine = typename facts::where;
      using theirs = typename detail::step_facts<Other>::where;
      constexpr detail::step_effect other = detail::effect_on<mine, Other>();
      constexpr std::uint64_t acting =
          detail::masks<typename mine::layout>.acting |
          detail::seen_by<mine, theirs>(detail::masks<typename theirs::layout>.acting);
      constexpr std::uint64_t both = facts::made.named & other.named & ~acting;
      return boost::hana::bool_c < ((facts::made.bits ^ other.bits) & both) != 0 > ;
    } else {
      return boost::hana::true_c;
    }
  }

 private:
  using facts = detail::step_facts<access>;
};

/// Stands for `peripheral.write(parts...)`. Naming that call's type checks it here, where the
/// mistake is, and not where the set-up is applied.
template <class Peripheral, class... Parts>
PMU_INLINE_TAGS constexpr auto write([[maybe_unused]] Peripheral target,
                                     [[maybe_unused]] Parts... parts) {
  if constexpr (detail::accepted<
                    detail::step_refusal<detail::constant_fault<Peripheral, Parts...>()>>) {
    using checked_here [[maybe_unused]] = decltype(target.write(parts...));
    return detail::step_or_refused<Peripheral, false, Parts...>{};
  } else {
    return detail::refused_step{};
  }
}

/// Stands for `peripheral.modify(parts...)`.
template <class Peripheral, class... Parts>
PMU_INLINE_TAGS constexpr auto modify([[maybe_unused]] Peripheral target,
                                      [[maybe_unused]] Parts... parts) {
  if constexpr (detail::accepted<
                    detail::step_refusal<detail::constant_fault<Peripheral, Parts...>()>>) {
    using checked_here [[maybe_unused]] = decltype(target.modify(parts...));
    return detail::step_or_refused<Peripheral, true, Parts...>{};
  } else {
    return detail::refused_step{};
  }
}

}  // namespace pmu::step
