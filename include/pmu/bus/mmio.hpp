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

template <class Layout, bool = byte_order_fits<Layout>>
#else
template <class Layout>
#endif
using instructions_for = memory_instructions<access_word<Layout, true>, Layout::memory.offset>;

}  // namespace detail

class mmio_bus {
 public:
  static constexpr route path{true, 0};

  PMU_INLINE constexpr explicit mmio_bus(std::uintptr_t base) : base_{base} {}

  [[nodiscard]] PMU_INLINE constexpr std::uintptr_t base() const { return base_; }

  template <class Layout>
  [[nodiscard]] PMU_INLINE access_word<Layout, true> load() const {
    return detail::instructions_for<Layout>::load(base_);
  }

  template <class Layout>
  PMU_INLINE void store(access_word<Layout, true> bits) const {
    detail::instructions_for<Layout>::store(base_, bits);
  }

  template <class Layout, std::uint64_t Bits>
  PMU_INLINE void store() const {
    if constexpr (Bits == 0) {
      detail::instructions_for<Layout>::store_zero(base_);
    } else {
      detail::instructions_for<Layout>::store(base_, static_cast<access_word<Layout, true>>(Bits));
    }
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
  static constexpr route path = mmio_bus::path;

  [[nodiscard]] PMU_INLINE static constexpr std::uintptr_t base() { return bus().base(); }

  template <class Layout>
  [[nodiscard]] PMU_INLINE static access_word<Layout, true> load() {
    return bus().template load<Layout>();
  }

  template <class Layout>
  PMU_INLINE static void store(access_word<Layout, true> bits) {
    bus().template store<Layout>(bits);
  }

  template <class Layout, std::uint64_t Bits>
  PMU_INLINE static void store() {
    bus().template store<Layout, Bits>();
  }

  PMU_INLINE static void synchronize() { detail::memory_barrier(); }

  template <std::uint64_t Stride>
  [[nodiscard]] PMU_INLINE static constexpr mmio_bus element(unsigned index) {
    return bus().template element<Stride>(index);
  }

 private:
  PMU_INLINE static constexpr mmio_bus bus() {
    constexpr bool fits = Base == static_cast<std::uintptr_t>(Base);
    constexpr auto cause = detail::fault_if(!fits, detail::fault::address_too_wide);
    static_cast<void>(detail::accepted<detail::refusal<cause>>);
    return mmio_bus{static_cast<std::uintptr_t>(Base)};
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
PMU_INLINE constexpr fixed_mmio<Base> mmio(constant_t<Base>) {
  return {};
}

}  // namespace pmu
