// The PMU's registers as a source of counts, one pass at a time.
#pragma once

#include <cstdint>

#include <pmu/plan/detail/schedule.hpp>
#include <pmu/source/detail/edges.hpp>
#include <pmu/source/detail/evidence.hpp>
#include <pmu/source/source.hpp>

namespace pmu::detail {

template <class Core, class Bus, unsigned Count>
constexpr setup_fault bus_fault(const count_table<Count>& counts) {
  setup_fault cause = setup_fault::none;
  for (const planned_count& one : counts.at) {
    cause = first_of(cause, written_fault<Core, Bus>(one.type));
  }
  return cause;
}

template <class Core, class Bus>
class meter<unit<Core, Bus>> {
 public:
  template <class Layout>
  using Refusal = either<own_core_refusal<Bus>,
                         either<plan_refusal<fault_if(!is_same<typename Layout::core_type, Core>,
                                                      plan_fault::for_another_core)>,
                                setup_refusal<bus_fault<Core, Bus>(Layout::counts)>>>;

  static constexpr bool counts_library = is_same<Bus, sysreg_bus<level_of<Bus>>>;

  template <class Model>
  PMU_INLINE meter(const unit<Core, Bus>& cpu, Model) : held_{cpu} {}

  [[gnu::cold]] status take(const plan_view& pass, tally* tallies) {
    tallies_ = tallies;
    const status cause =
        pass.outcome != status::ok ? pass.outcome : held_.take(pass, tallies, sharing::any);
    pass_.counts = pass.counts;
    pass_.size = cause == status::ok ? pass.size : 0;
    return cause;
  }

  [[gnu::cold]] std::uint64_t arm() {
    for (tally* one = tallies_; one != tallies_ + pass_.size; ++one) {
      const claim at = one->counter;
      const std::uint64_t mask = held_.mask_interrupts();
      give_up_lost(at);
      one->gross = 0;
      if (at.how >= claim::taken && (at.counters & ~held_.taken()) == 0) {
        one->gross -= go_to_origin(held_.cpu(), at.slot, narrow_origin);
        if (at.how == claim::pair) {
          go_to_origin(held_.cpu(), at.slot + 1U, narrow_origin);
        }
      }
      held_.restore_interrupts(mask);
    }
    restarts_ = restarts_of_shared();
    return held_.taken();
  }

  [[nodiscard]] PMU_INLINE register_edges<Core, Bus> edges() const {
    return {held_.cpu().bus(), tallies_};
  }

  [[gnu::cold]] status collect(bool is_work) {
    status outcome = status::ok;
    for (unsigned i = 0; i < pass_.size; ++i) {
      const std::uint64_t mask = held_.mask_interrupts();
      // The window has stopped even a counter that the work had made its own.
      held_.cpu().enable(held_.set_of(give_up_lost(tallies_[i].counter) & tallies_->enabled));
      const status cause = finish(pass_.counts[i], tallies_[i], is_work);
      held_.restore_interrupts(mask);
      outcome = outcome == status::ok && !pass_.counts[i].is_extra ? cause : outcome;
    }
    for (unsigned i = 0; i < pass_.size; ++i) {
      tallies_[i].caveats = settle_doubts(pass_, i, tallies_[i].caveats, [this](unsigned other) {
        return tallies_[other].gross != 0;
      });
    }
    return outcome;
  }

  static bool reads_differently() { return false; }

  void release() { held_.release(); }

 private:
  using access = slots<Core, Bus>;

  /// Between windows its counters are stopped, so one that runs has been taken by somebody else.
  std::uint32_t give_up_lost(const claim& at) {
    return held_.give_up_lost(at.counters, mask_of_set(held_.cpu().enabled()));
  }

  [[nodiscard]] unsigned restarts_of_shared() const {
    unsigned sum = 0;
    for (const tally* one = tallies_; one != tallies_ + pass_.size; ++one) {
      const claim at = one->counter;
      sum += at.how == claim::shared && is_narrow<Core, Bus>(at.slot) ? restarts_of(at.slot) : 0;
    }
    return sum;
  }

  status finish(const planned_count& one, tally& into, bool is_work) {
    const claim at = into.counter;
    status cause = mismatch(held_, one, at);
    into.caveats = cause == status::ok ? complete_count(into) : flag(caveat::not_measured);
    if (into.caveats == flag(caveat::disturbed)) {
      cause = status::counter_disturbed;
    }
    if (cause != status::ok) {
      into.gross = 0;
    } else if (is_frozen(held_.cpu())) {
      into.caveats |= flag(caveat::blocked);
    } else if (is_work && into.caveats == 0 && into.gross == 0) {
      into.caveats = judge_zero(held_, one, at);
    }
    into.caveats |= cause == status::ok ? lasting_caveats(held_, one, at) : 0;
    return cause;
  }

  /// Returns the caveat about a wrap or a rival, if any.
  [[gnu::cold]] unsigned complete_count(tally& into) const {
    const claim at = into.counter;
    if ((at.counters & ~tallies_->enabled) != 0 || !held_.is_intact(at) ||
        (at.how == claim::shared && restarts_of_shared() != restarts_)) {
      return flag(caveat::disturbed);
    }
    std::uint64_t count = access::count(held_.cpu().bus(), at.slot);
    if constexpr (!Core::has(feature::v3)) {
      if (at.slot == cycle_slot && at.how == claim::shared) {
        return complete_time_base(into, count);
      }
    }
    const bool is_whole = held_.add_carries(at, count);
    into.gross += at.how == claim::shared ? 0 : count;
    if (!is_whole) {
      into.gross &= access::largest(0);
      return flag(caveat::wrapped);
    }
    const std::uint64_t limit = at.how == claim::pair ? 2 * wide_origin : wide_jump;
    return into.gross >= limit ? flag(caveat::disturbed) : 0;
  }

  /// Another user's 32-bit cycle counter, whose overflow flag is that user's.
  unsigned complete_time_base(tally& into, std::uint64_t now) const {
    const bool flagged = held_.cpu().overflows().contains(cycle_counter);
    if (!flagged && into.gross >= wide_jump) {
      return flag(caveat::disturbed);
    }
    into.gross &= access::largest(cycle_slot);
    return flagged || now - into.gross >= profiler_origin ? flag(caveat::may_have_wrapped) : 0;
  }

  claims<Core, Bus> held_;
  plan_view pass_;
  tally* tallies_ = nullptr;
  unsigned restarts_ = 0;
};

}  // namespace pmu::detail
