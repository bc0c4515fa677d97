// Counters and sets of counters.
#pragma once

#include <cstdint>

#include <pmu/base/detail/compiler.hpp>
#include <pmu/counters/arguments.hpp>
#include <pmu/counters/detail/set.hpp>
#include <pmu/cpu/core.hpp>

namespace pmu {

template <unsigned Index>
struct counter_t {};

struct cycle_counter_t {};
struct instruction_counter_t {};

/// Event counters are kept apart from the others, so that `counter<31>` is not the cycle counter.
template <std::uint64_t EventCounters, std::uint64_t Others>
struct counter_group {};

template <unsigned Index>
inline constexpr counter_t<Index> counter{};

inline constexpr cycle_counter_t cycle_counter{};
inline constexpr instruction_counter_t instruction_counter{};

template <class Core>
class counter_set;

namespace detail {

inline constexpr std::uint64_t cycle_counter_bit = mask_in<enable_layout>(enable_layout::Field::c);
inline constexpr std::uint64_t instruction_counter_bit =
    mask_in<enable_layout>(enable_layout::Field::f0);

template <unsigned Index>
inline constexpr counter_choice counters_in<counter_t<Index>>{
    counter_kind::event, bank_kind::cpu, std::uint64_t{1} << (Index < 63 ? Index : 63), 0, Index};
template <>
inline constexpr counter_choice counters_in<cycle_counter_t>{counter_kind::cycle, bank_kind::cpu, 0,
                                                             cycle_counter_bit};
template <>
inline constexpr counter_choice counters_in<instruction_counter_t>{
    counter_kind::instruction, bank_kind::cpu, 0, instruction_counter_bit};
template <std::uint64_t EventCounters, std::uint64_t Others>
inline constexpr counter_choice counters_in<counter_group<EventCounters, Others>>{
    counter_kind::group, bank_kind::cpu, EventCounters, Others};
template <class Core>
inline constexpr counter_choice counters_in<counter_set<Core>>{counter_kind::set, bank_kind::cpu};

template <class... T>
using if_constant_counters =
    enable_if<((counters_in<T>.is_constant() && counters_in<T>.owner == bank_kind::cpu) && ...)>;

/// The memory-mapped view of it is not described, and AArch32 has none.
template <class Core, class Bus>
inline constexpr bool has_instruction_counter =
    Core::has(feature::icntr) && !is_memory_mapped<Bus> && !is_aarch32<Bus>;

template <class Core, class Counters>
constexpr setup_fault counters_fault() {
  constexpr counter_choice choice = counters_in<Counters>;
  return first_of(
      fault_if(!choice.belongs_to(bank_kind::cpu), setup_fault::not_a_counter),
      fault_if(choice.kind == counter_kind::set && !is_same<Counters, counter_set<Core>>,
               setup_fault::made_for_another_core),
      fault_if((choice.others & instruction_counter_bit) != 0 && !Core::has(feature::icntr),
               setup_fault::needs_icntr),
      fault_if(choice.event_counters > ones(Core::counters), setup_fault::no_such_counter));
}

}  // namespace detail

template <class A, class B, detail::if_constant_counters<A, B> = 0>
PMU_INLINE_TAGS constexpr auto operator|(A, B) {
  using detail::counters_in;
  return counter_group<(counters_in<A>.event_counters | counters_in<B>.event_counters),
                       (counters_in<A>.others | counters_in<B>.others)>{};
}

template <class Core>
PMU_INLINE_TAGS constexpr auto all_counters(Core) {
  constexpr std::uint64_t instructions =
      Core::has(feature::icntr) ? detail::instruction_counter_bit : 0;
  return counter_group<detail::ones(Core::counters), detail::cycle_counter_bit | instructions>{};
}

/// A set that is known only at run time, such as the counters that have overflowed.
template <class Core>
class counter_set
    : public detail::basic_counter_set<counter_set<Core>, Core::counters,
                                       detail::counters_in<decltype(all_counters(Core{}))>.bits()> {
  using base = typename counter_set::basic_counter_set;

 public:
  using base::base;

  template <class Counters, detail::if_constant_counters<Counters> = 0>
  PMU_INLINE constexpr counter_set(Counters)
      : base{constant_t<detail::counters_in<Counters>.bits()>::value} {
    detail::require<detail::setup_refusal<detail::counters_fault<Core, Counters>()>>();
  }

  /// Raw bits as in PMCNTENSET. The hardware ignores those of counters that it lacks.
  PMU_INLINE constexpr counter_set(Core, std::uint64_t raw_bits) : base{raw_bits} {}
};

/// Counters as a run-time value, which can be stored, chosen and combined with others.
template <class Core, class Counters, detail::if_constant_counters<Counters> = 0>
PMU_INLINE constexpr counter_set<Core> counters(Core, Counters group) {
  return group;
}

template <class Core, class A, class B, class... More, detail::if_counters<A, B> = 0>
constexpr auto counters(Core cpu, A first, B, More...) {
  detail::require<detail::comma_refusal<A>>();
  return counters(cpu, first);
}

}  // namespace pmu
