// The registers behind one counter, whether it is named at compile time or at run time.
#pragma once

#include <cstdint>

#include <pmu/bus/detail/elements.hpp>
#include <pmu/cpu/counter.hpp>

namespace pmu::detail {

/// Whether the bus takes 64-bit event counters as their low halves, which is all that is described
/// of the memory-mapped view. That is for profiles that can have FEAT_PMUv3p5 without naming a
/// version, through thresholds or RME. AArch32 never reaches more.
template <class Core, class Bus>
inline constexpr bool reaches_low_halves =
    is_aarch32<Bus> || (is_memory_mapped<Bus> && !Core::has(feature::p8) &&
                        (Core::has(feature::th) || Core::has(feature::rme)));

template <class Core, class Bus>
inline constexpr bool needs_selector =
    !Core::has(feature::v3) || bus_traits<Bus>::arrays == array_access::by_selector;

/// The memory-mapped cycle counter: two registers, with no latch between them.
template <class Low, class High>
struct cycle_halves {
  using low = single<Low>;
  using high = single<High>;

  template <class Bus>
  PMU_INLINE static std::uint64_t load(Bus bus) {
    for (;;) {
      const auto upper = bus.template load<typename high::layout>();
      const auto lower = bus.template load<typename low::layout>();
      if (bus.template load<typename high::layout>() == upper) {
        return (std::uint64_t{upper} << low::layout::bits) | lower;
      }
    }
  }

  /// Zeroing the low half first keeps a running counter from carrying into the new high half.
  template <std::uint64_t Bits = 0, class Bus>
  PMU_INLINE static status store(Bus bus, cycle_counter_t = {}, std::uint64_t bits = Bits) {
    low::template store<0>(bus);
    static_cast<void>(high::store(bus, 0, bits >> low::layout::bits));
    return low::store(bus, 0, bits);
  }
};

/// PMUv1's cycle counter may be written only while it is disabled.
template <class Register>
struct paused_cycles : single<Register> {
  template <std::uint64_t Bits = 0, class Bus>
  PMU_INLINE static status store(Bus bus, cycle_counter_t = {}, std::uint64_t bits = Bits) {
    const std::uint64_t running = single<regs::pmcntenset_el0_t>::load(bus) & cycle_counter_bit;
    single<regs::pmcntenclr_el0_t>::store<cycle_counter_bit>(bus);
    bus.synchronize();
    static_cast<void>(single<Register>::store(bus, 0, bits));
    bus.synchronize();
    return single<regs::pmcntenset_el0_t>::store(bus, 0, running);
  }
};

/// PMUv1 has no cycle filter, and what selecting it does is unpredictable. It acts as 0.
struct no_cycle_filter {
  template <class Bus>
  PMU_INLINE static std::uint64_t load(Bus) {
    return 0;
  }

  template <std::uint64_t Bits = 0, class Bus>
  PMU_INLINE static status store(Bus, cycle_counter_t = {}, std::uint64_t = Bits) {
    return status::ok;
  }
};

/// `type` selects what a counter counts, and `count` holds the total, of at most `largest`.
template <class Core, class Bus, class Counter>
struct registers_of {
  static constexpr unsigned index = counters_in<Counter>.index;

  template <template <unsigned> class Array, class Window,
            class All = elements<Array, Core::counters, regs::pmselr_el0_t, Window,
                                 !Core::has(feature::v3)>>
  using element = conditional<
      is_index<Counter>, All,
      conditional<needs_selector<Core, Bus>, selected<All, index>, single<Array<index>>>>;

  using type = element<regs::Layouts::Pmevtyper_el0_t, regs::pmxevtyper_el0_t>;
  using count = element<regs::Layouts::Pmevcntr_el0_t, regs::pmxevcntr_el0_t>;
  /// In memory a threshold lies in a second register, where an old one would otherwise stay.
  using upper_type = element<regs::Layouts::Pmevtyper_el0_hi_t, void>;
  static constexpr bool has_upper_type = is_memory_mapped<Bus> && Core::has(feature::th);

  static constexpr std::uint64_t largest =
      reaches_low_halves<Core, Bus>
          ? ones(regs::Layouts::Pmevcntr_el0_t<index>::memory.bits)
          : present_bits<regs::Layouts::Pmevcntr_el0_t<index>>(profile_of<Core>);
};

template <class Core, class Bus>
struct registers_of<Core, Bus, cycle_counter_t> {
  static constexpr bool is_narrow = !Core::has(feature::v3);
  static constexpr unsigned slot = __builtin_ctzll(cycle_counter_bit);

  using selected_type = selected<elements<regs::Layouts::Pmevtyper_el0_t, slot + 1,
                                          regs::pmselr_el0_t, regs::pmxevtyper_el0_t, true>,
                                 slot>;
  using type = conditional<!is_narrow, single<regs::pmccfiltr_el0_t>,
                           conditional<Core::has(feature::v2), selected_type, no_cycle_filter>>;

  using whole_count =
      conditional<is_narrow && is_aarch32<Bus>, regs::pmccntr_el0_lo_t, regs::pmccntr_el0_t>;
  using count = conditional<
      is_memory_mapped<Bus>, cycle_halves<regs::pmccntr_el0_lo_t, regs::pmccntr_el0_hi_t>,
      conditional<Core::has(feature::v2), single<whole_count>, paused_cycles<whole_count>>>;

  static constexpr bool has_upper_type = false;
  static constexpr std::uint64_t largest =
      row<conditional<is_narrow, regs::pmccntr_el0_lo_t, regs::pmccntr_el0_t>::ccnt>::largest;
};

template <class Core, class Bus>
struct registers_of<Core, Bus, instruction_counter_t> {
  using type = single<regs::pmicfiltr_el0_t>;
  using count = single<regs::pmicntr_el0_t>;
  static constexpr bool has_upper_type = false;
  static constexpr std::uint64_t largest =
      present_bits<regs::pmicntr_el0_t::Layout>(profile_of<Core>);
};

}  // namespace pmu::detail
