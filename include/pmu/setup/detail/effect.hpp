// What steps are known to leave in a register.
#pragma once

#include <cstdint>

#include <pmu/setup/detail/address.hpp>

namespace pmu::detail {

struct step_effect {
  std::uint64_t known = 0;  ///< The bits that were given a value, named or not.
  std::uint64_t bits = 0;   ///< That value.
  std::uint64_t named = 0;
  std::uint64_t one_way = 0;  ///< Given a named value that can be written but is never read.
  std::uint64_t linked = 0;   ///< Given an address that only the linker knows, so 0 in `bits`.

  [[nodiscard]] constexpr step_effect then(const step_effect& later) const {
    const std::uint64_t kept = ~later.known;
    return {known | later.known, (bits & kept) | later.bits, (named & kept) | later.named,
            (one_way & kept) | later.one_way, (linked & kept) | later.linked};
  }

  [[nodiscard]] constexpr step_effect only(std::uint64_t mask) const {
    return {known & mask, bits & mask, named & mask, one_way & mask, linked & mask};
  }

  template <class Part>
  [[nodiscard]] constexpr bool gives() const {
    return (Part::named & (~known | linked)) == 0 &&
           (bits & Part::named & ~Part::ignored) == Part::fixed;
  }
};

/// A `write` also decides the fields that it does not name, but for those that it leaves idle.
template <class View, bool Modifies, class... Parts>
constexpr step_effect effect_of() {
  constexpr register_masks kinds = masks<typename View::layout>;
  constexpr std::uint64_t named = (Parts::named | ...);
  constexpr std::uint64_t unnamed = Modifies ? 0 : kinds.writable & ~kinds.acting & ~named;
  const step_effect made{named | unnamed, (Parts::fixed | ...) | (kinds.unnamed & unnamed), named,
                         (((Parts::marks & mark::write_usage) != 0 ? Parts::named : 0) | ...),
                         ((has_mark<Parts, mark::varies> ? Parts::named : 0) | ...)};
  return made.only(View::all);
}

/// How the rest of the library sees a step.
template <class Step>
struct step_facts;

template <class View, class Step>
constexpr step_effect effect_on() {
  using from = typename step_facts<Step>::where;
  constexpr step_effect made = step_facts<Step>::made;
  return {seen_by<View, from>(made.known), seen_by<View, from>(made.bits),
          seen_by<View, from>(made.named), seen_by<View, from>(made.one_way),
          seen_by<View, from>(made.linked)};
}

template <class View, class... Steps>
constexpr step_effect effect_of_all() {
  step_effect left;
  ((left = left.then(effect_on<View, Steps>())), ...);
  return left;
}

}  // namespace pmu::detail
