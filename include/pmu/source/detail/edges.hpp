// The two edges of a window on the PMU's registers.
#pragma once

#include <cstdint>

#include <pmu/base/detail/compiler.hpp>
#include <pmu/cpu/detail/slots.hpp>
#include <pmu/reading/detail/tally.hpp>

namespace pmu::detail {

template <class Bus>
using enable_word = bus_word<Bus, regs::pmcntenset_el0_t::Layout>;

/// Counters that are enabled together see exactly the same instructions.
template <class Bus>
struct enable_edges {
  Bus bus;

  PMU_INLINE void open(std::uint64_t counters) const {
    bus.synchronize();
    bus.template store<regs::pmcntenset_el0_t::Layout>(static_cast<enable_word<Bus>>(counters));
    bus.synchronize();
  }

  PMU_INLINE void close(std::uint64_t counters) const {
    bus.synchronize();
    bus.template store<regs::pmcntenclr_el0_t::Layout>(static_cast<enable_word<Bus>>(counters));
    bus.synchronize();
  }
};

/// Two calls leave the difference, if `gross` began at 0. Shared counters run on between them, so
/// it may not branch on a count.
template <class Core, class Bus>
PMU_INLINE void subtract_from_shared(tally* one, Bus on) {
  do {
    if (one->counter.how == claim::shared) {
      one->gross = slots<Core, Bus>::count(on, one->counter.slot) - one->gross;
    }
  } while (one++->counter.has_next);
}

/// `enable_edges`, beside counters that are shared. It also notes which counters the work has
/// stopped.
template <class Core, class Bus>
struct register_edges {
  Bus bus;
  tally* tallies;

  PMU_INLINE void open(std::uint64_t counters) const {
    read_shared(tallies, bus);
    enable_edges<Bus>{bus}.open(counters);
  }

  PMU_INLINE void close(std::uint64_t counters) const {
    bus.synchronize();
    const enable_word<Bus> enabled = bus.template load<regs::pmcntenclr_el0_t::Layout>();
    bus.template store<regs::pmcntenclr_el0_t::Layout>(static_cast<enable_word<Bus>>(counters));
    bus.synchronize();
    finish(after_window(tallies), after_window(enabled), bus);
    __asm__ volatile("");  // A tail call would bring the epilogue before those reads.
  }

  // These two are behind the engine's door, which defines them.
  [[gnu::noinline]] static void read_shared(tally* first, Bus on);
  [[gnu::noinline]] static void finish(tally* first, enable_word<Bus> enabled, Bus on);

 private:
  /// Clang moves a copy between registers up into the window, but never a store or a load.
  template <class T>
  PMU_INLINE static T after_window(T argument) {
#ifdef __arm__
    // Here the address of a stack slot may take an instruction of its own, or may not.
    if constexpr (is_aarch32<Bus>) {
      __asm__ volatile("mov %0, %1" : "=r"(argument) : "r"(argument));
      return argument;
    }
#endif
    const volatile T in_memory = argument;
    return in_memory;
  }
};

}  // namespace pmu::detail
