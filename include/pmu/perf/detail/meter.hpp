// How one pass is counted through perf, and how far its numbers can be trusted.
#pragma once

#include <algorithm>
#include <cstdint>

#include <pmu/perf/detail/evidence.hpp>
#include <pmu/perf/detail/group.hpp>
#include <pmu/perf/source.hpp>

namespace pmu::detail {

/// The group runs throughout, and a window is the difference of two readings.
template <>
class meter<perf_events> {
 public:
  template <class Layout>
  using Refusal = plan_refusal<perf_fault<Layout>()>;

  static constexpr bool counts_library = true;

  struct readings {
    meter* owner;

    PMU_INLINE void open(std::uint64_t) const { owner->read_before(); }
    PMU_INLINE void close(std::uint64_t) const { owner->read_after(); }
  };

  template <class Model>
  meter(const perf_events& source, Model)
      : pmu_{source.for_this_core()},
        evidence_{Model::facts},
        lacked_descriptor_{source.lacked_descriptor_} {}

  status take(const plan_view& counts, tally* tallies) {
    tallies_ = tallies;
    calibrated_ = {};
    if (counts.outcome != status::ok) {
      return counts.outcome;
    }
    if (lacked_descriptor_) {
      return status::no_file_descriptor;
    }
    if (!pmu_.type) {
      return status::no_pmu;
    }
    if (!evidence_.check_core(pmu_, counts)) {
      return status::other_core;
    }
    evidence_.try_filters(pmu_, counts, group_);
    confined_ = pmu_.confines_caller();
    counts_ = counts;
    status cause = group_.open(pmu_, counts_, confined_);
    if (cause == status::too_few_counters && counts.as_listed().size < counts.size) {
      counts_ = counts.as_listed();
      cause = group_.open(pmu_, counts_, confined_);
    }
    counts_ = cause == status::ok ? counts_ : plan_view{};
    return cause;
  }

  std::uint64_t arm() {
    armed_ = counts_.size > 0 && group_.ask_kernel(started_);
    return 0;
  }

  PMU_INLINE readings edges() { return {this}; }

  status collect(bool) const {
    perf_totals ended;
    const status cause = judge_window(ended);
    const std::uint64_t enabled = ended.enabled - started_.enabled;
    const std::uint64_t running = ended.running - started_.running;
    for (unsigned i = 0; i < counts_.size; ++i) {
      tally& one = tallies_[i];
      if (cause != status::ok) {
        one.gross = 0;
        one.caveats =
            flag(cause == status::counter_disturbed ? caveat::disturbed : caveat::not_measured);
        continue;
      }
      one.gross = after_.counts[i] - before_.counts[i];
      one.caveats = caveats_of(counts_.counts[i], ended.counts[i] > 0) |
                    (is_calibrated() ? 0 : flag(caveat::uncalibrated));
      if (running < enabled) {
        const double scale = static_cast<double>(enabled) / static_cast<double>(running);
        one.gross = static_cast<std::uint64_t>(static_cast<double>(one.gross) * scale);
        one.caveats |= flag(caveat::multiplexed);
      }
    }
    return cause;
  }

  /// An overhead holds only for windows that are read with the same steps, so it starts afresh
  /// when they change.
  bool reads_differently() {
    if ((tallies_->caveats & partial_count) != 0 || is_calibrated()) {
      return false;
    }
    calibrated_ = latest_;
    return true;
  }

  void release() {
    counts_ = {};
    group_.close();
  }

 private:
  friend class free_running<perf_events>;

  struct window_steps {
    read_steps before;
    read_steps after;
  };

  // A program has one copy of each, so every window runs the same instructions.
  [[gnu::noinline]] void read_before() { latest_.before = group_.read(before_); }
  [[gnu::noinline]] void read_after() { latest_.after = group_.read(after_); }

  [[nodiscard]] bool is_calibrated() const {
    return latest_.before.same_as(calibrated_.before) && latest_.after.same_as(calibrated_.after);
  }

  status judge_window(perf_totals& ended) const {
    if (!group_.counts_caller()) {
      return status::other_thread;
    }
    if (!group_.ask_kernel(ended) || !armed_ || !latest_.before.succeeded ||
        !latest_.after.succeeded) {
      return status::counter_disturbed;
    }
    for (unsigned i = 0; i < counts_.size; ++i) {
      if (after_.counts[i] < before_.counts[i]) {
        return status::counter_disturbed;
      }
    }
    const std::uint64_t enabled = ended.enabled - started_.enabled;
    const std::uint64_t running = ended.running - started_.running;
    if (ended.running > 0 && running >= enabled) {
      return status::ok;
    }
    // One kind of core says nothing of another, so such a count cannot be scaled up.
    if (!confined_ || !pmu_.confines_caller()) {
      return status::other_kind_of_core;
    }
    return running > 0 ? status::ok : status::never_scheduled;
  }

  [[nodiscard]] unsigned caveats_of(const planned_count& one, bool has_counted) const {
    return evidence_.caveats_of(pmu_, one, has_counted);
  }

  kernel_pmu pmu_;  // A copy, since a scope may be given a temporary.
  plan_view counts_;
  tally* tallies_ = nullptr;
  perf_evidence evidence_;
  bool lacked_descriptor_;
  bool confined_ = false;
  bool armed_ = false;
  perf_group group_;
  perf_totals started_;
  perf_totals before_;
  perf_totals after_;
  window_steps latest_;
  window_steps calibrated_;  ///< No reading has the steps that it starts with.
};

}  // namespace pmu::detail
