// The contract of a bus. Each member is checked where it is used, so a bus needs only those.
#pragma once

#include <cstdint>

#include <pmu/base/detail/compiler.hpp>
#include <pmu/register/bus_traits.hpp>
#include <pmu/register/detail/fenced.hpp>
#include <pmu/register/number.hpp>

namespace pmu::detail {

enum class bus_member {
  none,
  its_traits,
  load,
  store,
  store_constant,
  synchronize,
  element,
  mask,
  base
};

template <bus_member Missing>
struct bus_refusal {
  static constexpr bool none = Missing == bus_member::none;

  static void explain() {
    // clang-format off
    static_assert(avoids(Missing, bus_member::its_traits), "The bus lacks its traits, as in: using traits = pmu::memory_bus_traits.");
    static_assert(avoids(Missing, bus_member::load), "The bus lacks the const member load<Layout>().");
    static_assert(avoids(Missing, bus_member::store), "The bus lacks the const member store<Layout>(bits).");
    static_assert(avoids(Missing, bus_member::store_constant), "The bus lacks the const member store<Layout, Bits>().");
    static_assert(avoids(Missing, bus_member::synchronize), "The bus lacks the const member synchronize().");
    static_assert(avoids(Missing, bus_member::element), "The bus lacks the const member element<Stride>(index).");
    static_assert(avoids(Missing, bus_member::mask), "The bus lacks the const members mask_interrupts() and restore_interrupts(old).");
    static_assert(avoids(Missing, bus_member::base), "The bus lacks the const member base().");
    // clang-format on
  }
};

template <class Bus>
using traits_refusal = bus_refusal<is_same<bus_traits<Bus>, missing_traits> ? bus_member::its_traits
                                                                            : bus_member::none>;

template <class Bus, class Layout>
using load_call = decltype(declval<const Bus&>().template load<Layout>());
template <class Bus, class Layout>
using store_call = decltype(declval<const Bus&>().template store<Layout>(bus_word<Bus, Layout>{}));
template <class Bus, class Layout, class Bits>
using store_constant_call = decltype(declval<const Bus&>().template store<Layout, Bits::value>());
template <class Bus>
using synchronize_call = decltype(declval<const Bus&>().synchronize());
template <class Bus, class Stride>
using element_call = decltype(declval<const Bus&>().template element<Stride::value>(0U));
template <class Bus>
using base_call = decltype(declval<const Bus&>().base());
template <class Bus>
using mask_call =
    decltype(declval<const Bus&>().restore_interrupts(declval<const Bus&>().mask_interrupts()));

template <bus_member, template <class...> class Call, class... With, class = Call<With...>>
bus_refusal<bus_member::none> look_for(int);
template <bus_member Member, template <class...> class, class...>
bus_refusal<Member> look_for(...);

template <bus_member Member, template <class...> class Call, class... With>
using requiring = decltype(look_for<Member, Call, With...>(0));

/// It also keeps ordinary memory accesses on their side of each access, however the bus makes it.
template <class Bus>
struct checked_bus {
  using traits = bus_traits<Bus>;
  Bus bus;

  PMU_INLINE constexpr operator Bus() const { return bus; }

  template <class Layout>
  [[nodiscard]] PMU_INLINE bus_word<Bus, Layout> load() const {
    if constexpr (accepted<requiring<bus_member::load, load_call, Bus, Layout>>) {
      fenced fence;
      return static_cast<bus_word<Bus, Layout>>(bus.template load<Layout>());
    }
    return 0;
  }

  template <class Layout>
  PMU_INLINE void store([[maybe_unused]] bus_word<Bus, Layout> bits) const {
    if constexpr (accepted<requiring<bus_member::store, store_call, Bus, Layout>>) {
      fenced fence;
      bus.template store<Layout>(bits);
    }
  }

  template <class Layout, std::uint64_t Bits>
  PMU_INLINE void store() const {
    if constexpr (accepted<requiring<bus_member::store_constant, store_constant_call, Bus, Layout,
                                     constant_t<Bits>>>) {
      fenced fence;
      bus.template store<Layout, Bits>();
    }
  }

  PMU_INLINE void synchronize() const {
    if constexpr (accepted<requiring<bus_member::synchronize, synchronize_call, Bus>>) {
      fenced fence;
      bus.synchronize();
    }
  }

  /// By address: the bus on which element 0 of an array stands for element `index`.
  template <std::uint64_t Stride>
  [[nodiscard]] PMU_INLINE auto element([[maybe_unused]] unsigned index) const {
    if constexpr (accepted<requiring<bus_member::element, element_call, Bus, constant_t<Stride>>>) {
      return checked_bus<element_call<Bus, constant_t<Stride>>>{
          bus.template element<Stride>(index)};
    } else {
      return *this;
    }
  }

  /// By selector: between these two calls, no handler can change the selector.
  [[nodiscard]] PMU_INLINE std::uint64_t mask_interrupts() const {
    if constexpr (accepted<requiring<bus_member::mask, mask_call, Bus>>) {
      return bus.mask_interrupts();
    }
    return 0;
  }

  PMU_INLINE void restore_interrupts([[maybe_unused]] std::uint64_t old) const {
    if constexpr (requiring<bus_member::mask, mask_call, Bus>::none) {
      bus.restore_interrupts(old);
    }
  }
};

/// The library's own buses skip the checks, which would cost instructions at -O0.
template <class Bus>
inline constexpr bool is_own_bus = false;

template <class Bus>
using usable_bus = conditional<is_own_bus<Bus>, Bus, checked_bus<Bus>>;

}  // namespace pmu::detail
