// Running a plan: once, around a scope, or repeatedly.
#pragma once

#include <cstddef>
#include <cstdint>

#include <pmu/base/detail/compiler.hpp>
#include <pmu/measure/detail/driver.hpp>
#include <pmu/source/detail/register_meter.hpp>
#include <pmu/results/summary.hpp>
#include <pmu/measure/window.hpp>

namespace pmu {

struct always_run_t {};

/// For `measure`: where no counter can be had, the work still runs once, unmeasured.
inline constexpr always_run_t always_run{};

/// For `repeat` and `compare`: runs that come first and are thrown away.
struct warm_up {
  constexpr explicit warm_up(unsigned given_runs) : runs{given_runs} {}

  unsigned runs;
};

namespace detail {

template <class Source, class Plan>
using run_refusal =
    typename meter_for<Source, Plan, ending::barrier>::template Refusal<typename Plan::Layout>;

template <bool AlwaysRun, class Source, class Plan, class Work>
PMU_INLINE void run_passes(const Source& source, record<Plan>& into, Work& work) {
  using layout = typename Plan::Layout;
  into.outcome = status::ok;
  tally* tallies = into.tallies;
  const unsigned known = layout::passes_of(into.plan);
  const unsigned passes = known > 1 ? pin(known) : known;  // Else each pass gets its own code.
  for (unsigned pass = 0; pass < passes; ++pass) {
    const pass_counts counts = layout::counts_of(into.plan, pass);
    meter_for<Source, Plan, AlwaysRun ? ending::barrier : ending::read_first> counting{source};
    const status cause = counting.set_up(counts, describe::model<layout::cpu.model>{}, tallies);
    into.note(cause);
    if (cause == status::ok) {
      calibrate(counting, tallies, counts.count);
    } else if (!AlwaysRun || pass > 0) {
      return;
    }
    window(counting.edges(), counting.arm(), work);
    if (cause != status::ok) {
      return;
    }
    into.note(counting.collect(tallies));
    tallies += counts.count;
  }
}

}  // namespace detail

// These are static for the same reason as `detail::window`.

/// Sets up, calibrates, and runs `work` once for each pass. What it returns is pinned. `source` is
/// a `unit` or a `perf_events`. If the source has no counters to give, the work does not run.
template <class Source, class Plan, class Work>
[[nodiscard]] static auto measure([[maybe_unused]] const Source& source, const Plan& planned,
                                  [[maybe_unused]] Work&& work) {
  results<Plan> all;
  detail::private_access::record(all).plan = planned;
  if constexpr (detail::accepted<detail::run_refusal<Source, Plan>>) {
    detail::run_passes<false>(source, detail::private_access::record(all), work);
  }
  return all;
}

template <class Source, class Plan, class Work>
[[nodiscard]] static auto measure([[maybe_unused]] const Source& source, const Plan& planned,
                                  [[maybe_unused]] Work&& work, always_run_t) {
  results<Plan> all;
  detail::private_access::record(all).plan = planned;
  if constexpr (detail::accepted<detail::run_refusal<Source, Plan>>) {
    detail::run_passes<true>(source, detail::private_access::record(all), work);
  }
  return all;
}

/// Fills `runs`, each with one `measure`.
template <class Source, class Plan, class Work, std::size_t Count>
static summary<Plan> repeat(const Source& source, const Plan& planned, results<Plan> (&runs)[Count],
                            Work&& work) {
  for (results<Plan>& run : runs) {
    run = measure(source, planned, work);
  }
  return summary<Plan>{runs};
}

/// The runs that warm up are measured too, so that they warm the very code that the others run.
template <class Source, class Plan, class Work, std::size_t Count>
static summary<Plan> repeat(const Source& source, const Plan& planned, results<Plan> (&runs)[Count],
                            warm_up first, Work&& work) {
  for (unsigned run = 0; run < first.runs; ++run) {
    runs[0] = measure(source, planned, work);
  }
  return repeat(source, planned, runs, work);
}

#if __has_cpp_attribute(nodiscard) >= 201907L
#define PMU_DETAIL_NEEDS_A_NAME [[nodiscard]]
#else
#define PMU_DETAIL_NEEDS_A_NAME
#endif

/// Measures its own lifetime into `into`. One without a name would end at once, and gets a warning.
template <class Source, class Plan>
class scope {
 public:
  PMU_DETAIL_NEEDS_A_NAME PMU_INLINE scope(const Source& given_source, const Plan& given_planned,
                                           results<Plan>& given_into)
      : record_{&detail::private_access::record(given_into)},
        counting_{given_source},
        counters_{prepare(given_planned)} {
    using namespace detail;
    static_cast<void>(
        accepted<either<run_refusal<Source, Plan>,
                        plan_refusal<(Plan::Layout::passes > 1) ? plan_fault::several_passes
                                                                : plan_fault::none>>>);
    counting_.edges().open(counters_);
  }

  PMU_INLINE ~scope() {
    counting_.edges().close(counters_);
    if (record_->in_scope) {
      record_->note(counting_.collect(record_->tallies));
    } else {  // Another measurement has used the same results meanwhile.
      record_->mark_all(caveat::disturbed);
      record_->outcome = status::counter_disturbed;
    }
    record_->in_scope = false;
  }

  scope(const scope&) = delete;
  scope& operator=(const scope&) = delete;

 private:
  PMU_INLINE std::uint64_t prepare(const Plan& planned) {
    using layout = typename Plan::Layout;
    *record_ = detail::record<Plan>{planned};
    const detail::pass_counts counts = layout::only_pass(record_->plan);
    record_->outcome =
        counting_.set_up(counts, describe::model<layout::cpu.model>{}, record_->tallies);
    detail::calibrate(counting_, record_->tallies, counts.count);
    record_->mark_all(caveat::not_measured);  // Until the scope ends.
    record_->in_scope = true;
    return counting_.arm();
  }

  detail::record<Plan>* record_;
  // GCC keeps a wholly const object in memory.
  mutable detail::meter_for<Source, Plan, detail::ending::no_barrier> counting_;
  std::uint64_t counters_;
};

#undef PMU_DETAIL_NEEDS_A_NAME

}  // namespace pmu
