// The counters that a measurement or a profiler holds: how it takes them, how it knows that they
// are still its own, and how it gives those back.
#pragma once

#include <cstdint>

#include <pmu/cpu/detail/implemented.hpp>
#include <pmu/cpu/saved_counters.hpp>
#include <pmu/source/detail/search.hpp>

namespace pmu::detail {

template <class Core, class Bus>
class claims {
 public:
  constexpr explicit claims(const unit<Core, Bus>& cpu) : cpu_{cpu} {}

  [[nodiscard]] PMU_INLINE const unit<Core, Bus>& cpu() const { return cpu_; }

  /// The counters that it has taken, and not given up.
  [[nodiscard]] std::uint32_t taken() const { return taken_; }

  /// What the hardware kept of the counter's set-up.
  [[nodiscard]] std::uint64_t type(unsigned slot) const { return types_[index_of(slot)]; }

  /// Another task must not come between a look at a counter and what is done about it.
  [[nodiscard]] PMU_INLINE std::uint64_t mask_interrupts() const {
    if constexpr (can_mask) {
      return cpu_.bus().mask_interrupts();
    }
    return 0;
  }

  PMU_INLINE void restore_interrupts([[maybe_unused]] std::uint64_t old) const {
    if constexpr (can_mask) {
      cpu_.bus().restore_interrupts(old);
    }
  }

  /// Sets up the counters that it finds, and leaves them stopped.
  [[gnu::cold]] status take(const plan_view& pass, tally* tallies, sharing shares) {
    const auto visible = static_cast<std::uint32_t>(ones(row<pmcr::n>::from(bits_of<pmcr>(cpu_))) |
                                                    cycle_counter_bit);
    const std::uint32_t planned = pass.counters();
    if ((planned & ~visible) != 0) {
      return status::too_few_counters;
    }
    if constexpr (is_aarch32<Bus> && Core::has(feature::v3)) {
      for (const planned_count& one : pass) {
        if ((one.type & constant_t<unreachable_filter_bits(profile_of<Core>, true)>::value) != 0) {
          return status::filter_not_expressible;
        }
      }
    }
    // A plan on the counters that EL2 keeps stays off the guest's.
    const auto kept = static_cast<std::uint32_t>(hypervisor_counters(cpu_));
    const bool is_on_kept = kept != 0 && (planned & ~kept) == 0;
    const std::uint32_t allowed = visible & ~pass.left & (is_on_kept ? kept : ~0U);
    taken_ = counter_search<Core, Bus>{cpu_, allowed, shares}.place(pass, tallies);
    found_.held = set_of(taken_);
    found_.enabled = found_.interrupts = found_.overflows = {};

    const std::uint64_t mask = mask_interrupts();
    taken_ &= ~(running() & static_cast<std::uint32_t>(cycle_counter_bit));
    // Turning the PMU on must not start what a reset happened to leave enabled.
    governed_ = ((taken_ & kept) != 0 ? kept : 0) | ((taken_ & ~kept) != 0 ? ~kept : 0);
    waiting_ = mask_of_set(cpu_.enabled()) & ~running() & visible & governed_;
    cpu_.disable(set_of(waiting_));
    cpu_.synchronize();
    found_control_ = control();
    if ((taken_ & cycle_counter_bit) != 0 || (has_long_events && governed_ != 0)) {
      set_control((taken_ & cycle_counter_bit) != 0 ? 0 : found_control_ & cycle_controls);
    }
    own_control_ = control();
    set_global_enables(cpu_, taken_, true);
    restore_interrupts(mask);

    status outcome = status::counter_in_use;
    for (unsigned i = 0; i < pass.size; ++i) {
      if (const claim at = tallies[i].counter; at.how != claim::none) {
        outcome = status::ok;
        set_up(at.slot, pass.counts[i].type_on(at.slot));
        if (at.how == claim::pair) {
          set_up(at.slot + 1U, chain_type);
        }
      }
    }
    return outcome;
  }

  /// Lets go of those of `among` in which somebody else has had a hand, and returns them. They are
  /// never touched again.
  [[gnu::cold]] std::uint32_t give_up_lost(std::uint32_t among, std::uint32_t known_lost = 0) {
    std::uint32_t lost = (known_lost | visible_interrupts(cpu_)) & among & taken_;
    for (std::uint32_t left = among & taken_; left != 0; left &= left - 1) {
      const unsigned slot = lowest_slot(left);
      const std::uint64_t count = access::count(cpu_.bus(), slot);
      const bool was_reset = is_narrow<Core, Bus>(slot)
                                 ? count < narrow_origin && !has_overflowed(slot)
                                 : count < wide_origin;
      if (was_reset || access::type(cpu_.bus(), slot) != type(slot) ||
          (slot == cycle_slot && ((control() ^ own_control_) & cycle_controls) != 0)) {
        lost |= 1U << slot;
      }
    }
    taken_ &= ~lost;
    return lost;
  }

  /// Whether the counter is still counting what it was claimed for, given that it is enabled.
  [[nodiscard]] bool is_intact(claim at) const {
    if ((at.counters & ~globally_enabled(cpu_)) != 0) {
      return false;
    }
    if (at.how != claim::shared) {
      return (at.counters & ~taken_) == 0;
    }
    return (at.counters & visible_interrupts(cpu_)) == 0 &&
           access::type(cpu_.bus(), at.slot) == type(at.slot) &&
           (at.slot != cycle_slot || !divides_cycles(cpu_));
  }

  /// Adds the carries of a pair to a `count` that was just read. False if a wrap has been lost.
  bool add_carries(claim at, std::uint64_t& count) const {
    constexpr std::uint64_t range = access::largest(0) + 1;
    if (!is_narrow<Core, Bus>(at.slot) || !has_overflowed(at.slot)) {
      return true;
    }
    const std::uint64_t low = access::count(cpu_.bus(), at.slot);
    if (low > access::largest(at.slot)) {
      return true;  // The hardware has 64 bits, though the core's description does not.
    }
    if (at.how != claim::pair || is_absent(cpu_, chain_number) || has_overflowed(at.slot + 1U)) {
      return false;
    }
    const std::uint64_t carries = access::count(cpu_.bus(), at.slot + 1U) - narrow_origin;
    const bool carried_since = count > low && count - low > range / 2;
    count += (carries - (carried_since ? 1 : 0)) * range;
    return carries != 0;
  }

  /// Puts back all of what is still its own, and nothing else.
  [[gnu::cold]] void release() {
    for (std::uint32_t left = taken_; left != 0; left &= left - 1) {
      const std::uint32_t bit = left & -left;
      const std::uint64_t mask = mask_interrupts();
      give_up_lost(bit);
      put_back(cpu_, found_, set_of(taken_ & bit));
      restore_interrupts(mask);
    }
    const std::uint64_t mask = mask_interrupts();
    if ((taken_ & cycle_counter_bit) != 0 || (has_long_events && governed_ != 0)) {
      // An overlapping measurement would miss its wraps with LP set.
      const std::uint32_t ours = ((taken_ & cycle_counter_bit) != 0 ? cycle_controls : 0) |
                                 (running() == 0 ? event_controls : 0);
      set_control((found_control_ & ours) | (control() & ~ours));
    }
    // The PMU goes off again unless something runs on it.
    if (waiting_ != 0) {
      set_global_enables(cpu_, (running() & governed_) == 0 ? waiting_ : 0, false);
      cpu_.synchronize();
      cpu_.enable(set_of(waiting_));
    }
    taken_ = waiting_ = governed_ = 0;
    restore_interrupts(mask);
  }

  static counter_set<Core> set_of(std::uint32_t counters) { return {Core{}, counters}; }

 private:
  using access = slots<Core, Bus>;
  using pmcr = remove_cvref<decltype(pmcr_of<Core>)>;

  /// EL0 cannot, and neither can a bus that was written without that in mind.
  static constexpr bool can_mask =
      level_of<Bus> > 0 && requiring<bus_member::mask, mask_call, Bus>::none;
  /// AArch32 reaches only the low half of these, whose wrap sets no flag while LP is set.
  static constexpr bool has_long_events = is_aarch32<Bus> && Core::has(feature::p5);
  static constexpr std::uint32_t event_controls = has_long_events ? row<pmcr::lp>::mask : 0;
  /// The cycle counter runs with both clear, and has 64 bits all the same. `start` sets LC, which
  /// shows that somebody has made it their time base.
  static constexpr std::uint32_t cycle_controls = cycle_controls_of<Core>;

  static constexpr std::uint64_t chain_type =
      chain_number | filter_bits(profile_of<Core>, context::all);

  static constexpr unsigned index_of(unsigned slot) {
    return slot == cycle_slot ? Core::counters : slot;
  }

  [[nodiscard]] std::uint32_t running() const {
    return static_cast<std::uint32_t>(cpu_.enabled().bits() & globally_enabled(cpu_));
  }

  [[nodiscard]] bool has_overflowed(unsigned slot) const {
    return ((cpu_.overflows().bits() >> slot) & 1) != 0;
  }

  [[nodiscard]] std::uint32_t control() const {
    return static_cast<std::uint32_t>(bits_of<pmcr>(cpu_) & (cycle_controls | event_controls));
  }

  void set_control(std::uint32_t bits) const {
    constexpr std::uint64_t ours = cycle_controls | event_controls;
    const std::uint64_t others = bits_of<pmcr>(cpu_) & masks<typename pmcr::Layout>.kept & ~ours;
    cpu_.write(value{pmcr{}, others | bits});
  }

  /// A counter that another task has started since the search is left to that task.
  [[gnu::cold]] void set_up(unsigned slot, std::uint64_t wanted) {
    const std::uint32_t bit = 1U << slot;
    const std::uint64_t mask = mask_interrupts();
    if ((running() & bit) != 0 && (slot == cycle_slot || access::type(cpu_.bus(), slot) != 0)) {
      taken_ &= ~bit;
    }
    if ((taken_ & bit) != 0) {
      take_off(cpu_, found_, set_of(bit));
      access::set_type(cpu_.bus(), slot, wanted);
      wanted = access::type(cpu_.bus(), slot);
      go_to_origin(cpu_, slot, narrow_origin);
    }
    types_[index_of(slot)] = wanted;
    restore_interrupts(mask);
  }

  unit<Core, Bus> cpu_;
  std::uint32_t taken_ = 0;
  std::uint32_t governed_ = 0;  ///< All that are under the global enables that it set.
  std::uint32_t waiting_ = 0;   ///< Enabled, but with their global enable off.
  std::uint32_t found_control_ = 0;
  std::uint32_t own_control_ = 0;
  std::uint64_t types_[Core::counters + 1]{};
  saved_counters<Core> found_{};
};

}  // namespace pmu::detail
