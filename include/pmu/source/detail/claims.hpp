// Who owns a counter: which ones a measurement may have, and how it gives them back.
//
// All of it is read from the PMU's registers. So it holds on every core and between programs at
// different levels, with no state in memory.
#pragma once

#include <cstdint>

#include <pmu/cpu/detail/global_enable.hpp>
#include <pmu/cpu/detail/slots.hpp>
#include <pmu/cpu/save.hpp>
#include <pmu/results/results.hpp>

namespace pmu::detail {

/// A measurement's counters start here and not at 0, so that a reset shows as a count that fell.
/// The price is a sixteenth of a 32-bit counter's range.
inline constexpr std::uint64_t narrow_origin = std::uint64_t{1} << 28;
inline constexpr std::uint64_t wide_origin = std::uint64_t{1} << 62;

/// A profiler keeps its 32-bit counters between these two, where no measurement shares them.
inline constexpr std::uint64_t profiler_origin = narrow_origin + (narrow_origin / 2);
inline constexpr std::uint64_t profiler_limit = 2 * narrow_origin;

template <class Core, class Bus>
constexpr std::uint64_t origin_of(unsigned slot) {
  return slots<Core, Bus>::largest(slot) + 1 == 0 ? wide_origin : narrow_origin;
}

template <class Core>
inline constexpr std::uint64_t chain_type =
    chain_number | filter_bits(profile_of<Core>, context::all);

/// With LC clear, D makes the cycle counter tick once in 64 cycles.
template <class Core, class Bus>
bool divides_cycles(const unit<Core, Bus>& cpu) {
  constexpr auto pmcr = regs::pmcr_el0;
  if constexpr (Core::has(feature::v3)) {
    return cpu.read(pmcr).matches(pmcr.d(constant<1>), pmcr.lc(constant<0>));
  } else {
    return cpu.read(pmcr.d) != 0;
  }
}

/// EL0 cannot see the interrupt enables, and gets none.
template <class Core, class Bus>
std::uint64_t visible_interrupts([[maybe_unused]] const unit<Core, Bus>& cpu) {
  if constexpr (level_of<Bus> > 0) {
    return cpu.enabled_interrupts().bits();
  } else {
    return 0;
  }
}

/// Whether a running event counter may be a measurement's: its count is past the origin, or it is
/// the low half of a pair whose high half is.
template <class Core, class Bus>
bool may_be_measuring(const unit<Core, Bus>& cpu, unsigned slot) {
  using access = slots<Core, Bus>;
  const auto past_origin = [&](unsigned one) {
    return access::count(cpu.bus(), one) >= narrow_origin;
  };
  return past_origin(slot) || (slot % 2 == 0 && (cpu.enabled().bits() & bit_of(slot + 1)) != 0 &&
                               (access::type(cpu.bus(), slot + 1) & wide_events) == chain_number &&
                               past_origin(slot + 1));
}

/// Finds a counter for each count, and writes no register.
template <class Core, class Bus>
class allocation {
 public:
  allocation(const unit<Core, Bus>& given_cpu, std::uint64_t given_allowed)
      : cpu_{given_cpu},
        unused_{given_allowed},
        running_{given_cpu.enabled().bits() & globally_enabled(given_cpu)},
        interrupting_{running_ & visible_interrupts(given_cpu)} {}

  [[nodiscard]] std::uint64_t taken() const { return taken_; }
  [[nodiscard]] std::uint64_t measuring() const { return measuring_; }

  /// The plan's own layout comes first, so that a lone user always gets it.
  void place(pass_counts counts, tally* tallies) {
    for (unsigned i = 0; i < counts.count; ++i) {
      const planned_count& one = counts.first[i];
      placement& at = tallies[i].place;
      at = {one.programmed(), one.slot, placement::missing, one.chained, i + 1 == counts.count};
      // A software increment names its counter, so that event cannot move.
      const bool fixed = one.number() == number_of_event<event::sw_incr>;
      static_cast<void>(take(at, one.counters() & ~running_) ||
                        (fixed && (share(at, one.counters()) || displace(at, one.counters()))));
    }
    for (unsigned i = 0; i < counts.count; ++i) {
      placement& at = tallies[i].place;
      if (at.use == placement::missing &&
          counts.first[i].number() != number_of_event<event::sw_incr>) {
        move(at, counts.first[i]);
      }
    }
  }

 private:
  using access = slots<Core, Bus>;

  static constexpr std::uint64_t event_counters = ones(Core::counters);
  static constexpr bool cycles_have_event =
      has_cycles_event(profile_of<Core>, model_of<Core>::facts);

  void move(placement& at, const planned_count& one) {
    if (one.slot == cycle_slot && !Core::has(feature::v3)) {
      // Another user's 32-bit cycle counter may wrap unseen, so it is the second choice.
      at.type = one.type;
      if (cycles_have_event && take(at, event_counters & ~running_)) {
        return;
      }
      at.type = one.programmed();
      if ((!divides_cycles(cpu_) && share(at, cycle_counter_bit)) || !cycles_have_event) {
        return;
      }
      at.type = one.type;
    } else if (one.slot == cycle_slot) {
      if (!divides_cycles(cpu_) && share(at, cycle_counter_bit)) {
        return;
      }
      // A running cycle counter is never written. An event counter stands in, with 64 bits if it
      // can.
      at.type = one.type;
      at.chained = !Core::has(feature::p5);
      if (take(at, event_counters & ~running_)) {
        return;
      }
      at.chained = false;
    }
    static_cast<void>(take(at, event_counters & ~running_) || share(at, event_counters) ||
                      displace(at, event_counters));
  }

  [[gnu::noinline]] bool take(placement& at, std::uint64_t among) {
    among &= unused_;
    among = at.chained ? among & (among >> 1) & even_counters : among;
    if (among == 0) {
      return false;
    }
    at.slot = static_cast<std::uint8_t>(lowest_slot(among));
    at.use = placement::taken;
    taken_ |= at.counters();
    unused_ &= ~at.counters();
    return true;
  }

  /// A running counter that counts the same is only read. A count in the upper half is on its way
  /// to a reload, and an event counter below the origin could be reset unnoticed.
  [[gnu::noinline]] bool share(placement& at, std::uint64_t among) {
    const std::uint64_t wrapped = cpu_.overflows().bits() & event_counters;
    among &= at.chained ? 0 : unused_ & running_ & ~interrupting_ & ~wrapped;
    for (; among != 0; among &= among - 1) {
      const unsigned slot = lowest_slot(among);
      const std::uint64_t count = access::count(cpu_.bus(), slot);
      const bool may_wrap = slot == cycle_slot && !Core::has(feature::v3);
      if (access::type(cpu_.bus(), slot) == at.type &&
          (may_wrap || count <= access::largest(slot) / 2) &&
          (slot == cycle_slot ||
           (count >= narrow_origin && (count < profiler_origin || count >= wide_origin)))) {
        at.slot = static_cast<std::uint8_t>(slot);
        at.use = placement::shared;
        unused_ &= ~bit_of(slot);
        return true;
      }
    }
    return false;
  }

  /// The last resort is a running counter without an interrupt, as a boot loader leaves them, and
  /// if possible one that is no measurement's. EL0 cannot see interrupts, so it takes only
  /// counters that were never given an event.
  [[gnu::noinline]] bool displace(placement& at, std::uint64_t among) {
    among &= unused_ & ~interrupting_;
    for (std::uint64_t left = among & running_; left != 0; left &= left - 1) {
      const unsigned slot = lowest_slot(left);
      measuring_ |= may_be_measuring(cpu_, slot) ? bit_of(slot) : 0;
      if (level_of<Bus> == 0 && (access::type(cpu_.bus(), slot) & wide_events) != 0) {
        among &= ~bit_of(slot);
      }
    }
    return take(at, among & ~measuring_) || take(at, among);
  }

  static constexpr std::uint64_t even_counters = 0x5555'5555 & (event_counters >> 1);

  unit<Core, Bus> cpu_;
  std::uint64_t unused_;
  std::uint64_t running_;
  std::uint64_t interrupting_;
  std::uint64_t taken_ = 0;
  std::uint64_t measuring_ = 0;
};

/// What a measurement must put back.
template <class Core>
struct claim {
  saved_counters<Core> found;
  std::uint64_t governed = 0;  ///< All that are under the global enables that it set.
  std::uint64_t waiting = 0;   ///< Enabled, but with their global enable off.
  status outcome = status::not_measured;
};

/// Places the counts, and takes and programs their counters. It touches none that is `left`.
template <class Core, class Bus>
[[gnu::noinline]] claim<Core> claim_counters(unit<Core, Bus> cpu, pass_counts counts,
                                             std::uint64_t left, tally* tallies) {
  using access = slots<Core, Bus>;
  claim<Core> held;
  if (counts.refusal != status::ok) {
    held.outcome = counts.refusal;
    return held;
  }
  const std::uint64_t visible = ones(cpu.read(regs::pmcr_el0.n)) | cycle_counter_bit;
  if ((counts.counters() & ~visible) != 0) {
    held.outcome = status::too_few_counters;
    return held;
  }
  if constexpr (is_aarch32<Bus> && Core::has(feature::v3)) {
    for (const planned_count& one : counts) {
      constexpr std::uint64_t unreachable = unreachable_filter_bits(profile_of<Core>, true);
      if ((one.type & unreachable) != 0) {
        held.outcome = status::filter_not_expressible;
        return held;
      }
    }
  }
  const std::uint64_t kept = hypervisor_counters(cpu);
  const std::uint64_t allowed = (ones(Core::counters) | cycle_counter_bit) & visible & ~left &
                                ((counts.counters() & ~kept) == 0 ? kept : ~std::uint64_t{0});
  allocation found{cpu, allowed};
  found.place(counts, tallies);

  // Turning the PMU on must not start what a reset happened to leave enabled.
  held.governed =
      ((found.taken() & kept) != 0 ? kept : 0) | ((found.taken() & ~kept) != 0 ? ~kept : 0);
  held.waiting = cpu.enabled().bits() & ~globally_enabled(cpu) & allowed & held.governed;
  cpu.disable(counter_set<Core>{Core{}, held.waiting});
  held.found = take_off(cpu, counter_set<Core>{Core{}, found.taken()});
  // A displaced counter misses events. If it may be an outer measurement's, it stays stopped
  // afterwards, which that one then reports.
  held.found.enabled = held.found.enabled & ~counter_set<Core>{Core{}, found.measuring()};

  for (tally* one = tallies; one != tallies + counts.count; ++one) {
    placement& at = one->place;
    if (at.use == placement::taken) {
      access::set_type(cpu.bus(), at.slot, at.type);
      // The hardware may drop filter bits. Any other difference is a handler's doing.
      at.type &= access::type(cpu.bus(), at.slot) | wide_events;
      if (at.chained) {
        access::set_type(cpu.bus(), at.slot + 1U, chain_type<Core>);
      }
    }
  }
  cpu.synchronize();
  if constexpr (is_aarch32<Bus> && Core::has(feature::p5)) {
    cpu.modify(regs::pmcr_el0.lp(constant<0>));  // Else a wrap of the low half would set no flag.
  }
  if ((found.taken() & cycle_counter_bit) != 0) {
    if constexpr (Core::has(feature::v3)) {
      cpu.modify(regs::pmcr_el0.lc(constant<1>));
    } else {
      cpu.modify(regs::pmcr_el0.d(constant<0>));
    }
  }
  set_global_enables(cpu, found.taken(), true);
  held.outcome = status::ok;
  return held;
}

template <class Core, class Bus>
[[gnu::noinline]] void release_counters(unit<Core, Bus> cpu, claim<Core> held) {
  if (held.outcome != status::ok) {
    return;
  }
  // A total or a sampler that was started meanwhile keeps its counter.
  put_back(cpu, held.found, held.found.held & ~counter_set<Core>{Core{}, visible_interrupts(cpu)});

  // The PMU goes off again unless something runs on it, if only on a counter that the plan leaves.
  if (held.waiting != 0 && (cpu.enabled().bits() & globally_enabled(cpu) & held.governed) == 0) {
    set_global_enables(cpu, held.waiting, false);
    cpu.synchronize();
    cpu.enable(counter_set<Core>{Core{}, held.waiting});
  }
}

}  // namespace pmu::detail
