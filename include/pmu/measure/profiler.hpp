// Where a running system's counts go.
#pragma once

#include <cstdint>

#include <pmu/measure/detail/calibrate_visits.hpp>
#include <pmu/measure/detail/free_running.hpp>
#include <pmu/measure/detail/merge_profiles.hpp>
#include <pmu/measure/region.hpp>
#include <pmu/measure/run.hpp>

namespace pmu {
namespace detail {

struct no_visit {
  PMU_INLINE ~no_visit() {}  // NOLINT(modernize-use-equals-default): else a named one is unused.
};

template <class Plan, class Other>
using same_plan_refusal = plan_refusal<fault_if(!is_same<Plan, Other>, plan_fault::other_plan)>;

}  // namespace detail

/// One for each core, or under Linux for each thread. `Spare` paths serve the regions that have
/// more than one caller or task, and merging.
template <class Source, class Plan, std::uint64_t Spare = 16>
class profiler {
  using visits =
      detail::visits<detail::free_running<Source, Plan>, Plan::Layout::count_total, Spare>;

 public:
  /// It touches no register. `source` is a `unit` or a `perf_events`.
  constexpr profiler(const Source& source, const Plan& planned, constant_t<Spare> = {})
      : state_{source}, plan_{planned} {
    using namespace detail;
    static_cast<void>(
        accepted<either<run_refusal<Source, Plan>,
                        plan_refusal<fault_if(Plan::passes > 1, plan_fault::profile_of_passes)>>>);
  }

  profiler(const profiler&) = delete;
  profiler& operator=(const profiler&) = delete;

  /// Takes the counters and calibrates, after which they run freely. It keeps what was counted.
  PMU_INLINE status start() {
    if constexpr (detail::regions_enabled) {
      stop();
      const std::uint64_t mask = state_.counters.mask_interrupts();
      const status cause = take_counters();
      if (cause == status::ok) {
        const auto old_share = state_.own_share;
        detail::calibrate_visits(state_);
        keep_totals(old_share);
        if constexpr (decltype(state_.counters)::has_threads) {
          state_.counters.end_calibration();
        }
      }
      state_.counters.restore_interrupts(mask);
      return cause;
    }
    return status::ok;
  }

  /// Gives the counters back.
  PMU_INLINE void stop() {
    if constexpr (detail::regions_enabled) {
      state_.with_clock_stopped([this] {
        for (auto* one = &state_.root.as_path(); one != nullptr; one = one->following()) {
          if (one->is_task) {
            visits::mark_open(state_.task_of(*one), caveat::unfinished);
          }
        }
        state_.counting = false;
        state_.counters.stop();
      });
    }
  }

  /// The region is open until the result's end, so give that a name.
  template <class Other>
  [[nodiscard]] PMU_INLINE auto enter([[maybe_unused]] region<Other>& where) {
    if constexpr (detail::accepted<detail::same_plan_refusal<Plan, Other>> &&
                  detail::regions_enabled) {
      return detail::open_visit<visits>{state_, detail::private_access::state(where)};
    } else {
      return detail::no_visit{};
    }
  }

  /// For a scheduler's context switch: counts now go to this task and the regions that it has open.
  template <class Other>
  PMU_INLINE void switch_to([[maybe_unused]] task<Other>& next) {
    if constexpr (detail::accepted<detail::same_plan_refusal<Plan, Other>> &&
                  detail::regions_enabled) {
      state_.with_clock_stopped([&] { state_.switch_to(detail::private_access::state(next)); });
    }
  }

  /// Forgets all counts and caveats.
  PMU_INLINE void reset() {
    if constexpr (detail::regions_enabled) {
      state_.with_clock_stopped([this] { state_.forget(); });
    }
  }

  /// Adds another core's or thread's profile, which must not change meanwhile. If there are too few
  /// spare paths, nothing is added.
  template <class OtherSource, std::uint64_t OtherSpare>
  status merge(const profiler<OtherSource, Plan, OtherSpare>& other) {
    const auto& theirs = detail::private_access::state(other).root.as_path();
    status outcome = status::too_few_paths;
    state_.with_clock_stopped([&] {
      if (detail::paths_to_add(&state_.root.as_path(), theirs) <= Spare - state_.spare_used) {
        detail::merge_children(state_, state_.root.as_path(), theirs);
        outcome = status::ok;
      }
    });
    return outcome;
  }

  [[nodiscard]] named_totals<Plan> operator[](const char* name) const {
    return {plan_, state_, name};
  }

  [[nodiscard]] constexpr const Plan& plan() const { return plan_; }

  /// What `start` last returned.
  [[nodiscard]] status outcome() const {
    return has_tried_ ? outcome_ : status::profiler_not_started;
  }

 protected:
  /// For a profile that only adds up others.
  void keep_first_failure(status cause) {
    has_tried_ = true;
    outcome_ = outcome_ == status::ok ? cause : outcome_;
  }

 private:
  friend struct detail::private_access;

  status take_counters() {
    has_tried_ = true;
    state_.with_clock_stopped([this] {
      outcome_ = state_.counters.start(state_.caveats);
      state_.counting = outcome_ == status::ok;
      state_.allows_short_way = state_.counting && state_.counters.is_as_planned();
    });
    return outcome_;
  }

  /// The sums hold the share that an earlier calibration found.
  template <class Numbers>
  void keep_totals(const Numbers& old_share) {
    for (auto* one = state_.root.first_child; one != nullptr; one = one->following()) {
      for (unsigned i = 0; i < visits::counts && !one->is_task; ++i) {
        const std::uint64_t change =
            one->sums.width[i] != 0 ? state_.own_share[i] - old_share[i] : 0;
        one->sums.total[i] += one->sums.calls * change;
        one->sums.least[i] += change;
      }
    }
  }

  visits state_;
  Plan plan_;
  bool has_tried_ = false;
  status outcome_ = status::ok;
};

}  // namespace pmu
