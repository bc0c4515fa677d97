// One `write` or `modify` of a set-up, as an empty value.
#pragma once

#include <pmu/base/detail/compiler.hpp>
#include <pmu/bus/system_registers.hpp>
#include <pmu/setup/detail/questions.hpp>

namespace pmu::step {

template <class Peripheral, bool Modifies, class... Parts>
class access;

}  // namespace pmu::step

namespace pmu::detail {

template <class Peripheral, bool Modifies, class... Parts>
inline constexpr bool is_step<step::access<Peripheral, Modifies, Parts...>> = true;

/// What is applied where no second argument moves the peripherals.
struct in_place {
  template <class Peripheral>
  PMU_INLINE static constexpr Peripheral attach(Peripheral target) {
    return target;
  }
};

template <class Peripheral>
inline constexpr bool owes_isbs = false;
template <class Block, class Bus>
inline constexpr bool owes_isbs<system_registers<Block, Bus>> = true;

/// A step's peripheral, as one that adds no ISB: the set-up places those.
template <class Peripheral>
struct step_target {
  /// At -O0 a mapping would cost more than the access.
  static constexpr peripheral<step_block<Peripheral>, step_bus<Peripheral>> target{};

  PMU_INLINE static constexpr auto reach() { return target; }

  template <class Mapping>
  PMU_INLINE static auto reach(Mapping& mapping) {
    return mapping.attach(target);
  }
};

template <class Peripheral, bool Modifies, class First, class... Rest>
struct step_facts<step::access<Peripheral, Modifies, First, Rest...>> : step_target<Peripheral> {
  using step_target<Peripheral>::reach;
  using step_target<Peripheral>::target;
  using where = register_view<Peripheral, typename First::target>;
  static constexpr step_effect made = effect_of<where, Modifies, First, Rest...>();
  static constexpr ordering order =
      ordering_of(owes_isbs<Peripheral> ? isb_of<typename where::layout> : describe::isb::none);
  static constexpr bool waits = false;

  template <class Mapping>
  PMU_INLINE static void apply(Mapping& mapping) {
    if constexpr (Modifies) {
      reach(mapping).modify(First{}, Rest{}...);
    } else {
      reach(mapping).write(First{}, Rest{}...);
    }
  }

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
class access : public detail::step_questions<access<Peripheral, Modifies, Parts...>, Peripheral> {
 public:
  /// Whether it loads the register before it stores.
  static constexpr boost::hana::bool_<Modifies> modifies{};
  static constexpr boost::hana::false_ waits{};

  /// The register.
  [[nodiscard]] static constexpr auto target() { return typename facts::where::target{}; }

  /// The fields that it names, with 0 in all others.
  [[nodiscard]] static constexpr auto named() {
    using contents = value<typename facts::where::target>;
    return contents{target(), static_cast<typename contents::word>((Parts::fixed | ...))};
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
