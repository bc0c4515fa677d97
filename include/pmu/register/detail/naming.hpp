// Puts the names of a register and its fields into the compiler's message.
#pragma once

#include <cstdint>

#include <pmu/register/masks.hpp>
#include <pmu/register/refusal.hpp>

namespace pmu::detail {

/// Compilers print an enumerator with its scope, which is the register.
template <class Refusal, auto... Fields>
struct about_fields {
  static constexpr bool none = false;

  static void explain() { Refusal::explain(); }
};

template <fault F, auto... Fields>
struct about_fields<refusal<F>, Fields...> : refusal<F, Fields...> {};

/// Clang prints numbers for the enumerators of a template's enum until a name is sought in it.
template <class Enum, class = decltype(Enum::Absent)>
void with_names(Enum);
template <class Enum>
constexpr Enum with_names(Enum given) {
  return given;
}

template <class Refusal, class Layout, std::uint64_t Named, unsigned Row, auto... Found>
constexpr auto list_fields() {
  if constexpr (Row == Layout::count) {
    return about_fields<Refusal, Found...>{};
  } else if constexpr ((mask_of(Layout::fields[Row]) & ~Named) == 0) {
    constexpr auto field = with_names(static_cast<typename Layout::Field>(Row));
    return list_fields<Refusal, Layout, Named, Row + 1, Found..., field>();
  } else {
    return list_fields<Refusal, Layout, Named, Row + 1, Found...>();
  }
}

template <bool None>
struct name_unless {
  template <class Refusal, class Fields>
  using type = decltype(list_fields<Refusal, typename Fields::target::Layout, Fields::named, 0>());
};
template <>
struct name_unless<true> {
  template <class Refusal, class>
  using type = Refusal;
};

/// `Fields` is an assignment. A call that is right pays nothing for the search.
template <class Refusal, class Fields>
using naming =
    typename name_unless<Refusal::none || Fields::named == 0>::template type<Refusal, Fields>;

}  // namespace pmu::detail
