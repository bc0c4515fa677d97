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

template <topic About, std::uint64_t Choice = 0, class First, class Last>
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

template <class Integer>
constexpr auto its_event(Integer number) {
  return detail::varying<detail::topic::event, number_of(detail::typer::pmevtype.its)>(number,
                                                                                       number);
}

template <class Integer>
constexpr auto irs_event(Integer number) {
  return detail::varying<detail::topic::event, number_of(detail::typer::pmevtype.irs)>(number,
                                                                                       number);
}

template <class Integer>
constexpr auto its_impdef_event(Integer number) {
  return detail::varying<detail::topic::event, number_of(detail::typer::pmevtype.its_impdef)>(
      number, number);
}

template <class Integer>
constexpr auto irs_impdef_event(Integer number) {
  return detail::varying<detail::topic::event, number_of(detail::typer::pmevtype.irs_impdef)>(
      number, number);
}

template <class Integer>
constexpr auto device_id(Integer id) {
  return detail::varying<detail::topic::device>(id, id);
}

template <class Integer, class Other>
constexpr auto device_ids(Integer first, Other last) {
  return detail::varying<detail::topic::device>(first, last);
}

template <class Integer>
constexpr auto event_id(Integer id) {
  return detail::varying<detail::topic::event_id>(id, id);
}

template <class Integer, class Other>
constexpr auto event_ids(Integer first, Other last) {
  return detail::varying<detail::topic::event_id>(first, last);
}

template <class Integer>
constexpr auto spi(Integer id) {
  return detail::varying<detail::topic::interrupt, detail::spi_type>(id, id);
}

template <class Integer, class Other>
constexpr auto spis(Integer first, Other last) {
  return detail::varying<detail::topic::interrupt, detail::spi_type>(first, last);
}

template <class Integer>
constexpr auto lpi(Integer id) {
  return detail::varying<detail::topic::interrupt, detail::lpi_type>(id, id);
}

template <class Integer, class Other>
constexpr auto lpis(Integer first, Other last) {
  return detail::varying<detail::topic::interrupt, detail::lpi_type>(first, last);
}

template <class Integer>
constexpr auto its(Integer id) {
  return detail::varying<detail::topic::its>(id, id);
}

template <class Integer>
constexpr auto vm(Integer id) {
  return detail::varying<detail::topic::vm>(id, id);
}

template <class Integer>
constexpr auto from_processor(Integer id) {
  return detail::varying<detail::topic::processor>(id, id);
}

}  // namespace run_time
}  // namespace gic_pmu

namespace pmu::detail {
template <class Shape>
inline constexpr bool names_contexts<gic_pmu::detail::varying_selection<Shape>> = true;
}  // namespace pmu::detail
