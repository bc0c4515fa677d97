// The things that a profiler charges counts to: regions of code, and tasks.
#pragma once

#include <cstdint>
#include <type_traits>

#include <pmu/profile/detail/call_tree.hpp>

namespace pmu {
namespace detail {

#ifdef PMU_DISABLE_REGIONS
constexpr bool regions_enabled = false;
#else
constexpr bool regions_enabled = true;
#endif

constexpr bool same_name(const char* a, const char* b) {
  while (a != nullptr && b != nullptr && *a == *b && *a != '\0') {
    ++a, ++b;
  }
  return a == b || (a != nullptr && b != nullptr && *a == *b);
}

constexpr status cause_of(unsigned caveats) {
  if ((caveats & flag(caveat::out_of_order)) != 0) {
    return status::left_out_of_order;
  }
  if ((caveats & flag(caveat::disturbed)) != 0) {
    return status::counter_disturbed;
  }
  return (caveats & flag(caveat::not_measured)) != 0 ? status::not_measured : status::ok;
}

/// The paths that one region or name has, or else a single path.
template <unsigned N>
struct path_choice {
  const call_tree<N>* tree;
  const call_path<N>* only;
  const region_state<N>* region;
  const char* name;

  template <class Visit>
  void for_each(Visit visit) const {
    const call_path<N>* one = tree == nullptr || only != nullptr ? only : tree->root.first_child;
    for (; tree != nullptr && one != nullptr; one = only != nullptr ? nullptr : one->following()) {
      if (only != nullptr ||
          (region != nullptr ? one->region == region : same_name(one->name, name))) {
        visit(*one);
      }
    }
  }

  [[nodiscard]] std::uint64_t calls() const {
    std::uint64_t all = 0;
    for_each([&](const call_path<N>& one) { all += tree->calls(one); });
    return all;
  }

  /// Returns the outcome. A name that no path has is not measured, since it may be misspelt.
  status read(statistic what, tally* into) const {
    const bool adds = what == statistic::total || what == statistic::self;
    status outcome = status::ok;
    const auto keep_first = [&](status cause) {
      outcome = outcome == status::ok ? cause : outcome;
    };
    const status misuse = region != nullptr ? status{region->misuse} : status::ok;
    for (unsigned i = 0; i < N; ++i) {
      bool any = adds && name == nullptr;
      into[i] = {0, 0, 0};
      for_each([&](const call_path<N>& path) {
        keep_first(path.region != nullptr ? status{path.region->misuse} : status::ok);
        if (!adds && path.sums.width[i] == 0) {
          return;
        }
        const tally one = tree->read(path, what, i);
        const bool beyond = is_negative(one.gross - into[i].gross) == (what == statistic::minimum);
        into[i].gross =
            adds ? into[i].gross + one.gross : (!any || beyond ? one.gross : into[i].gross);
        into[i].caveats |= one.caveats;
        any = true;
      });
      into[i].gross = is_negative(into[i].gross) ? 0 : into[i].gross;
      into[i].caveats |= any && misuse == status::ok ? 0 : flag(caveat::not_measured);
      keep_first(misuse);
      keep_first(cause_of(into[i].caveats));
    }
    return outcome;
  }
};

/// What can be asked of a region, of a task, and of a name in a profile.
template <class Self, class Plan>
class statistics {
 public:
  /// With a visit that is still open. For a task, how often it was switched to.
  [[nodiscard]] std::uint64_t calls() const { return paths().calls(); }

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

 protected:
  constexpr explicit statistics(const Plan& given_planned) : plan_{given_planned} {}

 private:
  [[nodiscard]] auto paths() const { return static_cast<const Self&>(*this).paths(); }

  [[nodiscard]] results<Plan> read(statistic what, bool enabled) const {
    results<Plan> all;
    record<Plan>& into = private_access::record(all);
    into.plan = plan_;
    into.outcome = enabled ? paths().read(what, into.tallies) : status::regions_disabled;
    return all;
  }

  Plan plan_;
};

}  // namespace detail

/// A named part of the code. It belongs to the first profiler that enters it, and must outlive that
/// profiler's reports, as must its name.
template <class Plan>
class region : public detail::statistics<region<Plan>, std::remove_const_t<Plan>> {
 public:
  constexpr region(const Plan& given_planned, const char* given_name)
      : region::statistics{given_planned}, state_{given_name} {}

  region(const region&) = delete;
  region& operator=(const region&) = delete;

 private:
  friend class region::statistics;
  friend struct detail::private_access;

  [[nodiscard]] detail::path_choice<Plan::Layout::count_total> paths() const {
    return {state_.first.tree, nullptr, &state_, nullptr};
  }

  detail::region_state<Plan::Layout::count_total> state_;
};

/// A thread of an RTOS, for `profiler::switch_to`. Its total is all that was counted while it ran.
template <class Plan>
class task : public detail::statistics<task<Plan>, std::remove_const_t<Plan>> {
 public:
  constexpr task(const Plan& given_planned, const char* given_name)
      : task::statistics{given_planned}, state_{given_name} {}

  task(const task&) = delete;
  task& operator=(const task&) = delete;

 private:
  friend class task::statistics;
  friend struct detail::private_access;

  [[nodiscard]] detail::path_choice<Plan::Layout::count_total> paths() const {
    return {state_.tree, &state_, nullptr, nullptr};
  }

  detail::task_state<Plan::Layout::count_total> state_;
};

/// All the regions or tasks of a profile that have one name.
template <class Plan>
class named_totals : public detail::statistics<named_totals<Plan>, Plan> {
 public:
  named_totals(const Plan& given_planned,
               const detail::call_tree<Plan::Layout::count_total>& given_tree,
               const char* given_name)
      : named_totals::statistics{given_planned},
        paths_{&given_tree, nullptr, nullptr, given_name} {}

 private:
  friend class named_totals::statistics;

  [[nodiscard]] auto paths() const { return paths_; }

  detail::path_choice<Plan::Layout::count_total> paths_;
};

}  // namespace pmu
