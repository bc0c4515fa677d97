// All that a profile has counted, and the parts of it that no row shows.
#pragma once

#include <cstdint>

#include <pmu/call_tree/detail/statistics.hpp>

namespace pmu::detail {

enum class profile_part : unsigned {
  outside,   ///< Any region, task or interrupt.
  own_cost,  ///< The whole, less the clocks of the root, the tasks and the interrupts.
  total,
};

/// While it lasts, no other thread adds to the profile.
template <class Path = call_path>
class whole_reader {
 public:
  template <class Profiler>
  PMU_INLINE explicit whole_reader(const Profiler& profile)
      : whole_reader{private_access::state(profile).root_path(), profile.outcome()} {}

  [[nodiscard]] status outcome() const { return outcome_; }
  [[nodiscard]] const Path& root() const { return *root_; }
  [[nodiscard]] bool is_known() const { return is_known_; }

  /// Only if it `is_known`. An interrupt or a switch may fall between the parts, and then they are
  /// read again.
  [[gnu::noinline]] void read(profile_part which, unsigned i, tally& into) {
    auto& tree = *root_->tree;
    const std::uint64_t* const whole = tree.row(call_tree::whole);
    for (unsigned tries = 8; tries > 0; --tries) {
      const std::uint64_t all = whole[i];
      const bool is_outside = which == profile_part::outside;
      partial_reading sum;
      unsigned switches = 0;
      for (const Path* one = root_->first_child; one != nullptr; one = one->next) {
        if (one->is_task() != is_outside) {
          read_steadily(read_total, *one, i, sum);
        }
        switches += one->is_task() ? static_cast<unsigned>(one->calls) : 0;
      }
      // The root's regions come off its total, and the tasks and the root come off the whole.
      sum.number = is_outside ? root_->row(Path::moved)[i] - sum.number : sum.number;
      read_steadily(read_total, *root_, i, sum);
      const std::uint64_t number =
          is_outside ? sum.number : all - (which == profile_part::total ? 0 : sum.number);
      into.gross = is_negative(number) ? 0 : number;
      into.caveats = sum.caveats;
      if (is_up_to_date(switches) && all == whole[i]) {
        break;
      }
      into.caveats |= flag(caveat::unfinished);
    }
    if constexpr (!is_cortex_m) {
      into.caveats = settle_doubts(tree.shape->plan, i, into.caveats,
                                   [&](unsigned other) { return whole[other] != 0; });
    }
  }

 private:
  /// A shortage of rows loses no counts, but any other failure may have.
  whole_reader(const Path& top, status cause)
      : root_{&top},
        guard_{top},
        outcome_{cause},
        is_known_{top.tree != nullptr && (cause == status::ok || cause == status::too_few_paths ||
                                          cause == status::too_few_tasks)} {}

  /// On counters, a fast switch moves a task's clock on and leaves the whole behind.
  bool is_up_to_date(unsigned switches) {
    if (is_cortex_m || switches == switches_ || !root_->tree->is_counting) {
      return true;
    }
    switches_ = switches;
    root_->tree->catch_up(*root_->tree);
    return false;
  }

  const Path* root_;
  reading_guard guard_;
  status outcome_;
  bool is_known_;
  unsigned switches_ = 0;
};

/// Of any kind of profiler.
template <class Plan, class Profiler>
results<Plan> read_part(const Profiler& profile, profile_part which) {
  results<Plan> all;
  results_state<Plan>& into = private_access::state(all);
  into.plan = profile.plan();
  whole_reader<> whole{profile};
  into.outcome = whole.outcome();
  if (whole.is_known()) {
    unsigned caveats = 0;
    for (unsigned i = 0; i < Plan::Layout::count_total; ++i) {
      whole.read(which, i, into.tallies[i]);
      caveats |= into.tallies[i].caveats;
    }
    if ((caveats & flag(caveat::not_measured)) == 0) {
      into.outcome =
          (caveats & flag(caveat::disturbed)) != 0 ? status::counter_disturbed : status::ok;
    } else if (into.outcome == status::ok) {
      into.outcome = status::not_measured;
    }
  }
  return all;
}

}  // namespace pmu::detail
