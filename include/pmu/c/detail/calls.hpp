// What C asks of a profiler, apart from visits.
#pragma once

#include <cstdint>
#include <type_traits>

#include <pmu/c/detail/sampling.hpp>
#include <pmu/c/detail/visits.hpp>
#include <pmu/report/profile.hpp>

namespace pmu::detail {

template <class Plan>
struct c_figures : statistics<Plan, path_choice> {
  c_figures(const Plan& planned, const pmu_region* region)
      : statistics<Plan, path_choice>{planned, path_choice::member,
                                      reinterpret_cast<const call_path*>(region)} {}
};

inline pmu_reading reading_for_c(const reading& one) {
  return {magnitude_of(one), static_cast<std::uint16_t>(private_access::caveats(one) & all_caveats),
          one.valid(), one.exact(), is_below_zero(one)};
}

template <class Source, class Plan, std::uint64_t Spare, class Timeline>
constexpr bool keeps_timeline(const profiler<Source, Plan, Spare, Timeline>*) {
  return Timeline::records != 0;
}

template <auto& Profile, std::uint64_t Tasks>
struct c_calls : c_visits<Profile> {
  using visits = c_visits<Profile>;
  using plan_type = typename visits::plan_type;
  using layout = typename plan_type::Layout;
  static constexpr std::uint64_t most_tasks = Tasks;
  static constexpr bool has_timeline = keeps_timeline(&Profile);

  /// Elsewhere a sampler's statuses need their sentences too.
  static const char* sentence(int number) {
    const auto cause = static_cast<status>(number);
    return is_cortex_m ? sentences_for<plan_type>(cause) : message(cause);
  }

  /// C cannot ask a region for its outcome, so this has theirs too.
  static int outcome() {
    status found = Profile.outcome();
    for (const call_path* one = visits::state().root; one != nullptr && found == status::ok;
         one = one->following()) {
      tally totals[layout::count_total];
      found = path_choice{path_choice::one_path, one}.read_all(statistic::total, totals,
                                                               layout::count_total);
    }
    return static_cast<int>(found);
  }

  static pmu_task* begin_task(const char* name) {
    return reinterpret_cast<pmu_task*>(Profile.begin_task(pool, name));
  }

  static void switch_to(pmu_task* next) {
    auto* const row = reinterpret_cast<task<plan_type>*>(next);
    if constexpr (!is_cortex_m) {  // It has no sampler.
      store_shared<const char*>(running_task_name,
                                row != nullptr ? private_access::state(*row).name : nullptr);
    }
    Profile.switch_to(row);
  }

  /// A task without a row has its visits in the root, which must not keep pointers to its stack.
  static void end_task(pmu_task* ended) {
    if (ended != nullptr) {
      Profile.end_task(*reinterpret_cast<task<plan_type>*>(ended));
    } else if (visits::state().root != nullptr) {
      detail::end_task(visits::state(), *visits::state().root);
    }
  }

  static int freeze_when([[maybe_unused]] pmu_region* region, [[maybe_unused]] time_limit limit) {
    if constexpr (has_timeline) {
      visits::state().bind();
      set_limit(visits::state(), visits::path_of(region), limit);
    }
    return static_cast<int>(has_timeline ? status::ok : status::no_timeline);
  }

  static bool is_frozen() {
    if constexpr (has_timeline) {
      return Profile.is_frozen();
    }
    return false;
  }

  static void set_clock_rate([[maybe_unused]] std::uint64_t hertz) {
    if constexpr (has_timeline) {
      Profile.set_clock_rate(hertz);
    }
  }

  static c_figures<plan_type> figures(const pmu_region* region) { return {Profile.plan(), region}; }

  static pmu_reading read(const statistics<plan_type, path_choice>& of, pmu_statistic what,
                          unsigned item) {
    const found_counts* wanted = nullptr;
    unsigned position = 0;
    for_each_label(Profile.plan(), [&](const label&, auto key) {
      wanted = position++ == item ? &layout::find(Profile.plan(), key) : wanted;
    });
    reading found{0, flag(caveat::not_measured)};
    if (wanted != nullptr && exists(what, *wanted)) {
      const path_choice& chosen = private_access::state(of);
      const reading_guard guard{*chosen.path};
      static_cast<void>(chosen.read_item(static_cast<statistic>(what), *wanted, found));
    }
    return reading_for_c(found);
  }

  static pmu_worst_visit worst(const pmu_region* region) {
    const worst_visit found = figures(region).worst();
    return {reading_for_c(found.count), found.ended_at, found.task};
  }

 private:
  /// A ratio of two extremes would mean nothing.
  static bool exists(pmu_statistic what, const found_counts& item) {
    const bool is_event = item.terms == 1 && !item.is_formula;
    const bool is_time =
        is_event && time_refusal<layout>::none && item.at[0] == layout::whole.time();
    return what == PMU_TOTAL || what == PMU_SELF ||
           (what == PMU_MINIMUM || what == PMU_MAXIMUM ? is_event : what == PMU_ELAPSED && is_time);
  }

  static inline task_pool<plan_type, Tasks> pool{plan_type{}, constant<Tasks>};
};

static_assert(statistic{PMU_TOTAL} == statistic::total && statistic{PMU_SELF} == statistic::self &&
              statistic{PMU_MINIMUM} == statistic::minimum &&
              statistic{PMU_MAXIMUM} == statistic::maximum &&
              statistic{PMU_ELAPSED} == statistic::elapsed);

}  // namespace pmu::detail
