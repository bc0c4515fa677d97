// Which counters an argument names, as plain data.
#pragma once

#include <cstdint>

#include <pmu/counters/arguments.hpp>

namespace pmu::detail {

enum class counter_kind { other, event, cycle, instruction, group, index, set };
enum class bank_kind { any, cpu, gic };

struct counter_choice {
  counter_kind kind = counter_kind::other;
  bank_kind owner = bank_kind::any;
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
  [[nodiscard]] constexpr bool belongs_to(bank_kind bank) const {
    return kind == counter_kind::index || owner == bank;
  }
};

/// Each bank adds its own types.
template <class T>
inline constexpr counter_choice counters_in{};
template <class Integer>
inline constexpr counter_choice counters_in<counter_index<Integer>>{counter_kind::index};

template <class T>
inline constexpr bool is_index = counters_in<T>.kind == counter_kind::index;
template <class... T>
// NOLINTNEXTLINE(misc-redundant-expression): a call may pass one type twice.
inline constexpr bool are_counters = ((counters_in<T>.kind != counter_kind::other) && ...);
template <class... T>
using if_counters = enable_if<are_counters<T...>>;

enum class counter_fault { none, not_one, unchecked_read, not_constant, comma, logical };

template <counter_fault F>
struct counter_refusal {
  static constexpr bool none = F == counter_fault::none;

  static void explain() {
    // clang-format off
    static_assert(avoids(F, counter_fault::not_one), "This call takes one counter, not a set.");
    static_assert(avoids(F, counter_fault::unchecked_read), "A run-time index may be out of range, so call read(counter_at(i), total) and check its status.");
    static_assert(avoids(F, counter_fault::not_constant), "This call needs its counters named at compile time.");
    static_assert(avoids(F, counter_fault::comma), "Join counters with |, not with a comma.");
    static_assert(avoids(F, counter_fault::logical), "A filter is a set, so use &, | and ~ in place of &&, || and !.");
    // clang-format on
  }
};

template <class T>
using one_counter_refusal = counter_refusal<fault_if(
    counters_in<T>.kind == counter_kind::group || counters_in<T>.kind == counter_kind::set,
    counter_fault::not_one)>;
template <class T>
using constant_refusal =
    counter_refusal<fault_if(!counters_in<T>.is_constant(), counter_fault::not_constant)>;
template <class T>
using no_index_refusal = counter_refusal<fault_if(is_index<T>, counter_fault::not_constant)>;
template <class T>
struct comma_refusal : counter_refusal<counter_fault::comma> {};
template <class T>
struct logical_refusal : counter_refusal<counter_fault::logical> {};

}  // namespace pmu::detail
