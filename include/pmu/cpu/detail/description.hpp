// A core's PMU as a bank of counters.
#pragma once

#include <cstdint>

#include <pmu/counters/detail/bank.hpp>
#include <pmu/cpu/counter.hpp>
#include <pmu/cpu/detail/core_block.hpp>
#include <pmu/cpu/detail/global_enable.hpp>
#include <pmu/cpu/detail/setup_rules.hpp>

namespace pmu::detail {

template <class Core, class Bus>
struct cpu_description {
  using block = core_block<Core>;
  using set = counter_set<Core>;
  static constexpr unsigned indexed = Core::counters;

  // Asked here, the error is short. At an access it would be five calls deep.
  using bus_can_mask = constant_t<accepted<
      conditional<needs_selector<Core, Bus> && (level_of<Bus> > 0),
                  requiring<bus_member::mask, mask_call, Bus>, bus_refusal<bus_member::none>>>>;

  using enable_set = regs::pmcntenset_el0_t;
  using enable_clear = regs::pmcntenclr_el0_t;
  using overflow_clear = regs::pmovsclr_el0_t;
  using interrupt_set = regs::pmintenset_el1_t;
  using interrupt_clear = regs::pmintenclr_el1_t;

  template <class Counter>
  using count = typename registers_of<Core, Bus, Counter>::count;
  template <class Counter>
  static constexpr std::uint64_t largest = registers_of<Core, Bus, Counter>::largest;

  template <class Counters>
  using Refusal = setup_refusal<reach_fault<Core, Bus, Counters>()>;
  template <class Counters>
  using CountRefusal = setup_refusal<count_fault<Core, Bus, Counters>()>;
  template <class Start, class Origin>
  using StartRefusal =
      setup_refusal<first_of(fault_if(is_event<Start>, setup_fault::event_as_count),
                             fault_if(!Origin::is_possible(), setup_fault::period_out_of_range))>;

  /// An event counter overflows at the full width that this bus reaches.
  PMU_INLINE static constexpr auto event_width() {
    if constexpr (Core::has(feature::p5) && is_aarch32<Bus>) {
      return pmcr_of<Core>.lp(constant<0>);
    } else if constexpr (Core::has(feature::p5) && !reaches_low_halves<Core, Bus>) {
      return pmcr_of<Core>.lp(constant<1>);
    } else {
      return whole<remove_cvref<decltype(pmcr_of<Core>)>>{};
    }
  }

  /// The cycle counter counts every cycle, and every counter overflows at its full width.
  PMU_INLINE static constexpr auto full_width() {
    if constexpr (!Core::has(feature::v3)) {
      return pmcr_of<Core>.d(constant<0>);
    } else {
      return pmcr_of<Core>.lc(constant<1>) | event_width();
    }
  }

  /// Counters that EL2 keeps have a global enable of their own, and leave the guest's alone. The
  /// cycle counter's width and divider are its user's, so only starting it changes them.
  template <class Counters>
  PMU_INLINE_TAGS static void turn_on(const peripheral<block, Bus>& cpu,
                                      [[maybe_unused]] Counters which) {
    cpu.synchronize();
    if constexpr (sees_el2_controls<Core, Bus>) {
      const std::uint64_t kept = hypervisor_counters(cpu);
      const std::uint64_t wanted = set{which}.bits();
      if ((wanted & kept) != 0) {
        cpu.modify(mdcr_el2_of<Core>.hpme(constant<1>),
                   if_present<Core, regs::mdcr_el2_t::hlp, is_aarch32<Bus> ? 0 : 1>());
        if ((wanted & ~kept) == 0) {
          return;
        }
      }
    }
    if constexpr (counters_in<Counters>.is_constant()) {
      if constexpr ((counters_in<Counters>.bits() & cycle_counter_bit) != 0) {
        cpu.modify(pmcr_of<Core>.e(constant<1>), full_width());
      } else {
        cpu.modify(pmcr_of<Core>.e(constant<1>), event_width());
      }
    } else if ((which.bits() & cycle_counter_bit) != 0) {
      cpu.modify(pmcr_of<Core>.e(constant<1>), full_width());
    } else {
      cpu.modify(pmcr_of<Core>.e(constant<1>), event_width());
    }
  }

  /// PMCR_EL0.P would zero other users' counters too.
  template <class Counters>
  PMU_INLINE_TAGS static void zero(usable_bus<Bus> bus, [[maybe_unused]] Counters which) {
    if constexpr (!Core::has(feature::p9) || Core::has(feature::no_pmzr) || is_memory_mapped<Bus> ||
                  is_aarch32<Bus>) {
      zero_each<(counters_in<Counters>.is_constant() ? counters_in<Counters>.bits() : reachable)>(
          bus, which);
    } else if constexpr (counters_in<Counters>.is_constant()) {
      bus.template store<regs::pmzr_el0_t::Layout, counters_in<Counters>.bits()>();
    } else {
      bus.template store<regs::pmzr_el0_t::Layout>(which.bits());
    }
  }

  /// A boot loader may enable event counters and leave their set-up at 0. Those are nobody's, but a
  /// user of software increments shows itself by a filter or an interrupt.
  template <class Counter>
  PMU_INLINE_TAGS static bool in_use(const bank<cpu_description, Bus>& cpu, Counter) {
    constexpr std::uint64_t bit = counters_in<Counter>.bits();
    if ((cpu.enabled().bits() & bit) == 0) {
      return false;
    }
    if constexpr (sees_el2_controls<Core, Bus>) {
      if ((globally_enabled(cpu) & bit) == 0) {
        return false;
      }
    } else if (cpu.read(pmcr_of<Core>.e) == 0) {
      return false;
    }
    if constexpr (counters_in<Counter>.is_fixed()) {
      return true;
    } else {
      if (registers_of<Core, Bus, Counter>::type::load(usable_bus<Bus>{cpu.bus()}) != 0) {
        return true;
      }
      if constexpr (is_memory_mapped<Bus> || level_of<Bus> > 0) {
        return (cpu.enabled_interrupts().bits() & bit) != 0;
      } else {
        return false;
      }
    }
  }

  template <class Counter>
  PMU_INLINE_TAGS static constexpr unsigned width_now(const peripheral<block, Bus>&, Counter) {
    return __builtin_popcountll(largest<Counter>);
  }

 private:
  static constexpr std::uint64_t reachable =
      ones(Core::counters) | cycle_counter_bit |
      (has_instruction_counter<Core, Bus> ? instruction_counter_bit : 0);

  template <std::uint64_t Bit>
  using counter_of =
      conditional<Bit == cycle_counter_bit, cycle_counter_t,
                  conditional<Bit == instruction_counter_bit, instruction_counter_t,
                              counter_t<static_cast<unsigned>(__builtin_ctzll(Bit))>>>;

  /// Those of the counters `Left` that are in the set.
  template <std::uint64_t Left, class Counters>
  PMU_INLINE_TAGS static void zero_each([[maybe_unused]] usable_bus<Bus> bus,
                                        [[maybe_unused]] Counters which) {
    if constexpr (Left != 0) {
      using first = counter_of<Left & (0 - Left)>;
      if constexpr (counters_in<Counters>.is_constant()) {
        static_cast<void>(count<first>::template store<0>(bus));
      } else if (which.contains(first{})) {
        static_cast<void>(count<first>::template store<0>(bus));
      }
      if constexpr ((Left & (Left - 1)) != 0) {
        zero_each<Left&(Left - 1)>(bus, which);
      }
    }
  }
};

}  // namespace pmu::detail
