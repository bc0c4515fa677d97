// Ids that only run time knows. The compiler still checks which filters go together, and what it
// cannot check comes back as a status.
#pragma once

#include <cstdint>

#include <gic_pmu/selection.hpp>

namespace gic_pmu {
namespace detail {

/// In `Shape`, each run-time id is 0.
template <class Shape>
struct varying_selection {
  registers bits;
  status cause;
};

template <topic About, std::uint64_t Choice, class First, class Last>
constexpr varying_selection<one<About, 0, 0, Choice>> varying(First first, Last last) {
  static_cast<void>(accepted<pmu::detail::either<pmu::detail::integer_refusal<First>,
                                                 pmu::detail::integer_refusal<Last>>>);
  // A negative number becomes too wide for any field.
  const term part{About, static_cast<std::uint64_t>(first), static_cast<std::uint64_t>(last),
                  Choice};
  const fault cause = fault_in(part);
  if (cause == fault::none) {
    return {bits_of(part), status::ok};
  }
  return {{}, cause == fault::not_one_range ? status::not_one_range : status::value_does_not_fit};
}

template <class A, class B>
constexpr varying_selection<decltype(A{} & B{})> operator&(const varying_selection<A>& a,
                                                           const varying_selection<B>& b) {
  return {a.bits | b.bits, a.cause != status::ok ? a.cause : b.cause};
}

template <class A, class... B>
constexpr auto operator&(const varying_selection<A>& a, selection<B...>) {
  return a & varying_selection<selection<B...>>{{}, status::ok};
}

template <class... A, class B>
constexpr auto operator&(selection<A...> a, const varying_selection<B>& b) {
  return b & a;
}

}  // namespace detail

/// `run_time::device_id(id)` is to a variable what `device_id<id>` is to a constant.
namespace run_time {

#define PMU_DETAIL_ID(name, about, choice)                        \
  template <class Integer>                                        \
  constexpr auto name(Integer id) {                               \
    return detail::varying<detail::topic::about, choice>(id, id); \
  }
#define PMU_DETAIL_RANGE(name, about, choice)                          \
  template <class Integer, class Other>                                \
  constexpr auto name(Integer first, Other last) {                     \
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
template <class Shape>
inline constexpr bool names_contexts<gic_pmu::detail::varying_selection<Shape>> = true;
}  // namespace pmu::detail
