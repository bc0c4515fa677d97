// The PMU's registers as a source of counts that runs for as long as a profiler does.
//
// A 32-bit counter is kept near `profiler_origin`, so that a wrap means a visit that was too long
// for it and not merely one that came at a bad time. It is written once in 2^27 events or more.
#pragma once

#include <cstdint>
#include <utility>

#include <pmu/source/detail/register_meter.hpp>

namespace pmu::detail {

template <class Core, class Bus>
class free_running<unit<Core, Bus>> {
 public:
  static constexpr bool has_threads = false;

  constexpr explicit free_running(const unit<Core, Bus>& cpu) : held_{cpu} {}

  template <class Layout>
  PMU_INLINE status start(std::uint64_t* caveats) {
    read_planned_ = [](const free_running& self, std::uint64_t* counts) {
      self.read<Layout>(counts);
    };
    planned_state_ = [](const free_running& self) {
      return self.state_in_range<Layout>(each_count<Layout>{});
    };
    return start(Layout::whole, caveats);
  }

  static unsigned end_calibration() { return 0; }
  void stop() { held_.release(); }

  [[nodiscard]] bool serves_caller() const { return core_number() == core_; }
  [[nodiscard]] std::uint64_t core_identity() const { return core_; }
  [[nodiscard]] PMU_INLINE bool is_as_planned() const { return is_as_planned_; }

  [[nodiscard]] PMU_INLINE std::uint64_t mask_interrupts() const { return held_.mask_interrupts(); }
  PMU_INLINE void restore_interrupts(std::uint64_t old) const { held_.restore_interrupts(old); }

  void read(std::uint64_t* counts) const {
    if (is_as_planned_) {
      return read_planned_(*this, counts);
    }
    for (unsigned i = 0; i < size_; ++i) {
      counts[i] = access::count(cpu().bus(), claims_[i].slot);
    }
  }

  /// It may add carries to `counts`. While anything is wrong no state is accepted, so that each
  /// visit is marked.
  template <class Mark>
  std::uint64_t inspect(std::uint64_t* counts, Mark mark) {
    rewound_ = 0;
    const bool is_calm =
        disturbed_ == 0 && (is_as_planned_ ? planned_state_(*this) : present_state()) == expected_;
    for (unsigned i = 0; i < size_; ++i) {
      if (!is_calm || !keep_in_range(i, counts[i])) {
        mark(i, check(i, counts[i]));
      }
    }
    expected_ = is_calm ? expected_ : present_state();
    return expected_ + (disturbed_ == 0 && is_as_planned_ ? 0 : 1);
  }

  static constexpr std::uint64_t rewound_to = profiler_origin;
  [[nodiscard]] std::uint32_t rewound() const { return rewound_; }

  template <class Layout>
  PMU_INLINE void read(std::uint64_t* counts) const {
    read<Layout>(counts, each_count<Layout>{});
  }

  /// Not 0 if a counter must go back to its origin.
  template <class Layout>
  PMU_INLINE std::uint64_t is_due(const std::uint64_t* counts) const {
    return is_due<Layout>(counts, each_count<Layout>{});
  }

  template <class Layout>
  PMU_INLINE std::uint64_t state(const std::uint64_t* counts) const {
    return state<Layout>(counts, each_count<Layout>{});
  }

 private:
  using access = slots<Core, Bus>;

  static constexpr std::uint32_t narrow_counters =
      (is_narrow<Core, Bus>(0) ? ~(1U << cycle_slot) : 0) |
      (is_narrow<Core, Bus>(cycle_slot) ? 1U << cycle_slot : 0);

  [[nodiscard]] PMU_INLINE const unit<Core, Bus>& cpu() const { return held_.cpu(); }

  /// EL0 cannot tell.
  [[nodiscard]] PMU_INLINE std::uint64_t core_number() const {
    if constexpr (level_of<Bus> > 0) {
      return cpu().read(regs::mpidr_el1).bits();
    }
    return 0;
  }

  status start(const plan_view& plan, std::uint64_t* caveats) {
    tally tallies[Core::counters + 1];
    status cause = held_.take(plan, tallies, sharing::time_base);
    if (cause != status::ok) {
      return cause;
    }
    for (unsigned i = 0; i < plan.size && cause == status::ok; ++i) {
      cause = mismatch(held_, plan.counts[i], tallies[i].counter);
    }
    if (cause != status::ok) {
      held_.release();
      return cause;
    }
    size_ = plan.size;
    counters_ = disturbed_ = 0;
    time_ = 0;
    is_as_planned_ = true;
    for (unsigned i = 0; i < plan.size; ++i) {
      const planned_count& one = plan.counts[i];
      const claim at = claims_[i] = tallies[i].counter;
      caveats[i] = judge_zero(held_, one, at) | lasting_caveats(held_, one, at);
      rewind(i);
      counters_ |= at.counters;
      is_as_planned_ = is_as_planned_ && at.counters == one.counters();
    }
    cpu().synchronize();
    cpu().enable(held_.set_of(held_.taken()));
    cpu().synchronize();
    core_ = core_number();
    expected_ = present_state();
    return status::ok;
  }

  void rewind(unsigned i) {
    const claim at = claims_[i];
    if (at.how >= claim::taken) {
      rewound_ |= 1U << i;
      go_to_origin(cpu(), at.slot, profiler_origin);
    }
    if (at.how == claim::pair) {
      go_to_origin(cpu(), at.slot + 1U, narrow_origin);
    }
  }

  /// False if the count has fallen.
  bool keep_in_range(unsigned i, std::uint64_t count) {
    const claim& at = claims_[i];
    if (at.how == claim::shared) {
      const bool is_later = count >= time_;
      time_ = is_later ? count : time_;
      return is_later;
    }
    if (!is_narrow<Core, Bus>(at.slot)) {
      return count >= wide_origin;
    }
    if (count >= profiler_limit) {
      rewind(i);  // It may have wrapped since it was checked.
    }
    return count >= narrow_origin;
  }

  /// The caveats of what has been counted since the last check.
  unsigned check(unsigned i, std::uint64_t& count) {
    claim& at = claims_[i];
    const std::uint32_t bit = 1U << i;
    const bool was_disturbed = (disturbed_ & bit) != 0;
    // One that is stopped may only be saved for a while.
    const bool runs = (at.counters & ~cpu().enabled().bits()) == 0;
    if (runs && held_.give_up_lost(at.counters) != 0 && !is_narrow<Core, Bus>(at.slot) &&
        at.slot == cycle_slot) {
      at.how = claim::shared;  // It is now somebody's time base.
      time_ = wide_origin;
    }
    const bool has_fallen = at.how == claim::shared && count < std::exchange(time_, count);
    const bool is_intact = runs && held_.is_intact(at);
    disturbed_ = is_intact ? disturbed_ & ~bit : disturbed_ | bit;
    if (!is_intact) {
      return flag(caveat::disturbed);
    }
    const unsigned caveats = (was_disturbed || has_fallen ? flag(caveat::disturbed) : 0) |
                             (is_frozen(cpu()) ? flag(caveat::blocked) : 0) |
                             (held_.add_carries(at, count) ? 0 : flag(caveat::wrapped));
    if (is_narrow<Core, Bus>(at.slot)) {
      rewind(i);
    }
    return caveats;
  }

  template <class Layout>
  using each_count = std::make_index_sequence<Layout::count_total>;

  template <class Layout, std::size_t Index>
  static constexpr bool has_narrow = is_narrow<Core, Bus>(Layout::counts.at[Index].slot);

  template <class Layout, std::size_t Index, unsigned Slot = Layout::counts.at[Index].slot>
  using planned =
      registers_of<Core, Bus, conditional<Slot == cycle_slot, cycle_counter_t, counter_t<Slot>>>;

  template <class Layout, std::size_t... Index>
  PMU_INLINE void read(std::uint64_t* counts, std::index_sequence<Index...>) const {
    ((counts[Index] = planned<Layout, Index>::count::load(usable_bus<Bus>{cpu().bus()})), ...);
  }

  template <class Layout, std::size_t... Index>
  PMU_INLINE std::uint64_t is_due(const std::uint64_t* counts,
                                  std::index_sequence<Index...>) const {
    constexpr std::uint32_t narrow = Layout::whole.counters() & narrow_counters;
    if constexpr (narrow == 0) {
      return 0;
    } else {
      return ((cpu().overflows().bits() & narrow) | ... |
              (has_narrow<Layout, Index> ? counts[Index] / profiler_limit : 0));
    }
  }

  // The state is all that could stop or redirect the counters, folded into one word to compare.

  PMU_INLINE static void fold(std::uint64_t& all, std::uint64_t bits, std::size_t shift) {
    all += bits << shift;
    __asm__("" : "+r"(all));  // Regrouped, the sum takes more instructions.
  }

  /// A 64-bit counter's flag may be set for good, and would hide its enable.
  PMU_INLINE std::uint64_t state_of_controls(std::uint32_t ours) const {
    std::uint32_t running = mask_of_set(cpu().enabled());
    if constexpr (narrow_counters != 0) {
      running &= ~(mask_of_set(cpu().overflows()) & narrow_counters);
    }
    __asm__("" : "+r"(running));
    running &= ours;
    __asm__("" : "+r"(running));  // With 32 bits the mask is an immediate.
    std::uint64_t all = cpu().read(regs::pmcr_el0).bits();
    fold(all, running, 32);
    if constexpr (level_of<Bus> > 0) {
      fold(all, core_number(), 20);
    }
    if constexpr (sees_el2_controls<Core, Bus>) {
      fold(all, cpu().read(regs::mdcr_el2).bits(), 3);
    }
    return all;
  }

  template <class Layout, std::size_t... Index>
  PMU_INLINE std::uint64_t state(const std::uint64_t* counts, std::index_sequence<Index...>) const {
    constexpr std::uint32_t ours = Layout::whole.counters();
    std::uint64_t all = state_of_controls(ours);
    if constexpr ((ours & narrow_counters) != 0) {
      // After a rewind, a count that was reset can still seem to have risen.
      all += (narrow_origin & ... & (has_narrow<Layout, Index> ? counts[Index] : narrow_origin));
    }
    (fold(all, planned<Layout, Index>::type::load(usable_bus<Bus>{cpu().bus()}), 7 + Index), ...);
    return all;
  }

  /// The next two take the counts to be in range, which `keep_in_range` checks for each.
  template <class Layout, std::size_t... Index>
  PMU_INLINE std::uint64_t state_in_range(std::index_sequence<Index...> each) const {
    const std::uint64_t counts[] = {(static_cast<void>(Index), narrow_origin)...};
    return state<Layout>(counts, each);
  }

  std::uint64_t present_state() const {
    std::uint64_t all = state_of_controls(counters_);
    all += (counters_ & narrow_counters) != 0 ? narrow_origin : 0;
    for (unsigned i = 0; i < size_; ++i) {
      fold(all, access::type(cpu().bus(), claims_[i].slot), 7 + i);
    }
    return all;
  }

  claims<Core, Bus> held_;
  claim claims_[Core::counters + 1]{};
  void (*read_planned_)(const free_running&, std::uint64_t*) = nullptr;  ///< With no switch.
  std::uint64_t (*planned_state_)(const free_running&) = nullptr;
  unsigned size_ = 0;
  std::uint32_t counters_ = 0;
  std::uint32_t disturbed_ = 0;  ///< A bit for each count whose last check failed.
  std::uint32_t rewound_ = 0;    ///< A bit for each count that the last `inspect` rewound.
  bool is_as_planned_ = false;
  std::uint64_t core_ = 0;
  std::uint64_t expected_ = 0;
  std::uint64_t time_ = 0;  ///< Of a shared time base, when it was last seen.
};

}  // namespace pmu::detail
