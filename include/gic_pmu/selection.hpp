// What a counter is to count: one event, joined to filters with `&`.
#pragma once

#include <cstdint>

#include <gic_pmu/detail/term.hpp>
#include <pmu/base/detail/compiler.hpp>
#include <pmu/counters/detail/joining.hpp>

namespace gic_pmu {
namespace detail {

template <topic About, std::uint64_t First, std::uint64_t Last, std::uint64_t Choice>
struct constant_term {
  static constexpr term value{About, First, Last, Choice};
};

template <class... Terms>
struct selection {
  static constexpr term terms[] = {Terms::value...};
  static constexpr verdict judged = judge(terms);
};

template <topic About, std::uint64_t First, std::uint64_t Last, std::uint64_t Choice = 0>
using one = selection<constant_term<About, First, Last, Choice>>;

template <const auto& Class, std::uint64_t Number>
using event = one<topic::event, Number, Number, number_of(Class)>;
template <const auto& Choice>
using virtuality = one<topic::virtuality, 0, 0, number_of(Choice)>;
template <const auto& Choice>
using direction = one<topic::direction, 0, 0, number_of(Choice)>;
template <std::uint64_t Bits>
using domains = one<topic::domains, 0, 0, Bits>;

using pmu::operator&&;
using pmu::operator||;
using pmu::operator!;

template <class... A, class... B>
PMU_INLINE_TAGS constexpr selection<A..., B...> operator&(selection<A...>, selection<B...>) {
  return {};
}

template <std::uint64_t A, std::uint64_t B>
PMU_INLINE_TAGS constexpr domains<(A | B)> operator|(domains<A>, domains<B>) {
  return {};
}

template <std::uint64_t Bits>
PMU_INLINE_TAGS constexpr domains<(domain_bits & ~Bits)> operator~(domains<Bits>) {
  return {};
}

template <std::uint64_t Type, std::uint64_t Controls, std::uint64_t Ids>
struct raw_selection {
  static constexpr verdict judged{{Type, Controls, Ids}, registers_fault({Type, Controls, Ids})};
};

inline constexpr std::uint64_t spi_type = number_of(irs_ids::type.spi);
inline constexpr std::uint64_t lpi_type = number_of(irs_ids::type.lpi);
inline constexpr std::uint64_t last_interrupt = row<irs_ids::id>::largest;

}  // namespace detail

// Events go by number, since the architected numbers are not public. `impdef` ones are the
// implementation's own.
template <std::uint64_t Number>
inline constexpr detail::event<decltype(detail::typer::pmevtype)::its, Number> its_event{};
template <std::uint64_t Number>
inline constexpr detail::event<decltype(detail::typer::pmevtype)::irs, Number> irs_event{};
template <std::uint64_t Number>
inline constexpr detail::event<decltype(detail::typer::pmevtype)::its_impdef, Number>
    its_impdef_event{};
template <std::uint64_t Number>
inline constexpr detail::event<decltype(detail::typer::pmevtype)::irs_impdef, Number>
    irs_impdef_event{};

// The domains that are counted; join them with `|` and `~`. With none named, all are.
inline constexpr detail::domains<detail::put<detail::typer::s>()> secure{};
inline constexpr detail::domains<detail::put<detail::typer::ns>()> non_secure{};
inline constexpr detail::domains<detail::put<detail::typer::el3>()> el3{};
inline constexpr detail::domains<detail::put<detail::typer::rl>()> realm{};
inline constexpr detail::domains<detail::domain_bits> everywhere{};

// Ids, and ranges with both ends included.
template <std::uint64_t Id>
inline constexpr detail::one<detail::topic::device, Id, Id> device_id{};
template <std::uint64_t First, std::uint64_t Last>
inline constexpr detail::one<detail::topic::device, First, Last> device_ids{};
template <std::uint64_t Id>
inline constexpr detail::one<detail::topic::event_id, Id, Id> event_id{};
template <std::uint64_t First, std::uint64_t Last>
inline constexpr detail::one<detail::topic::event_id, First, Last> event_ids{};
template <std::uint64_t Id>
inline constexpr detail::one<detail::topic::interrupt, Id, Id, detail::spi_type> spi{};
template <std::uint64_t First, std::uint64_t Last>
inline constexpr detail::one<detail::topic::interrupt, First, Last, detail::spi_type> spis{};
template <std::uint64_t Id>
inline constexpr detail::one<detail::topic::interrupt, Id, Id, detail::lpi_type> lpi{};
template <std::uint64_t First, std::uint64_t Last>
inline constexpr detail::one<detail::topic::interrupt, First, Last, detail::lpi_type> lpis{};

// The hardware has no filter by type alone, so these are ranges.
inline constexpr auto any_spi = spis<0, detail::last_interrupt>;
inline constexpr auto any_lpi = lpis<0, detail::last_interrupt>;

// Exact ids. `Last` is there only to refuse a range in words. With no `its`, ITS 0 is counted; `vm`
// implies `virtual_`.
template <std::uint64_t Id, std::uint64_t Last = Id>
inline constexpr detail::one<detail::topic::its, Id, Last> its{};
template <std::uint64_t Id, std::uint64_t Last = Id>
inline constexpr detail::one<detail::topic::vm, Id, Last> vm{};
template <std::uint64_t Id, std::uint64_t Last = Id>
inline constexpr detail::one<detail::topic::processor, Id, Last> from_processor{};

inline constexpr detail::virtuality<decltype(detail::irs_controls::filter_virt)::physical_only>
    physical{};
inline constexpr detail::virtuality<decltype(detail::irs_controls::filter_virt)::virtual_only>
    virtual_{};
inline constexpr detail::direction<decltype(detail::irs_controls::filter_rw)::reads> reads{};
inline constexpr detail::direction<decltype(detail::irs_controls::filter_rw)::writes> writes{};

/// Three values from elsewhere, held to the same rules.
template <std::uint64_t Pmevtyper, std::uint64_t Pmevfilt2r, std::uint64_t Pmevfiltr>
inline constexpr detail::raw_selection<Pmevtyper, Pmevfilt2r, Pmevfiltr> raw{};

}  // namespace gic_pmu

namespace pmu::detail {
template <class... Terms>
inline constexpr bool names_contexts<gic_pmu::detail::selection<Terms...>> = true;
}  // namespace pmu::detail
