// Where a running system's counts go.
#pragma once

#include <cstdint>
#include <type_traits>

#include <pmu/profile/detail/calibration.hpp>
#include <pmu/source/detail/running_registers.hpp>
#include <pmu/profile/detail/merge.hpp>
#include <pmu/profile/region.hpp>
#include <pmu/measure/run.hpp>

namespace pmu {
namespace detail {

struct no_visit {
  PMU_INLINE ~no_visit() {}  // NOLINT(modernize-use-equals-default): else a named one is unused.
};

template <class Plan, class Other>
using same_plan_refusal =
    plan_refusal<fault_if(!is_same<const Plan, const Other>, plan_fault::other_plan)>;

/// A plan from text knows its passes, and so its registers, only at run time.
template <class Plan>
inline constexpr bool is_from_text = std::is_member_function_pointer_v<decltype(&Plan::passes)>;

template <class Plan>
using profile_refusal =
    plan_refusal<is_from_text<Plan>
                     ? plan_fault::profile_of_text
                     : fault_if(Plan::Layout::passes > 1, plan_fault::profile_of_passes)>;

}  // namespace detail

/// One for each core, or under Linux for each thread. `Spare` paths serve the regions that have
/// more than one caller or task, and merging.
template <class Source, class Plan, std::uint64_t Spare = 16>
class profiler {
  // Users name the types by `decltype` of constants.
  using source_type = std::remove_const_t<Source>;
  using plan_type = std::remove_const_t<Plan>;
  using visits = detail::visits<detail::free_running<source_type, plan_type>,
                                Plan::Layout::count_total, unsigned{Spare}>;
  using refusal = detail::either<detail::run_refusal<source_type, plan_type>,
                                 detail::profile_refusal<plan_type>>;
  static constexpr bool works = refusal::none && detail::regions_enabled;

 public:
  /// It touches no register. The source is a `unit` or a `perf_events`.
  constexpr profiler(const Source& given_source, const Plan& given_planned, constant_t<Spare> = {})
      : state_{given_source}, plan_{given_planned} {
    static_cast<void>(detail::accepted<refusal>);
  }

  profiler(const profiler&) = delete;
  profiler& operator=(const profiler&) = delete;

  /// Takes the counters and calibrates, after which they run freely. It keeps what was counted.
  PMU_INLINE status start() {
    if constexpr (works) {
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

  /// Gives the counters back. Later visits are not counted, and mark their regions.
  PMU_INLINE void stop() {
    if constexpr (works) {
      state_.with_clock_stopped([this] {
        for (auto* one = &state_.root.as_path(); one != nullptr; one = one->following()) {
          if (one->is_task) {
            visits::mark_open(state_.task_of(*one), caveat::unfinished);
          }
        }
        // A thread chooses its own visits, but a core's handlers and other tasks run on.
        state_.is_stopped |= state_.counting && !decltype(state_.counters)::has_threads;
        state_.counting = false;
        state_.counters.stop();
      });
    }
  }

  /// The region is open until the result's end, so give that a name.
  template <class Other>
  [[nodiscard]] PMU_INLINE auto enter([[maybe_unused]] region<Other>& where) {
    if constexpr (detail::accepted<detail::same_plan_refusal<Plan, Other>> && works) {
      return detail::open_visit<visits>{state_, detail::private_access::state(where)};
    } else {
      return detail::no_visit{};
    }
  }

  /// For a scheduler's context switch: counts now go to this task and the regions that it has open.
  template <class Other>
  PMU_INLINE void switch_to([[maybe_unused]] task<Other>& next) {
    if constexpr (detail::accepted<detail::same_plan_refusal<Plan, Other>> && works) {
      state_.with_clock_stopped([&] { state_.switch_to(detail::private_access::state(next)); });
    }
  }

  /// Forgets all counts and caveats.
  PMU_INLINE void reset() {
    if constexpr (works) {
      state_.with_clock_stopped([this] { state_.forget(); });
    }
  }

  /// Adds another core's or thread's profile, which must not change meanwhile. If there are too few
  /// spare paths, nothing is added.
  template <class OtherSource, class OtherPlan, std::uint64_t OtherSpare>
  status merge([[maybe_unused]] const profiler<OtherSource, OtherPlan, OtherSpare>& other) {
    status outcome = status::too_few_paths;
    if constexpr (detail::accepted<detail::same_plan_refusal<Plan, OtherPlan>>) {
      const auto& theirs = detail::private_access::state(other).root.as_path();
      state_.with_clock_stopped([&] {
        if (detail::paths_to_add(&state_.root.as_path(), theirs) <= Spare - state_.spare_used) {
          detail::merge_children(state_, state_.root.as_path(), theirs);
          keep_first_failure(other.outcome());
          outcome = status::ok;
        }
      });
    }
    return outcome;
  }

  [[nodiscard]] named_totals<plan_type> operator[](const char* name) const {
    return {plan_, state_, name};
  }

  [[nodiscard]] constexpr const Plan& plan() const { return plan_; }

  /// What `start` last returned, or else the first failure of a profile that was merged since.
  [[nodiscard]] status outcome() const {
    constexpr status at_first = works ? status::profiler_not_started : status::regions_disabled;
    return works && has_tried_ ? outcome_ : at_first;
  }

 protected:
  /// A profile that only adds up others is never started, and a part that failed must show.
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
      state_.is_stopped = false;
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
  plan_type plan_;
  bool has_tried_ = false;
  status outcome_ = status::ok;
};

}  // namespace pmu
