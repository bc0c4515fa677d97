// Where a peripheral is and which interrupts it raises, for an instance known at compile time or
// chosen at run time.
#pragma once

#include <cstdint>

#include <pmu/base/detail/compiler.hpp>
#include <pmu/bus/buffer_address.hpp>
#include <pmu/bus/mmio.hpp>
#include <pmu/register/peripheral.hpp>

namespace pmu {
namespace describe {

/// A generated header declares `Interrupts(Block, bus)` with this as its result, for each instance.
template <int... Numbers>
struct interrupts {
  static constexpr unsigned count = sizeof...(Numbers);
  static constexpr int numbers[count + 1] = {Numbers..., 0};
  template <unsigned N>
  static constexpr int at = numbers[N < count ? N : count];
};

}  // namespace describe

namespace detail {

template <class Block, class Bus>
decltype(Interrupts(Block{}, Bus{})) find_interrupts(int);
template <class Block, class Bus>
describe::interrupts<> find_interrupts(...);

template <class Block, class Bus>
using interrupts_in = decltype(find_interrupts<Block, Bus>(0));

template <unsigned N, unsigned Count>
using interrupt_refusal = refusal<fault_if(N >= Count, fault::no_such_interrupt)>;

template <class Block, class Other>
constexpr fault handle_fault() {
  const bool differ = Other::resets_differ || Other::interrupts < Block::interrupts;
  return first_of(fault_if(!are_alike<Block, Other>, fault::other_registers),
                  fault_if(differ && !is_same<Block, Other> && !is_like<Block>, fault::needs_like));
}

/// One member for each, where an array would be kept on the stack.
template <unsigned Count>
struct interrupt_numbers : interrupt_numbers<Count - 1> {
  template <class Listed>
  PMU_INLINE constexpr explicit interrupt_numbers(Listed listed)
      : interrupt_numbers<Count - 1>{listed}, last{Listed::template at<Count - 1>} {}

  int last;
};
template <>
struct interrupt_numbers<0> {
  template <class Listed>
  PMU_INLINE constexpr explicit interrupt_numbers(Listed) {}
};

}  // namespace detail

/// Any one of the peripherals that have the registers of `Block`, so that a driver is compiled once
/// for them all.
template <class Block, class Bus = mmio_bus>
class handle : public peripheral<Block, Bus>, public detail::interrupt_numbers<Block::interrupts> {
  using numbers = detail::interrupt_numbers<Block::interrupts>;

 public:
  template <class Other, std::uint64_t Base>
  PMU_INLINE constexpr handle(peripheral<Other, fixed_mmio<Base>> instance)
      : handle{instance, mmio_bus{fixed_mmio<Base>::base()}} {}

  /// The instance's interrupts with another bus, such as a mapping made at run time or a recorder.
  template <class Other, std::uint64_t Base>
  PMU_INLINE constexpr handle(peripheral<Other, fixed_mmio<Base>>, Bus through)
      : peripheral<Block, Bus>{through}, numbers{detail::interrupts_in<Other, fixed_mmio<Base>>{}} {
    detail::require<detail::refusal<detail::handle_fault<Block, Other>()>>();
  }
};

template <class Block, std::uint64_t Base>
handle(peripheral<Block, fixed_mmio<Base>>) -> handle<Block>;
template <class Block, std::uint64_t Base, class Bus>
handle(peripheral<Block, fixed_mmio<Base>>, Bus) -> handle<Block, Bus>;

/// The number of an instance's interrupt. `N` counts from 0, in the order of the description.
template <unsigned N = 0, class Block, std::uint64_t Base>
[[nodiscard]] PMU_INLINE constexpr int interrupt_of(peripheral<Block, fixed_mmio<Base>>) {
  using listed = detail::interrupts_in<Block, fixed_mmio<Base>>;
  detail::require<detail::interrupt_refusal<N, listed::count>>();
  return listed::template at<N>;
}

template <unsigned N = 0, class Block, class Bus>
[[nodiscard]] PMU_INLINE constexpr int interrupt_of(
    [[maybe_unused]] const handle<Block, Bus>& instance) {
  if constexpr (detail::accepted<detail::interrupt_refusal<N, Block::interrupts>>) {
    return static_cast<const detail::interrupt_numbers<N + 1>&>(instance).last;
  } else {
    return 0;
  }
}

/// A register's address, as a DMA controller needs it.
template <class Block, class Bus, class Register>
[[nodiscard]] PMU_INLINE constexpr std::uintptr_t address_of(const peripheral<Block, Bus>& instance,
                                                             Register which) {
  using namespace detail;
  if constexpr (accepted<readable_refusal<Register>>) {
    using layout = layout_in<Register>;
    constexpr fault cause =
        first_of(fault_if(!are_alike<typename layout::block, Block>, fault::foreign_register),
                 fault_if(layout::memory.bits == 0, fault::not_memory_mapped));
    if constexpr (accepted<either<either<refusal<cause>, sure_refusal<fields_in<Register>>>,
                                  requiring<bus_member::base, base_call, Bus>>>) {
      constexpr auto offset = static_cast<std::uintptr_t>(layout::memory.offset);
      return static_cast<std::uintptr_t>(bus_for<layout>(instance.bus(), which).base()) + offset;
    }
  }
  return 0;
}

}  // namespace pmu
