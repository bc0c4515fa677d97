// The things that a profiler charges counts to: regions of code, and tasks.
#pragma once

#include <cstdint>
#include <type_traits>

#include <pmu/call_tree/detail/statistics.hpp>
#include <pmu/profile/detail/sized_tree.hpp>
#include <pmu/source/detail/lease.hpp>

namespace pmu {

/// The visit that took the most ticks or cycles, or the most of the first event without either.
struct worst_visit {
  event_count count;
  std::uint64_t ended_at;  ///< On the scale of the profile's `total()`, and of its timeline.
  const char* task;        ///< Its name, or null outside any task.
};

namespace detail {

template <class Layout>
using time_refusal = plan_refusal<fault_if(
    !is_same<Layout, ticks_layout> &&
        Layout::counts.at[Layout::whole.time()].number() != number_of_event<event::cpu_cycles>,
    plan_fault::no_time)>;

#ifdef PMU_DISABLE_REGIONS
constexpr bool regions_enabled = false;
#else
constexpr bool regions_enabled = true;
#endif

/// What can be asked of a region, of a task, and of a name in a profile.
template <class Plan, class State>
class statistics {
 public:
  /// With a visit that is still open. For a task, how often it was switched to.
  [[nodiscard]] std::uint64_t calls() const { return paths(state_).calls(); }

  /// With the regions within it. A recursion counts once.
  [[nodiscard]] PMU_INLINE results<Plan> total() const {
    return read(statistic::total, regions_enabled);
  }
  /// Without them.
  [[nodiscard]] PMU_INLINE results<Plan> self() const {
    return read(statistic::self, regions_enabled);
  }
  /// Of the totals of single visits, each event by itself.
  [[nodiscard]] PMU_INLINE results<Plan> minimum() const {
    return read(statistic::minimum, regions_enabled);
  }
  [[nodiscard]] PMU_INLINE results<Plan> maximum() const {
    return read(statistic::maximum, regions_enabled);
  }

  /// The longest time from the entry to the exit, with the waiting for other tasks and interrupts.
  [[nodiscard]] event_count elapsed() const {
    require<time_refusal<typename Plan::Layout>>();
    return time_of(statistic::elapsed);
  }

  [[nodiscard]] worst_visit worst() const {
    const path_choice chosen = paths(state_);
    const reading_guard guard{*chosen.path};
    const call_path* const found = chosen.worst();
    return {time_of(statistic::maximum), found != nullptr ? found->worst_at : 0,
            found != nullptr ? found->worst_task : nullptr};
  }

 protected:
  template <class... Arguments>
  constexpr explicit statistics(const Plan& planned, Arguments... arguments)
      : plan_{planned}, state_{arguments...} {}

 private:
  friend struct private_access;

  /// A region's figures end with its profiler.
  static path_choice paths(const call_path& member) {
    const bool is_gone = is_linux_program && has_expired(load_shared(member.lease.owner));
    return {path_choice::member, is_gone ? &call_tree::closed : &member};
  }
  static path_choice paths(const path_choice& chosen) { return chosen; }

  [[nodiscard]] PMU_INLINE results<Plan> read(statistic what, bool enabled) const {
    results<Plan> all;
    results_state<Plan>& into = private_access::state(all);
    into.plan = plan_;
    into.outcome = enabled ? paths(state_).read_all(what, into.tallies, Plan::Layout::count_total)
                           : status::regions_disabled;
    return all;
  }

  [[nodiscard]] event_count time_of(statistic what) const {
    const path_choice chosen = paths(state_);
    const reading_guard guard{*chosen.path};
    const tally found = chosen.read(what, constant_t<Plan::Layout::whole.time()>::value);
    return {{found.gross, found.caveats}};
  }

  [[no_unique_address]] Plan plan_;
  State state_;
};

template <class Plan>
using member_statistics = statistics<std::remove_const_t<Plan>, path_for<typename Plan::Layout>>;

}  // namespace detail

/// A named part of the code. It belongs to the first profiler that enters it. Its name must outlive
/// that profiler's reports.
template <class Plan>
class region : public detail::member_statistics<Plan> {
 public:
  constexpr region(const Plan& planned, const char* name)
      : detail::member_statistics<Plan>{planned, name, detail::call_path::region} {}

  region(const region&) = delete;
  region& operator=(const region&) = delete;
};

/// A thread of an RTOS, for `profiler::switch_to`. Its total is all that was counted while it ran.
template <class Plan>
class task : public detail::member_statistics<Plan> {
 public:
  constexpr task(const Plan& planned, const char* name)
      : detail::member_statistics<Plan>{planned, name, detail::call_path::task} {}

  task(const task&) = delete;
  task& operator=(const task&) = delete;

 protected:
  /// For a pool, which begins as zeros.
  constexpr explicit task(const Plan& planned) : detail::member_statistics<Plan>{planned} {}
};

/// All the regions or tasks of a profile that have one name.
template <class Plan>
class named_totals : public detail::statistics<Plan, detail::path_choice> {
 public:
  named_totals(const Plan& planned, const detail::call_path& top, const char* name)
      : detail::statistics<Plan, detail::path_choice>{planned, detail::path_choice::by_name, &top,
                                                      name != nullptr ? name : ""} {}
};

}  // namespace pmu
