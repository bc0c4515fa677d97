// What EL0 may do with the PMU. This never affects counting: a refused access traps to EL1.
#pragma once

#include <cstdint>

#include <pmu/base/detail/compiler.hpp>
#include <pmu/cpu/unit.hpp>

namespace pmu {
namespace detail {

template <std::uint64_t Bits>
struct plain_grant {};

template <class Counters, bool Writable>
struct counter_grant {};

template <std::uint64_t A, std::uint64_t B>
PMU_INLINE_TAGS constexpr plain_grant<(A | B)> operator|(plain_grant<A>, plain_grant<B>) {
  return {};
}

using user_enable = regs::pmuserenr_el0_t;

template <class Core, class Other>
struct granted {
  using Refusal = setup_refusal<setup_fault::not_a_grant>;
};

template <class Core, std::uint64_t Bits>
struct granted<Core, plain_grant<Bits>> {
  using Refusal = needing<Core, (Bits & ~row<user_enable::en>::mask) != 0 ? feature_bit::v3 : 0>;
  static constexpr std::uint64_t enables = Bits;
  static constexpr std::uint64_t counters = 0;
};

/// Under UEN, the bits that otherwise grant reading forbid writing.
template <class Core, class Counters, bool Writable>
struct granted<Core, counter_grant<Counters, Writable>> {
  using Refusal =
      either<needing<Core, feature_bit::p9>,
             either<setup_refusal<counters_fault<Core, Counters>()>, constant_refusal<Counters>>>;
  static constexpr std::uint64_t read_only =
      (row<user_enable::cr>::mask | row<user_enable::er>::mask | row<user_enable::ir>::mask) &
      present_bits<user_enable::Layout>(profile_of<Core>);
  static constexpr std::uint64_t enables = row<user_enable::uen>::mask | (Writable ? 0 : read_only);
  static constexpr std::uint64_t counters = counters_in<Counters>.bits();
};

}  // namespace detail

namespace el0_may {

/// These five join with `|`.
inline constexpr detail::plain_grant<0> do_nothing{};
inline constexpr detail::plain_grant<detail::row<detail::user_enable::cr>::mask> read_cycles{};
inline constexpr detail::plain_grant<detail::row<detail::user_enable::er>::mask> read_events{};
inline constexpr detail::plain_grant<detail::row<detail::user_enable::sw>::mask> increment{};
inline constexpr detail::plain_grant<detail::row<detail::user_enable::en>::mask> do_everything{};

/// Only these counters, while the others read as 0. Both need FEAT_PMUv3p9.
template <class Counters>
PMU_INLINE_TAGS constexpr detail::counter_grant<Counters, false> read(Counters) {
  return {};
}

template <class Counters>
PMU_INLINE_TAGS constexpr detail::counter_grant<Counters, true> use(Counters) {
  return {};
}

PMU_DETAIL_REFUSE_COMMAS(read, )
PMU_DETAIL_REFUSE_COMMAS(use, )

}  // namespace el0_may

/// Replaces any earlier grant. It has no barrier, since the return to EL0 is one.
template <class Core, class Bus, class Grant>
PMU_INLINE_TAGS void grant(const unit<Core, Bus>& cpu, Grant) {
  using namespace detail;
  using given = granted<Core, Grant>;
  if constexpr (accepted<either<reaching<Core, Bus, user_enable, operation::write>,
                                typename given::Refusal>>) {
    if constexpr ((given::enables & row<user_enable::uen>::mask) != 0 && is_aarch32<Bus>) {
      require<reaching<Core, Bus, regs::pmuacr_el1_t>>();
    } else if constexpr ((given::enables & row<user_enable::uen>::mask) != 0) {
      cpu.bus().template store<regs::pmuacr_el1_t::Layout, given::counters>();
    }
    cpu.bus().template store<user_enable::Layout, given::enables>();
  }
}

}  // namespace pmu
