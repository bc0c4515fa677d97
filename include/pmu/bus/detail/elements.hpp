// A register, or an element of a register array, as a number. They share one interface.
#pragma once

#include <cstdint>

#include <pmu/base/status.hpp>
#include <pmu/register/detail/checked_bus.hpp>

namespace pmu::detail {

template <class Register>
struct single {
  using layout = typename Register::Layout;

  template <class Bus>
  PMU_INLINE_TAGS static std::uint64_t load(Bus bus) {
    return bus.template load<layout>();
  }

  template <class Bus, class Index>
  PMU_INLINE_TAGS static status store(Bus bus, Index, std::uint64_t bits) {
    bus.template store<layout>(static_cast<bus_word<Bus, layout>>(bits));
    return status::ok;
  }

  template <std::uint64_t Bits, class Bus>
  PMU_INLINE_TAGS static void store(Bus bus) {
    bus.template store<layout, Bits>();
  }
};

template <bool Stores, class Layout, class Bus, class Word>
PMU_INLINE_TAGS Word exchange(Bus bus, Word word) {
  if constexpr (Stores) {
    bus.template store<Layout>(word);
    return word;
  } else {
    return bus.template load<Layout>();
  }
}

// A system register is part of the instruction, so the choice is a switch; no template can write
// one. A selector would be shorter, but an interrupt handler may change it.
// clang-format off
// NOLINTBEGIN(bugprone-macro-parentheses): it is a template argument.
#define PMU_DETAIL_CASE(n) \
  case n: if constexpr ((n) < Count) { word = exchange<Stores, Array<n>>(bus, word); break; } [[fallthrough]];
// NOLINTEND(bugprone-macro-parentheses)
#define PMU_DETAIL_CASES(a, b, c, d, e) \
  PMU_DETAIL_CASE(a) PMU_DETAIL_CASE(b) PMU_DETAIL_CASE(c) PMU_DETAIL_CASE(d) PMU_DETAIL_CASE(e)

/// Stores `word`, or loads into `*loaded`. One switch serves both, since it is slow to parse.
template <bool Stores, template <unsigned> class Array, unsigned Count, class Bus, class Index, class Word>
PMU_INLINE_TAGS status access_by_name(Bus bus, Index index, Word word, [[maybe_unused]] Word* loaded) {
  switch (+index.value) {
    PMU_DETAIL_CASES(0, 1, 2, 3, 4)      PMU_DETAIL_CASES(5, 6, 7, 8, 9)
    PMU_DETAIL_CASES(10, 11, 12, 13, 14) PMU_DETAIL_CASES(15, 16, 17, 18, 19)
    PMU_DETAIL_CASES(20, 21, 22, 23, 24) PMU_DETAIL_CASES(25, 26, 27, 28, 29)
    PMU_DETAIL_CASE(30)
    default: return status::no_such_counter;
  }
  if constexpr (!Stores) {
    *loaded = word;
  }
  return status::ok;
}
#undef PMU_DETAIL_CASES
#undef PMU_DETAIL_CASE
// clang-format on

/// The first `Count` elements of `Array`, by `index.value`. Where the bus or the device needs them,
/// `Window` is the element whose number is in `Selector`. For a bus that reaches them by name,
/// `Array` is one of a header's `Layouts`.
template <template <unsigned> class Array, unsigned Count, class Selector = void,
          class Window = void, bool OnlyBySelector = false>
struct elements {
  template <class Bus>
  static constexpr array_access way =
      OnlyBySelector ? array_access::by_selector : bus_traits<Bus>::arrays;

  using first = typename Array<0>::Layout;
  static constexpr std::uint64_t stride = Array<1>::Layout::memory.offset - first::memory.offset;

  template <class Bus, class Index>
  PMU_INLINE_TAGS static status load(Bus bus, Index index, std::uint64_t& bits) {
    if constexpr (way<Bus> == array_access::by_name) {
      return access_by_name<false, Array, Count>(bus, index, std::uint64_t{0}, &bits);
    } else if (!is_below<Count>(index.value)) {
      return status::no_such_counter;
    } else if constexpr (way<Bus> == array_access::by_address) {
      bits =
          bus.template element<stride>(static_cast<unsigned>(index.value)).template load<first>();
    } else {
      const std::uint64_t mask = select(bus, index);
      bits = single<Window>::load(bus);
      release(bus, mask);
    }
    return status::ok;
  }

  template <class Bus, class Index>
  PMU_INLINE_TAGS static status store(Bus bus, Index index, std::uint64_t bits) {
    auto word = static_cast<bus_word<Bus, first>>(bits);
    if constexpr (way<Bus> == array_access::by_name) {
      __asm__("" : "+r"(word));  // Else a constant is built anew in every case.
      return access_by_name<true, Array, Count>(bus, index, word, &word);
    } else if (!is_below<Count>(index.value)) {
      return status::no_such_counter;
    } else if constexpr (way<Bus> == array_access::by_address) {
      bus.template element<stride>(static_cast<unsigned>(index.value)).template store<first>(word);
    } else {
      const std::uint64_t mask = select(bus, index);
      static_cast<void>(single<Window>::store(bus, index, word));
      release(bus, mask);
    }
    return status::ok;
  }

 private:
  /// EL0 cannot mask interrupts, so there the handlers must keep the selector.
  template <class Bus>
  static constexpr bool masks_interrupts = is_memory_mapped<Bus> || level_of<Bus> > 0;

  template <class Bus, class Index>
  PMU_INLINE static std::uint64_t select(Bus bus, Index index) {
    std::uint64_t mask = 0;
    if constexpr (masks_interrupts<Bus>) {
      mask = bus.mask_interrupts();
    }
    static_cast<void>(single<Selector>::store(bus, index, static_cast<std::uint64_t>(index.value)));
    bus.synchronize();
    return mask;
  }

  template <class Bus>
  PMU_INLINE static void release([[maybe_unused]] Bus bus, [[maybe_unused]] std::uint64_t mask) {
    if constexpr (masks_interrupts<Bus>) {
      bus.restore_interrupts(mask);
    }
  }
};

/// Element `N`, through the selector.
template <class Elements, unsigned N>
struct selected {
  template <class Bus>
  PMU_INLINE_TAGS static std::uint64_t load(Bus bus) {
    std::uint64_t bits = 0;
    static_cast<void>(Elements::load(bus, constant<N>, bits));
    return bits;
  }

  template <std::uint64_t Bits = 0, class Bus, class Index = int>
  PMU_INLINE_TAGS static status store(Bus bus, Index = {}, std::uint64_t bits = Bits) {
    return Elements::store(bus, constant<N>, bits);
  }
};

}  // namespace pmu::detail
