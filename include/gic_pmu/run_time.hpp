// Ids that only run time knows. The compiler still checks which filters go together, and what it
// cannot check comes back as a status.
#pragma once

#include <cstdint>

#include <gic_pmu/selection.hpp>

namespace gic_pmu {
namespace detail {

/// GCC keeps two aligned words in registers even at -Og.
template <topic About, std::uint64_t Choice>
struct alignas(2 * sizeof(void*)) varying_ids {
  std::uint64_t first;
  std::uint64_t last;

  [[nodiscard]] PMU_INLINE constexpr bool too_wide() const {
    return ((first | last) >> width) != 0;
  }
  [[nodiscard]] PMU_INLINE constexpr bool scattered() const { return !is_one_range(first, last); }

  template <std::uint64_t registers::* Which>
  [[nodiscard]] PMU_INLINE constexpr std::uint64_t bits() const {
    constexpr std::uint64_t zero = bits_of({About, 0, 0, Choice}).*Which;
    constexpr std::uint64_t lowest = bits_of({About, 1, 1, Choice}).*Which ^ zero;
    constexpr std::uint64_t span = bits_of({About, 0, 1, Choice}).*Which ^ zero;
    return (value_of(first, last) * lowest) | (((first ^ last) & 1) * span);
  }

  static constexpr int width = __builtin_popcountll(rule_for(About).largest);
};

template <class A, class B>
struct joined_ids {
  A a;
  B b;

  [[nodiscard]] PMU_INLINE constexpr bool too_wide() const { return a.too_wide() || b.too_wide(); }
  [[nodiscard]] PMU_INLINE constexpr bool scattered() const {
    return a.scattered() || b.scattered();
  }

  template <std::uint64_t registers::* Which>
  [[nodiscard]] PMU_INLINE constexpr std::uint64_t bits() const {
    return a.template bits<Which>() | b.template bits<Which>();
  }
};

/// In `Shape`, each run-time id is 0.
template <class Shape, class Ids>
struct varying_selection {
  Ids ids;
};

template <topic About, std::uint64_t Choice, class First, class Last>
PMU_INLINE constexpr varying_selection<one<About, 0, 0, Choice>, varying_ids<About, Choice>>
varying(First first, Last last) {
  require<pmu::detail::either<pmu::detail::integer_refusal<First>,
                              pmu::detail::integer_refusal<Last>>>();
  // A negative number becomes too wide for any field.
  return {{static_cast<std::uint64_t>(first), static_cast<std::uint64_t>(last)}};
}

template <class A, class IdsOfA, class B, class IdsOfB>
PMU_INLINE constexpr auto operator&(varying_selection<A, IdsOfA> a,
                                    varying_selection<B, IdsOfB> b) {
  return varying_selection<decltype(A{} & B{}), joined_ids<IdsOfA, IdsOfB>>{{a.ids, b.ids}};
}

template <class A, class Ids, class... B>
PMU_INLINE constexpr auto operator&(varying_selection<A, Ids> a, selection<B...>) {
  return varying_selection<decltype(A{} & selection<B...>{}), Ids>{a.ids};
}

template <class... A, class B, class Ids>
PMU_INLINE constexpr auto operator&(selection<A...> a, varying_selection<B, Ids> b) {
  return b & a;
}

}  // namespace detail

/// `run_time::device_id(id)` is to a variable what `device_id<id>` is to a constant.
namespace run_time {

#define PMU_DETAIL_ID(name, about, choice)                        \
  template <class Integer>                                        \
  PMU_INLINE constexpr auto name(Integer id) {                    \
    return detail::varying<detail::topic::about, choice>(id, id); \
  }
#define PMU_DETAIL_RANGE(name, about, choice)                          \
  template <class Integer, class Other>                                \
  PMU_INLINE constexpr auto name(Integer first, Other last) {          \
    return detail::varying<detail::topic::about, choice>(first, last); \
  }

PMU_DETAIL_ID(its_event, event, number_of(detail::typer::pmevtype.its))
PMU_DETAIL_ID(irs_event, event, number_of(detail::typer::pmevtype.irs))
PMU_DETAIL_ID(its_impdef_event, event, number_of(detail::typer::pmevtype.its_impdef))
PMU_DETAIL_ID(irs_impdef_event, event, number_of(detail::typer::pmevtype.irs_impdef))
PMU_DETAIL_ID(device_id, device, 0)
PMU_DETAIL_RANGE(device_ids, device, 0)
PMU_DETAIL_ID(event_id, event_id, 0)
PMU_DETAIL_RANGE(event_ids, event_id, 0)
PMU_DETAIL_ID(spi, interrupt, detail::spi_type)
PMU_DETAIL_RANGE(spis, interrupt, detail::spi_type)
PMU_DETAIL_ID(lpi, interrupt, detail::lpi_type)
PMU_DETAIL_RANGE(lpis, interrupt, detail::lpi_type)
PMU_DETAIL_ID(its, its, 0)
PMU_DETAIL_ID(vm, vm, 0)
PMU_DETAIL_ID(from_processor, processor, 0)

#undef PMU_DETAIL_RANGE
#undef PMU_DETAIL_ID

}  // namespace run_time
}  // namespace gic_pmu

namespace pmu::detail {
template <class Shape, class Ids>
inline constexpr bool names_contexts<gic_pmu::detail::varying_selection<Shape, Ids>> = true;
}  // namespace pmu::detail
