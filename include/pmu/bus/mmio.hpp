// A block of registers in memory. On Arm it must be mapped as Device memory.
#pragma once

#include <cstdint>

#include <pmu/base/detail/compiler.hpp>
#include <pmu/bus/memory_instructions.hpp>
#include <pmu/register/detail/checked_bus.hpp>

namespace pmu {
namespace detail {

#if __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__
template <class Layout>
inline constexpr bool byte_order_fits = accepted<refusal<fault_if(
    Layout::block::little_endian&& Layout::memory.bits > 8, fault::wrong_byte_order)>>;

template <class Layout, std::uint64_t Base = 0, bool = byte_order_fits<Layout>>
#else
template <class Layout, std::uint64_t Base = 0>
#endif
using operand_for = memory_operand<word<Layout::memory.bits>, Base + Layout::memory.offset>;

// These two are outside `fixed_mmio`, each of whose members costs time for every peripheral.

template <std::uint64_t Base, bool Fits = Base == static_cast<std::uintptr_t>(Base)>
inline constexpr std::uintptr_t address_at =
    accepted<refusal<fault_if(!Fits, fault::address_too_wide)>> ? static_cast<std::uintptr_t>(Base)
                                                                : 0;

template <class Layout, std::uint64_t Base>
using operand_at =
    operand_for<Layout,
                address_at<Base, sizeof(Layout) != 0 && Base == static_cast<std::uintptr_t>(Base)>>;

}  // namespace detail

template <std::uint64_t Base>
class fixed_mmio;

class mmio_bus {
 public:
  using traits = memory_bus_traits;

  PMU_INLINE constexpr explicit mmio_bus(std::uintptr_t base) : base_{base} {}

  template <std::uint64_t Base>
  PMU_INLINE_TAGS constexpr explicit mmio_bus(fixed_mmio<Base>) : base_{fixed_mmio<Base>::base()} {}

  [[nodiscard]] PMU_INLINE constexpr std::uintptr_t base() const { return base_; }

  template <class Layout>
  [[nodiscard]] PMU_INLINE detail::word<Layout::memory.bits> load() const {
    using at = detail::operand_for<Layout>;
    PMU_DETAIL_RETURN_LOAD(at, base_)
  }

  template <class Layout>
  PMU_INLINE void store(detail::word<Layout::memory.bits> bits) const {
    using at = detail::operand_for<Layout>;
    PMU_DETAIL_STORE(at, base_, bits)
  }

  template <class Layout, std::uint64_t Bits>
  PMU_INLINE void store() const {
    using at = detail::operand_for<Layout>;
    PMU_DETAIL_STORE_CONSTANT(at, base_, Bits)
  }

  PMU_INLINE static void synchronize() { detail::memory_barrier(); }

  /// The bus on which element 0 of an array stands for element `index`.
  template <std::uint64_t Stride>
  [[nodiscard]] PMU_INLINE constexpr mmio_bus element(unsigned index) const {
    return mmio_bus{base_ + (index * static_cast<std::uintptr_t>(Stride))};
  }

 private:
  std::uintptr_t base_;
};

/// An `mmio_bus` whose base is in its type, so that it takes no storage.
template <std::uint64_t Base>
class fixed_mmio {
 public:
  using traits = memory_bus_traits;
  using at_run_time = mmio_bus;

  [[nodiscard]] PMU_INLINE static constexpr std::uintptr_t base() {
    return detail::address_at<Base>;
  }

  template <class Layout>
  [[nodiscard]] PMU_INLINE static detail::word<Layout::memory.bits> load() {
    using at = detail::operand_at<Layout, Base>;
    PMU_DETAIL_RETURN_LOAD(at, 0U)
  }

  template <class Layout>
  PMU_INLINE static void store(detail::word<Layout::memory.bits> bits) {
    using at = detail::operand_at<Layout, Base>;
    PMU_DETAIL_STORE(at, 0U, bits)
  }

  template <class Layout, std::uint64_t Bits>
  PMU_INLINE static void store() {
    using at = detail::operand_at<Layout, Base>;
    PMU_DETAIL_STORE_CONSTANT(at, 0U, Bits)
  }

  PMU_INLINE static void synchronize() { detail::memory_barrier(); }

  template <std::uint64_t Stride>
  [[nodiscard]] PMU_INLINE static constexpr mmio_bus element(unsigned index) {
    return mmio_bus{detail::address_at<Base> + (index * static_cast<std::uintptr_t>(Stride))};
  }
};

template <>
inline constexpr bool detail::is_own_bus<mmio_bus> = true;
template <std::uint64_t Base>
inline constexpr bool detail::is_own_bus<fixed_mmio<Base>> = true;

PMU_INLINE constexpr mmio_bus mmio(std::uintptr_t base) { return mmio_bus{base}; }

template <class T>
PMU_INLINE mmio_bus mmio(T* base) {
  return mmio_bus{reinterpret_cast<std::uintptr_t>(base)};
}

template <std::uint64_t Base>
PMU_INLINE_TAGS constexpr fixed_mmio<Base> mmio(constant_t<Base>) {
  return {};
}

}  // namespace pmu
