// Running a plan: once, around a scope, or repeatedly.
#pragma once

#include <cstddef>
#include <cstdint>
#include <type_traits>

#include <pmu/measure/engine.hpp>
#include <pmu/plan/plan.hpp>
#include <pmu/results/summary.hpp>
#include <pmu/source/detail/register_meter.hpp>

namespace pmu {

/// For `repeat` and `compare`: runs that come first and are thrown away.
struct warm_up {
  constexpr explicit warm_up(unsigned count) : runs{count} {}

  unsigned runs;
};

namespace detail {

template <class Source, class Plan>
PMU_INLINE static driver<Source> driver_for(const Source& source, const plan_view& view,
                                            results_state<Plan>& into) {
  constexpr empty_window<Source> empty = &window<edges_of<Source>, no_work>;
  if constexpr (is_made_by_engine<Source>) {
    return engine<Source>::make(source, view, into.tallies, empty);
  } else {
    return {source, model_of<typename Plan::Layout::core_type>{}, view, into.tallies, empty};
  }
}

template <class Source, class Plan, class Work>
PMU_INLINE static void run_passes(const Source& source, results_state<Plan>& into, Work& work) {
  const plan_view& view = Plan::Layout::view(into.plan);
  driver<Source> run = driver_for(source, view, into);
  run.note_calibration(is_optimized());
#ifdef __cpp_exceptions
  try {
#endif
    while (run.next_pass()) {
      window(run.edges(), run.word(), work);
    }
#ifdef __cpp_exceptions
  } catch (...) {
    run.abandon();
    throw;
  }
#endif
  into.outcome = run.outcome();
  if constexpr (is_from_text<Plan> || Plan::Layout::passes > 1) {
    engine<Source>::compare_passes(view, into.tallies);
  }
}

}  // namespace detail

// These are static for the same reason as `detail::window`.

/// Sets up, calibrates, and runs `work` once for each pass. What it returns is pinned. `source` is
/// a `unit` or a `perf_events`. If the source has no counters to give, the work runs once anyway.
template <class Source, class Plan, class Work>
[[nodiscard]] static auto measure([[maybe_unused]] const Source& source, const Plan& planned,
                                  [[maybe_unused]] Work&& work) {
  results<Plan> all;
  detail::private_access::state(all).plan = planned;
  if constexpr (detail::accepted<detail::run_refusal<Source, Plan>>) {
    detail::run_passes(source, detail::private_access::state(all), work);
  }
  return all;
}

/// The runs that warm up are measured too, so that they warm the very code that the others run.
template <class Source, class Plan, class Work, std::size_t Count>
static summary<Plan> repeat(const Source& source, const Plan& planned, results<Plan> (&runs)[Count],
                            warm_up first, Work&& work) {
  for (std::size_t run = 0; run < first.runs + Count; ++run) {
    runs[run < first.runs ? 0 : run - first.runs] = measure(source, planned, work);
  }
  return summary<Plan>{runs};
}

/// Fills `runs`, each with one `measure`.
template <class Source, class Plan, class Work, std::size_t Count>
static summary<Plan> repeat(const Source& source, const Plan& planned, results<Plan> (&runs)[Count],
                            Work&& work) {
  return repeat(source, planned, runs, warm_up{0}, work);
}

}  // namespace pmu
