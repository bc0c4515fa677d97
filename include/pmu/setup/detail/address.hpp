// Where the registers of a set-up lie, so that two views of one address are known to be one.
#pragma once

#include <cstdint>
#include <type_traits>
#include <utility>

#include <pmu/bus/mmio.hpp>
#include <pmu/register/peripheral.hpp>

namespace pmu::detail {

template <class Peripheral>
using step_bus = decltype(std::declval<Peripheral>().bus());

/// A bus of the user's own is an address space by itself.
template <class Bus>
struct bus_origin {
  using space = std::conditional_t<bus_traits<Bus>::memory_mapped, Bus, void>;
  static constexpr std::uint64_t base = 0;
};

template <std::uint64_t Base>
struct bus_origin<fixed_mmio<Base>> {
  using space = mmio_bus;
  static constexpr std::uint64_t base = Base;
};

template <class A, class B>
inline constexpr bool same_space = std::is_same_v<typename bus_origin<step_bus<A>>::space,
                                                  typename bus_origin<step_bus<B>>::space>;

template <class Peripheral>
using fixed_base = constant_t<bus_origin<step_bus<Peripheral>>::base>;

template <class A, class B>
inline constexpr bool same_peripheral =
    same_space<A, B> && std::is_same_v<fixed_base<A>, fixed_base<B>>;

/// One register of one peripheral.
template <class Peripheral, class Register>
struct register_view {
  using owner = Peripheral;
  using target = Register;
  using layout = typename Register::Layout;

  static constexpr bool in_memory = bus_traits<step_bus<Peripheral>>::memory_mapped;
  static constexpr std::uint64_t all =
      ones(bus_traits<step_bus<Peripheral>>::template width_of<layout>);
  static constexpr std::uint64_t acting = masks<layout>.acting;

  /// In bytes. Each system register's encoding gets eight.
  static constexpr std::uint64_t address =
      in_memory ? fixed_base<Peripheral>::value + layout::memory.offset
                : std::uint64_t{8} * (layout::system.op0 << 14 | layout::system.op1 << 11 |
                                      layout::system.crn << 7 | layout::system.crm << 3 |
                                      layout::system.op2);
};

/// In place of a `register_view`, for a step that gives no register a value.
template <class Peripheral>
struct no_register {
  using owner = Peripheral;
  using target = void;

  static constexpr std::uint64_t all = 0;
  static constexpr std::uint64_t acting = 0;
  static constexpr std::uint64_t address = 0;
};

template <class A, class B>
inline constexpr bool same_view = same_peripheral<typename A::owner, typename B::owner> &&
                                  std::is_same_v<typename A::target, typename B::target>;

/// Those of `From`'s bits that `To` has too, where `To` has them. Devices are little-endian.
template <class To, class From>
constexpr std::uint64_t seen_by(std::uint64_t bits) {
  constexpr std::uint64_t above = From::address - To::address;
  constexpr std::uint64_t below = To::address - From::address;
  if (!same_space<typename To::owner, typename From::owner> || (above >= 8 && below >= 8)) {
    return 0;
  }
  return (above < 8 ? bits << (8 * (above % 8)) : bits >> (8 * (below % 8))) & To::all;
}

}  // namespace pmu::detail
