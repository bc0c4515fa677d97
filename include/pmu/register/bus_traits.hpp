// What a bus can do, which decides what it can reach.
#pragma once

#include <pmu/register/masks.hpp>

namespace pmu {

/// How a bus reaches element n of a register array.
enum class array_access { by_address, by_name, by_selector };

/// A bus's `traits` derive from one of these three, and restate what differs.
struct memory_bus_traits {
  static constexpr bool memory_mapped = true;
  static constexpr bool aarch32 = false;
  static constexpr unsigned level = 0;
  static constexpr unsigned widths = 8 | 16 | 32 | 64;  ///< Of the accesses that it can make.
  static constexpr array_access arrays = array_access::by_address;

  /// The width of an access to this register, or 0 if the bus has no view of it.
  template <class Layout>
  static constexpr unsigned width_of = Layout::memory.bits;
};

template <unsigned Level>
struct system_bus_traits {
  static constexpr bool memory_mapped = false;
  static constexpr bool aarch32 = false;
  static constexpr unsigned level = Level;  ///< The exception level that the code runs at.
  static constexpr unsigned widths = 64;
  static constexpr array_access arrays = array_access::by_name;

  template <class Layout>
  static constexpr unsigned width_of = Layout::system.op0 != 0 ? 64 : 0;
};

template <unsigned Level>
struct coprocessor_bus_traits : system_bus_traits<Level> {
  static constexpr bool aarch32 = true;
  static constexpr unsigned widths = 32 | 64;

  template <class Layout>
  static constexpr unsigned width_of = Layout::coprocessor.bits;
};

template <unsigned Level>
struct exception_level {};

inline constexpr exception_level<0> el0{};
inline constexpr exception_level<1> el1{};
inline constexpr exception_level<2> el2{};
inline constexpr exception_level<3> el3{};

namespace detail {

struct missing_traits : memory_bus_traits {};

template <class Bus, array_access = Bus::traits::arrays>
typename Bus::traits find_traits(int);
template <class Bus>
missing_traits find_traits(...);

template <class Bus>
struct traits_of {
  using type = decltype(find_traits<Bus>(0));
};

}  // namespace detail

template <class Bus>
using bus_traits = typename detail::traits_of<Bus>::type;

namespace detail {

template <class Bus>
inline constexpr bool is_memory_mapped = bus_traits<Bus>::memory_mapped;
template <class Bus>
inline constexpr bool is_aarch32 = bus_traits<Bus>::aarch32;
template <class Bus>
inline constexpr unsigned level_of = bus_traits<Bus>::level;
template <class Bus, class Layout>
using bus_word = word<bus_traits<Bus>::template width_of<Layout>>;

}  // namespace detail
}  // namespace pmu
