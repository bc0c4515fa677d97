// Where a running system's counts go.
#pragma once

#include <cstdint>
#include <type_traits>

#include <pmu/call_tree/detail/interrupts.hpp>
#include <pmu/call_tree/detail/whole.hpp>
#include <pmu/profile/detail/clock_tree.hpp>
#include <pmu/profile/detail/control.hpp>
#include <pmu/profile/detail/fast_path.hpp>
#include <pmu/profile/detail/merge.hpp>
#include <pmu/profile/region.hpp>
#include <pmu/profile/task_pool.hpp>
#include <pmu/source/detail/running_registers.hpp>

namespace pmu {
namespace detail {

struct no_visit {
  PMU_INLINE ~no_visit() {}  // NOLINT(modernize-use-equals-default): else a named one is unused.
};

/// Its instructions are in the visits around it too.
[[gnu::noinline]] inline void mark_uncalibrated(const visit_frame& visit) {
  call_path* one =
      visit.own != nullptr && visit.own == visit.tree->root ? visit.charged : visit.own;
  for (; one != nullptr && !one->is_uncalibrated; one = one->parent) {
    one->is_uncalibrated = true;
  }
}

/// Open until its end. It has no member that the fast path would have to initialize.
template <class Tree, bool CountsLibrary>
class visit_guard {
 public:
  PMU_INLINE visit_guard(Tree& tree, typename Tree::path& region) {
    Tree::enter(frame_, tree, region);
  }

  PMU_INLINE ~visit_guard() {
    Tree::leave(frame_);
    if (CountsLibrary && !is_optimized()) {
      mark_uncalibrated(frame_);
    }
  }

  visit_guard(const visit_guard&) = delete;
  visit_guard& operator=(const visit_guard&) = delete;

 private:
  mutable typename Tree::frame frame_;
};

template <class Plan, class Other>
using same_plan_refusal =
    plan_refusal<fault_if(!is_same<const Plan, const Other>, plan_fault::other_plan)>;

template <class Plan, class Timeline>
constexpr plan_fault profile_fault() {
  if constexpr (is_from_text<Plan>) {
    return plan_fault::profile_of_text;
  } else if constexpr (Plan::Layout::passes > 1 || is_same<Timeline, no_timeline>) {
    return fault_if(Plan::Layout::passes > 1, plan_fault::profile_of_passes);
  } else if constexpr (4 > Timeline::records || Timeline::records > (1U << 24)) {
    return plan_fault::timeline_size;
  } else {
    return fault_if(!time_refusal<typename Plan::Layout>::none, plan_fault::no_time);
  }
}

template <class Plan, class Timeline = no_timeline>
using profile_refusal = plan_refusal<profile_fault<Plan, Timeline>()>;

/// It stands in for the state of a profiler that was refused.
struct no_tree : call_tree {
  template <class Source>
  constexpr explicit no_tree(const Source&) {}

  static const call_path& root_path() { return closed; }
};

}  // namespace detail

/// One for each core, or under Linux for each thread. `Spare` paths serve the regions that have
/// more than one caller or task, those without static storage, and merging.
template <class Source, class Plan, std::uint64_t Spare = 16, class Timeline = no_timeline>
class profiler {
  // Users name the types by `decltype` of constants.
  using source_type = std::remove_const_t<Source>;
  using plan_type = std::remove_const_t<Plan>;
  using layout = typename Plan::Layout;
  using timeline_type = std::remove_const_t<Timeline>;
  using refusal = detail::either<detail::run_refusal<source_type, plan_type>,
                                 detail::either<detail::free_running_refusal<source_type>,
                                                detail::profile_refusal<plan_type, timeline_type>>>;
  using tree = detail::conditional<
      !refusal::none, detail::no_tree,
      detail::conditional<
          detail::is_clock<source_type>,
          detail::clock_tree<source_type, layout, unsigned{Spare}, timeline_type>,
          detail::counter_tree<source_type, layout, unsigned{Spare}, timeline_type>>>;
  using timeline_refusal = detail::plan_refusal<detail::fault_if(
      detail::is_same<timeline_type, no_timeline>, detail::plan_fault::no_timeline)>;
  static constexpr bool works = refusal::none && detail::regions_enabled;

 public:
  /// It touches no register. The source is a `unit`, a clock or a `perf_events`.
  constexpr profiler(const Source& source, const Plan& planned, constant_t<Spare> = {},
                     Timeline = {})
      : state_{source}, plan_{planned} {
    detail::require<refusal>();
  }

  template <std::uint64_t Records, bool HasCounts>
  constexpr profiler(const Source& source, const Plan& planned, timeline_t<Records, HasCounts> ring,
                     constant_t<Spare> spare = {})
      : profiler{source, planned, spare, ring} {}

  profiler(const profiler&) = delete;
  profiler& operator=(const profiler&) = delete;

  /// Takes the counters and calibrates, after which they run freely. It keeps what was counted.
  PMU_INLINE status start() {
    if constexpr (works) {
      using namespace detail;
      return start(visit_both<tree>, !meter<source_type>::counts_library || is_optimized());
    }
    return status::ok;
  }

  /// Gives the counters back. Later visits are not counted, and mark their regions.
  PMU_INLINE void stop() {
    if constexpr (works) {
      detail::stop_profile(state_);
    }
  }

  /// The region is open until the result's end, so give that a name.
  template <class Other>
  [[nodiscard]] PMU_INLINE auto enter([[maybe_unused]] region<Other>& where) {
    using namespace detail;
    if constexpr (accepted<same_plan_refusal<Plan, Other>> && works) {
      return visit_guard<tree, meter<source_type>::counts_library>{state_,
                                                                   private_access::state(where)};
    } else {
      return no_visit{};
    }
  }

  /// The same for a handler. Its counts have a row of their own, and are not in what it
  /// interrupted.
  template <class Other>
  [[nodiscard]] PMU_INLINE auto enter_interrupt(region<Other>& where) {
    if constexpr (works) {
      if (PMU_UNLIKELY(!detail::private_access::state(where).is_handler)) {
        detail::make_handler(state_, detail::private_access::state(where));
      }
    }
    return enter(where);
  }

  /// For a scheduler's context switch: counts now go to this task and the regions that it has open.
  template <class Other>
  PMU_INLINE void switch_to([[maybe_unused]] task<Other>& next) {
    if constexpr (detail::accepted<detail::same_plan_refusal<Plan, Other>> && works) {
      tree::switch_to(state_, detail::private_access::state(next));
    }
  }

  /// The same for what `begin_task` returned. What a null task counts is in no task's row.
  PMU_INLINE void switch_to([[maybe_unused]] task<plan_type>* next) {
    if constexpr (works) {
      if (next != nullptr) {
        return switch_to(*next);
      }
      state_.bind();
      static_cast<detail::visits<source_type>&>(state_).switch_to(nullptr);
    }
  }

  /// A task from the pool, with a copy of the name. It is null if the pool has run out.
  template <class Other, std::uint64_t Size>
  [[nodiscard]] task<plan_type>* begin_task([[maybe_unused]] task_pool<Other, Size>& pool,
                                            [[maybe_unused]] const char* name) {
    if constexpr (detail::accepted<detail::same_plan_refusal<Plan, Other>> && works) {
      state_.bind();
      return detail::take_task(state_, detail::private_access::state(pool), name);
    }
    return nullptr;
  }

  /// Ends the task's open visits, so call it while its stack is whole. It keeps its row.
  template <class Other>
  void end_task([[maybe_unused]] task<Other>& ended) {
    if constexpr (detail::accepted<detail::same_plan_refusal<Plan, Other>> && works) {
      detail::end_task(state_, detail::private_access::state(ended));
    }
  }

  /// The timeline stops after the first visit that is past the limit, until `reset`.
  template <class Other>
  void freeze_when([[maybe_unused]] region<Other>& where, [[maybe_unused]] time_limit limit) {
    using namespace detail;
    if constexpr (accepted<either<same_plan_refusal<Plan, Other>, timeline_refusal>> && works) {
      state_.bind();
      set_limit(state_, private_access::state(where), limit);
    }
  }

  [[nodiscard]] bool is_frozen() const {
    detail::require<timeline_refusal>();
    return state_.timeline != nullptr && detail::load_shared(state_.timeline->frozen_by) != nullptr;
  }

  /// The ticks or cycles in a second, so that the timeline shows real times.
  void set_clock_rate([[maybe_unused]] std::uint64_t hertz) {
    if constexpr (detail::accepted<timeline_refusal> && refusal::none) {
      state_.ring.hertz = hertz;
    }
  }

  /// Forgets all counts and caveats, and the timeline.
  PMU_INLINE void reset() {
    if constexpr (works) {
      detail::reset_profile(state_);
    }
  }

  /// Adds another core's or thread's profile, which must not change meanwhile. If there are too few
  /// spare paths, nothing is added.
  template <class OtherSource, class OtherPlan, std::uint64_t OtherSpare, class Ring>
  status merge([[maybe_unused]] const profiler<OtherSource, OtherPlan, OtherSpare, Ring>& other) {
    status cause = status::too_few_paths;
    if constexpr (detail::accepted<detail::same_plan_refusal<Plan, OtherPlan>> && refusal::none) {
      state_.bind();
      cause = detail::merge_profile(state_, detail::private_access::state(other));
      if (cause == status::ok) {
        keep_first_failure(other.outcome());
      }
    }
    return cause;
  }

  [[nodiscard]] named_totals<plan_type> operator[](const char* name) const {
    return {plan_, state_.root_path(), name};
  }

  /// All that was counted while it ran, since the last `reset`. Its own cost is included.
  [[nodiscard]] results<plan_type> total() const {
    return detail::read_part<plan_type>(*this, detail::profile_part::total);
  }

  /// What it has left out of the regions, tasks and interrupts, as its own work.
  [[nodiscard]] results<plan_type> own_cost() const {
    return detail::read_part<plan_type>(*this, detail::profile_part::own_cost);
  }

  [[nodiscard]] constexpr const Plan& plan() const { return plan_; }

  /// What `start` last returned, or else the first failure of a profile that was merged, or
  /// else what has spoiled this one.
  [[nodiscard]] status outcome() const {
    return works ? state_.outcome() : status::regions_disabled;
  }

 protected:
  /// A profile that only adds up others is never started, and a part that failed must show.
  void keep_first_failure(status cause) {
    state_.has_tried = true;
    state_.merged = state_.merged == status::ok ? cause : state_.merged;
  }

 private:
  friend struct detail::private_access;

  [[gnu::noinline]] status start(decltype(detail::trial_paths::visit_both) visit_both,
                                 bool is_fit) {
    state_.bind();
    if (!detail::stop_profile(state_)) {
      return status::other_profiler;
    }
    state_.has_tried = true;
    typename tree::path trial[3];
    state_.started = state_.counters.template start<layout>(
        trial[0].storage + (detail::call_path::moved * layout::count_total));
    if (state_.started == status::ok) {
      detail::begin_profile(state_, {trial[0], trial[1], trial[2], visit_both}, is_fit);
    }
    return state_.started;
  }

  tree state_;
  plan_type plan_;
};

template <class Source, class Plan, std::uint64_t Records, bool HasCounts, std::uint64_t Spare = 16>
profiler(const Source&, const Plan&, timeline_t<Records, HasCounts>, constant_t<Spare> = {})
    -> profiler<Source, Plan, Spare, timeline_t<Records, HasCounts>>;

}  // namespace pmu
