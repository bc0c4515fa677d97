// Counters and sets of counters.
#pragma once

#include <cstdint>

#include <pmu/base/detail/compiler.hpp>
#include <pmu/counters/arguments.hpp>
#include <pmu/counters/detail/joining.hpp>
#include <pmu/cpu/core.hpp>
#include <pmu/cpu/detail/setup_refusal.hpp>
#include <pmu/cpu/regs.hpp>
#include <pmu/register/number.hpp>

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

enum class counter_kind { other, event, cycle, instruction, group, index, set };

struct counter_choice {
  counter_kind kind = counter_kind::other;
  std::uint64_t event_counters = 0;
  std::uint64_t others = 0;
  unsigned index = 0;

  [[nodiscard]] constexpr std::uint64_t bits() const { return event_counters | others; }
  [[nodiscard]] constexpr bool is_fixed() const {
    return kind == counter_kind::cycle || kind == counter_kind::instruction;
  }
  [[nodiscard]] constexpr bool is_constant() const {
    return kind == counter_kind::event || is_fixed() || kind == counter_kind::group;
  }
};

inline constexpr std::uint64_t cycle_counter_bit = row<regs::pmcntenset_el0_t::c>::mask;
inline constexpr std::uint64_t instruction_counter_bit = row<regs::pmcntenset_el0_t::f0>::mask;

template <class T>
inline constexpr counter_choice counters_in{};
template <unsigned Index>
inline constexpr counter_choice counters_in<counter_t<Index>>{
    counter_kind::event, std::uint64_t{1} << (Index < 63 ? Index : 63), 0, Index};
template <>
inline constexpr counter_choice counters_in<cycle_counter_t>{counter_kind::cycle, 0,
                                                             cycle_counter_bit};
template <>
inline constexpr counter_choice counters_in<instruction_counter_t>{counter_kind::instruction, 0,
                                                                   instruction_counter_bit};
template <std::uint64_t EventCounters, std::uint64_t Others>
inline constexpr counter_choice counters_in<counter_group<EventCounters, Others>>{
    counter_kind::group, EventCounters, Others};
template <class Integer>
inline constexpr counter_choice counters_in<counter_index<Integer>>{counter_kind::index};
template <class Core>
inline constexpr counter_choice counters_in<counter_set<Core>>{counter_kind::set};

template <unsigned Index>
inline constexpr bool names_counters<counter_t<Index>> = true;
template <>
inline constexpr bool names_counters<cycle_counter_t> = true;
template <>
inline constexpr bool names_counters<instruction_counter_t> = true;
template <std::uint64_t EventCounters, std::uint64_t Others>
inline constexpr bool names_counters<counter_group<EventCounters, Others>> = true;
template <class Core>
inline constexpr bool names_counters<counter_set<Core>> = true;

template <class... T>
using if_constant_counters = enable_if<(counters_in<T>.is_constant() && ...)>;

template <class Core, class Counters>
constexpr setup_fault counters_fault() {
  constexpr counter_choice choice = counters_in<Counters>;
  if (choice.kind == counter_kind::other) {
    return setup_fault::not_a_counter;
  }
  if (choice.kind == counter_kind::set && !is_same<Counters, counter_set<Core>>) {
    return setup_fault::made_for_another_core;
  }
  if ((choice.others & instruction_counter_bit) != 0 && !Core::has(feature::icntr)) {
    return setup_fault::needs_icntr;
  }
  const bool exist = choice.event_counters <= ones(Core::counters);
  return exist ? setup_fault::none : setup_fault::no_such_counter;
}

template <class Core, class Counter>
constexpr setup_fault one_counter_fault() {
  constexpr counter_kind kind = counters_in<Counter>.kind;
  const bool several = kind == counter_kind::group || kind == counter_kind::set;
  return several ? setup_fault::not_one_counter : counters_fault<Core, Counter>();
}

template <class Core, class Integer>
PMU_INLINE constexpr bool exists(counter_index<Integer> index) {
  return is_below<Core::counters>(index.value);
}

}  // namespace detail

template <class A, class B, detail::if_constant_counters<A, B> = 0>
PMU_INLINE constexpr auto operator|(A, B) {
  using detail::counters_in;
  return counter_group<(counters_in<A>.event_counters | counters_in<B>.event_counters),
                       (counters_in<A>.others | counters_in<B>.others)>{};
}

template <class Core>
PMU_INLINE constexpr auto all_counters(Core) {
  constexpr std::uint64_t instructions =
      Core::has(feature::icntr) ? detail::instruction_counter_bit : 0;
  return counter_group<detail::ones(Core::counters), detail::cycle_counter_bit | instructions>{};
}

}  // namespace pmu
