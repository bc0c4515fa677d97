// Finds a counter for each count, beside the PMU's other users. It writes no register.
//
// A counter belongs to whoever has it running. That is read from the PMU itself, so it holds on
// every core and between programs at different levels.
#pragma once

#include <cstdint>

#include <pmu/cpu/detail/global_enable.hpp>
#include <pmu/plan/detail/view.hpp>
#include <pmu/reading/detail/tally.hpp>
#include <pmu/source/detail/origins.hpp>

namespace pmu::detail {

template <class Core, class Pmcr = regs::pmcr_el0_t>
inline constexpr std::uint32_t cycle_controls_of =
    mask_in<typename Pmcr::Layout>(Pmcr::Layout::Field::d) |
    (Core::has(feature::v3) ? row<Pmcr::lc>::mask : 0);

/// With LC clear, D makes the cycle counter tick once in 64 cycles.
template <class Core, class Bus>
bool divides_cycles(const unit<Core, Bus>& cpu) {
  using pmcr = remove_cvref<decltype(pmcr_of<Core>)>;
  return (bits_of<pmcr>(cpu) & cycle_controls_of<Core>) ==
         mask_in<typename pmcr::Layout>(pmcr::Layout::Field::d);
}

template <class Set>
PMU_INLINE constexpr std::uint32_t mask_of_set(Set counters) {
  return static_cast<std::uint32_t>(counters.bits());
}

/// EL0 cannot see the interrupt enables, and gets none.
template <class Core, class Bus>
std::uint32_t visible_interrupts([[maybe_unused]] const unit<Core, Bus>& cpu) {
  if constexpr (level_of<Bus> > 0) {
    return mask_of_set(cpu.enabled_interrupts());
  } else {
    return 0;
  }
}

/// A profiler shares only a 64-bit time base. It could not send another's 32-bit counter back to
/// its origin, and it may outlast any other user of the library.
enum class sharing { any, time_base };

template <class Core, class Bus>
class counter_search {
 public:
  counter_search(const unit<Core, Bus>& cpu, std::uint32_t allowed, sharing shares)
      : cpu_{cpu}, shares_{shares} {
    const auto running = static_cast<std::uint32_t>(cpu.enabled().bits() & globally_enabled(cpu));
    free_ = allowed & ~running;
    shareable_ = allowed & running & ~visible_interrupts(cpu);
    // A boot loader's counter has no event. A measurement's may have none, but is past the origin.
    for (std::uint32_t left = shareable_ & event_counters; left != 0; left &= left - 1) {
      const unsigned slot = lowest_slot(left);
      if (access::type(cpu.bus(), slot) == 0 && !is_past_origin(slot, profiler_limit)) {
        free_ |= 1U << slot;
      }
    }
    shareable_ &= ~free_ & ~(mask_of_set(cpu.overflows()) & event_counters);
  }

  /// The plan's own layout comes first, so that a lone user always gets it. Returns the counters
  /// that are to be taken.
  PMU_INLINE std::uint32_t place(const plan_view& pass, tally* tallies) {
    const std::uint32_t was_free = free_;
    for (unsigned i = 0; i < pass.size; ++i) {
      const planned_count& one = pass.counts[i];
      claim& at = tallies[i].counter;
      at = {0, 0, claim::none, i + 1 < pass.size};
      take(at, one.is_extra ? 0 : one.counters(), one.chained);
    }
    for (unsigned i = 0; i < pass.size; ++i) {
      if (tallies[i].counter.how == claim::none) {
        move(tallies[i].counter, pass.counts[i]);
      }
    }
    return was_free & ~free_;
  }

 private:
  using access = slots<Core, Bus>;

  static constexpr auto event_counters = static_cast<std::uint32_t>(ones(Core::counters));
  static constexpr std::uint32_t cycle_counter = 1U << cycle_slot;
  static constexpr bool has_wide_cycles = Core::has(feature::v3);
  static constexpr bool cycles_have_event =
      has_cycles_event(profile_of<Core>, model_of<Core>::facts);

  PMU_INLINE void move(claim& at, const planned_count& one) {
    // A software increment names its counter, so that event cannot move.
    std::uint32_t among =
        one.number() == number_of_event<event::sw_incr> ? one.counters() : event_counters;
    if (one.slot == cycle_slot) {
      // A running cycle counter is never written. An event counter stands in, in a pair if it can.
      if (take(at, cycle_counter, false) ||
          (has_wide_cycles &&
           (share(at, cycle_counter, one) || (!Core::has(feature::p5) && take(at, among, true))))) {
        return;
      }
      among = cycles_have_event ? among : 0;
    }
    // Another user's 32-bit cycle counter may wrap unseen, so it is the last choice.
    if (!take(at, among, one.chained) && !one.chained) {
      share(at, among | (one.counters() & cycle_counter), one);
    }
  }

  [[gnu::cold]] bool take(claim& at, std::uint32_t among, bool chained) {
    among &= free_;
    among &= chained ? (among >> 1) & 0x5555'5555 & (event_counters >> 1) : among;
    if (among != 0) {
      at.slot = static_cast<std::uint8_t>(lowest_slot(among));
      at.counters = (chained ? 3U : 1U) << at.slot;
      at.how = chained ? claim::pair : claim::taken;
      free_ &= ~at.counters;
    }
    return among != 0;
  }

  /// A running counter that counts the same is only read.
  bool share(claim& at, std::uint32_t among, const planned_count& one) {
    for (among &= shareable_; among != 0; among &= among - 1) {
      const unsigned slot = lowest_slot(among);
      if (access::type(cpu_.bus(), slot) == one.type_on(slot) && can_share(slot)) {
        at.slot = static_cast<std::uint8_t>(slot);
        at.counters = 1U << slot;
        at.how = claim::shared;
        shareable_ &= ~at.counters;
        return true;
      }
    }
    return false;
  }

  /// A count in the upper half is on its way to a reload, and an event counter below the origin
  /// could be reset unnoticed.
  [[nodiscard]] bool can_share(unsigned slot) const {
    if (slot != cycle_slot) {
      return shares_ == sharing::any && is_past_origin(slot, profiler_origin);
    }
    const std::uint64_t limit = shares_ == sharing::any ? 2 * wide_origin : wide_origin;
    return !divides_cycles(cpu_) &&
           (has_wide_cycles ? access::count(cpu_.bus(), slot) < limit : shares_ == sharing::any);
  }

  [[nodiscard]] bool is_past_origin(unsigned slot, std::uint64_t narrow_limit) const {
    const std::uint64_t count = access::count(cpu_.bus(), slot);
    return is_narrow<Core, Bus>(0) ? count >= narrow_origin && count < narrow_limit
                                   : count / wide_origin == 1;
  }

  unit<Core, Bus> cpu_;
  sharing shares_;
  std::uint32_t free_ = 0;
  std::uint32_t shareable_ = 0;
};

}  // namespace pmu::detail
