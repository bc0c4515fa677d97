// The accesses behind one counter, whether it is named at compile time or at run time.
#pragma once

#include <cstdint>

#include <pmu/base/detail/compiler.hpp>
#include <pmu/bus/detail/elements.hpp>
#include <pmu/cpu/counter.hpp>
#include <pmu/cpu/regs.hpp>

namespace pmu::detail {

/// Whether the bus takes 64-bit event counters as their low halves, which is all that is described
/// of the memory-mapped view. That is for profiles that can have FEAT_PMUv3p5 without naming a
/// version, through thresholds or RME.
template <class Core, class Bus>
inline constexpr bool reaches_low_halves = Bus::path.memory_mapped && !Core::has(feature::p8) &&
                                           (Core::has(feature::th) || Core::has(feature::rme));

/// The memory-mapped cycle counter: two registers, with no latch between them.
struct cycle_halves {
  using low = regs::pmccntr_el0_lo_t::Layout;
  using high = regs::pmccntr_el0_hi_t::Layout;
  using half = access_word<low, true>;

  template <class Bus>
  PMU_INLINE static std::uint64_t load(Bus bus) {
    for (;;) {
      const half upper = bus.template load<high>();
      const half lower = bus.template load<low>();
      if (bus.template load<high>() == upper) {
        return (std::uint64_t{upper} << low::memory.bits) | lower;
      }
    }
  }

  /// Zeroing the low half first keeps a running counter from carrying into the new high half.
  template <class Bus>
  PMU_INLINE static void store(Bus bus, std::uint64_t bits) {
    bus.template store<low, 0>();
    bus.template store<high>(static_cast<half>(bits >> low::memory.bits));
    bus.template store<low>(static_cast<half>(bits));
  }
};

/// The registers of a counter: `type` selects what it counts, and `count` holds the total.
template <class Core, class Counter>
struct registers_of {
  using type = regs::pmevtyper_el0_t<counters_in<Counter>.index>;
  using count = regs::pmevcntr_el0_t<counters_in<Counter>.index>;
  static constexpr std::uint64_t largest = present_bits<typename count::Layout>(profile_of<Core>);
};

template <class Core>
struct registers_of<Core, cycle_counter_t> {
  using type = regs::pmccfiltr_el0_t;
  using count = regs::pmccntr_el0_t;
  static constexpr std::uint64_t largest = row<count::ccnt>::largest;
};

template <class Core>
struct registers_of<Core, instruction_counter_t> {
  using type = regs::pmicfiltr_el0_t;
  using count = regs::pmicntr_el0_t;
  static constexpr std::uint64_t largest = row<count::icnt>::largest;
};

template <class Core, class Bus, class Counter>
struct counter_access : registers_of<Core, Counter> {
  using type_layout = typename registers_of<Core, Counter>::type::Layout;
  using count_layout = typename registers_of<Core, Counter>::count::Layout;
  using types = elements<regs::pmevtyper_el0_t, Core::counters>;
  using counts = elements<regs::pmevcntr_el0_t, Core::counters>;

  static constexpr bool mapped = Bus::path.memory_mapped;
  static constexpr bool indexed = counters_in<Counter>.kind == counter_kind::index;
  static constexpr bool halved = mapped && counters_in<Counter>.kind == counter_kind::cycle;
  static constexpr std::uint64_t largest =
      reaches_low_halves<Core, Bus> && !counters_in<Counter>.is_fixed()
          ? ones(count_layout::memory.bits)
          : registers_of<Core, Counter>::largest;
  /// A threshold lies in a second memory-mapped register, where an old one would otherwise stay.
  static constexpr bool split_type =
      mapped && Core::has(feature::th) && !counters_in<Counter>.is_fixed();

  PMU_INLINE static status select(Bus bus, [[maybe_unused]] Counter which, std::uint64_t bits) {
    if constexpr (split_type) {
      using uppers = elements<regs::pmevtyper_el0_hi_t, Core::counters>;
      const std::uint64_t upper = bits >> type_layout::memory.bits;
      if constexpr (indexed) {
        static_cast<void>(uppers::store(bus, which.value, upper));
      } else {
        static_cast<void>(uppers::store(bus, counters_in<Counter>.index, upper));
      }
    }
    if constexpr (indexed) {
      return types::store(bus, which.value, bits);
    } else {
      bus.template store<type_layout>(static_cast<access_word<type_layout, mapped>>(bits));
      return status::ok;
    }
  }

  PMU_INLINE static std::uint64_t load(Bus bus) {
    if constexpr (halved) {
      return cycle_halves::load(bus);
    } else {
      return bus.template load<count_layout>();
    }
  }

  PMU_INLINE static status store(Bus bus, [[maybe_unused]] Counter which, std::uint64_t bits) {
    if constexpr (indexed) {
      return counts::store(bus, which.value, bits);
    } else if constexpr (halved) {
      cycle_halves::store(bus, bits);
      return status::ok;
    } else {
      bus.template store<count_layout>(static_cast<access_word<count_layout, mapped>>(bits));
      return status::ok;
    }
  }

  template <std::uint64_t Bits>
  PMU_INLINE static void store(Bus bus) {
    if constexpr (halved) {
      cycle_halves::store(bus, Bits);
    } else {
      bus.template store<count_layout, Bits>();
    }
  }
};

}  // namespace pmu::detail
