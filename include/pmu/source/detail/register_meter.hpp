// How one pass is counted on the registers themselves.
#pragma once

#include <cstdint>
#include <type_traits>

#include <pmu/base/detail/compiler.hpp>
#include <pmu/cpu/detail/slots.hpp>
#include <pmu/source/detail/claims.hpp>
#include <pmu/source/detail/evidence.hpp>
#include <pmu/results/results.hpp>
#include <pmu/measure/window.hpp>

namespace pmu::detail {

/// Each source of counts has one, with `Refusal`, `set_up`, `arm`, `edges` and `collect`.
template <class Source>
class meter;

/// And one of these, for a profiler.
template <class Source, class Plan>
class free_running;

/// A window must read the enables before it clears them, to see whether the work stopped a counter.
/// These are the ways to fit that read in.
enum class ending {
  read_first,  ///< The plan's first counter is read before it, and so gains nothing.
  barrier,     ///< For a window that also runs when that counter may not exist.
  no_barrier,  ///< The same, where the read takes the barrier's place.
};

template <class Core, class Bus>
[[gnu::noinline]] std::uint64_t go_to_origin(unit<Core, Bus> cpu, unsigned count, tally* tallies) {
  std::uint64_t taken = 0;
  for (tally* one = tallies; one != tallies + count; ++one) {
    if (one->place.use == placement::taken) {
      one->gross = 0 - origin_of<Core, Bus>(one->place.slot);
      taken |= one->place.counters();
    }
  }
  for (std::uint64_t left = taken; left != 0; left &= left - 1) {
    const unsigned slot = lowest_slot(left);
    slots<Core, Bus>::set_count(cpu.bus(), slot, origin_of<Core, Bus>(slot));
  }
  cpu.clear_overflows(counter_set<Core>{Core{}, taken});
  return taken;
}

// Shared counters run on between these two calls, so neither may branch on a count.
template <class Core, class Bus>
[[gnu::noinline]] void read_starts(tally* one, Bus bus) {
  do {
    if (one->place.use == placement::shared) {
      one->gross = 0 - slots<Core, Bus>::count(bus, one->place.slot);
    }
  } while (!one++->place.is_last);
}

template <class Core, class Bus>
[[gnu::noinline]] void read_ends(tally* const all, std::uint64_t enabled, std::uint64_t first,
                                 std::uint64_t first_counter, Bus bus) {
  tally* one = all;
  do {
    if (one->place.use == placement::shared) {
      one->gross += slots<Core, Bus>::count(bus, one->place.slot);
    }
  } while (!one++->place.is_last);

  std::uint64_t taken = 0;
  one = all;
  do {
    placement& at = one->place;
    const bool is_first = at.use == placement::taken && at.counters() == first_counter;
    one->gross += is_first ? first : 0;
    at.is_read = is_first || at.use == placement::shared;
    at.ran_to_the_end = (at.counters() & ~enabled) == 0;
    taken |= at.use == placement::taken ? at.counters() : 0;
  } while (!one++->place.is_last);

  // The work may have given one of the counters to a total or a sampler.
  const unit<Core, Bus> cpu{Core{}, bus};
  cpu.enable(counter_set<Core>{Core{}, taken & enabled & visible_interrupts(cpu)});
}

template <class Core, class Bus, ending End, unsigned First>
struct register_edges {
  Bus bus;
  tally* tallies;

  PMU_INLINE void open(std::uint64_t counters) const {
    read_starts<Core>(tallies, bus);
    enable_edges<Bus>{bus}.open(counters);
  }

  PMU_INLINE void close(std::uint64_t counters) const {
    std::uint64_t first = 0;
    if constexpr (End != ending::no_barrier) {
      bus.synchronize();
    }
    if constexpr (End == ending::read_first) {
      using named = std::conditional_t<First == cycle_slot, cycle_counter_t, counter_t<First>>;
      first = registers_of<Core, Bus, named>::count::load(bus);
    }
    const enable_word<Bus> enabled = bus.template load<regs::pmcntenclr_el0_t::Layout>();
    bus.template store<regs::pmcntenclr_el0_t::Layout>(static_cast<enable_word<Bus>>(counters));
    bus.synchronize();
    if constexpr (is_aarch32<Bus>) {
      finish_words(after_window(tallies), after_window(enabled), bus);
    } else {
      finish(after_window(tallies), after_window(enabled), after_window(first), bus);
    }
    __asm__ volatile("");  // A tail call would bring the epilogue before these reads.
  }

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

  /// A function of its own, so that the constant cannot be built inside the window.
  [[gnu::noinline]] static void finish(tally* all, std::uint64_t enabled, std::uint64_t first,
                                       Bus bus) {
    read_ends<Core>(all, enabled, first, End == ending::read_first ? bit_of(First) : 0, bus);
  }

  /// The same for 32-bit registers, where the upper half of an argument could be built there too.
  [[gnu::noinline]] static void finish_words(tally* all, std::uint32_t enabled, Bus bus) {
    read_ends<Core>(all, enabled, 0, 0, bus);
  }
};

template <class Core, class Bus, unsigned Count>
constexpr setup_fault bus_fault(const count_table<Count>& counts) {
  setup_fault cause = setup_fault::none;
  for (const planned_count& one : counts.at) {
    cause = first_of(cause, written_fault<Core, Bus>(one.type));
  }
  return cause;
}

/// No member's address leaves it, so that the compiler can keep a scope's counters in a register.
template <class Core, class Bus, ending End, unsigned First, std::uint64_t Left>
class register_meter {
 public:
  template <class Layout>
  using Refusal =
      either<own_core_refusal<Bus>,
             either<plan_refusal<fault_if(!std::is_same_v<typename Layout::core_type, Core>,
                                          plan_fault::for_another_core)>,
                    setup_refusal<bus_fault<Core, Bus>(Layout::counts)>>>;

  PMU_INLINE explicit register_meter(const unit<Core, Bus>& given_cpu) : cpu_{given_cpu} {}

  PMU_INLINE ~register_meter() { release_counters(cpu_, held_); }

  register_meter(const register_meter&) = delete;
  register_meter& operator=(const register_meter&) = delete;

  /// If it fails, the other members touch no counter.
  template <class Model>
  PMU_INLINE status set_up(pass_counts counts, Model, tally* tallies) {
    const claim<Core> made = claim_counters(cpu_, counts, Left, tallies);
    held_ = made;
    tallies_ = pin(tallies);
    counts_ = made.outcome == status::ok ? counts : pass_counts{};
    return made.outcome;
  }

  /// Returns the counters that the window enables.
  PMU_INLINE std::uint64_t arm() { return go_to_origin(cpu_, counts_.count, tallies_); }
  PMU_INLINE register_edges<Core, Bus, End, First> edges() { return {cpu_.bus(), tallies_}; }
  PMU_INLINE status collect(tally* into) { return judge_counts(cpu_, counts_, into); }

 private:
  unit<Core, Bus> cpu_;
  claim<Core> held_{};  // Without the braces, a constructor is called with its address.
  pass_counts counts_;
  tally* tallies_ = nullptr;
};

template <class Source, class Layout, ending End>
struct meter_choice {
  using type = meter<Source>;
};

template <class Core, class Bus, class Layout, ending End>
struct meter_choice<unit<Core, Bus>, Layout, End> {
  static constexpr std::uint64_t left() {
    std::uint64_t all = 0;
    for (const item_facts& item : Layout::listed) {
      all |= item.left.bits();
    }
    return all;
  }

  // A read through the selector, or into two registers, would only lengthen the window.
  static constexpr ending end =
      End == ending::read_first && (needs_selector<Core, Bus> || is_aarch32<Bus>) ? ending::barrier
                                                                                  : End;

  using type = register_meter<Core, Bus, end, Layout::counts.at[0].slot, left()>;
};

template <class Source, class Plan, ending End>
using meter_for = typename meter_choice<Source, typename Plan::Layout, End>::type;

}  // namespace pmu::detail
