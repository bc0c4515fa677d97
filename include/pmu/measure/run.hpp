// Running a plan: once, around a scope, or repeatedly.
#pragma once

#include <cstddef>
#include <cstdint>

#include <pmu/detail/inline.hpp>
#include <pmu/measure/detail/calibrate.hpp>
#include <pmu/measure/detail/meter.hpp>
#include <pmu/measure/results.hpp>
#include <pmu/measure/window.hpp>

namespace pmu {
namespace detail {

template <class Source, class Plan>
using run_refusal = typename meter<Source>::template Refusal<typename Plan::Layout>;

}  // namespace detail

/// Sets up, calibrates, and runs `work` once for each pass. What it returns is pinned. `source` is
/// a `unit` or a `perf_events`.
template <class Source, class Plan, class Work>
[[nodiscard]] auto measure([[maybe_unused]] const Source& source, const Plan& planned,
                           [[maybe_unused]] Work&& work) {
  using layout = typename Plan::Layout;
  results<Plan> all;
  detail::record<Plan>& record = detail::inside::record(all);
  record.plan = planned;
  record.outcome = status::ok;
  if constexpr (detail::accepted<detail::run_refusal<Source, Plan>>) {
    detail::tally* tallies = record.tallies;
    for (unsigned pass = 0; pass < Plan::passes; ++pass) {
      const detail::cell_span cells = layout::cells_of(pass);
      detail::meter<Source> counting{source};
      const status cause = counting.set_up(cells, layout::cpu.model);
      record.note(cause);
      if (cause != status::ok) {
        break;
      }
      detail::calibrate(counting, tallies, cells.count);
      detail::window(counting.door(), counting.arm(), work);
      record.note(counting.collect(tallies));
      tallies += cells.count;
    }
  }
  return all;
}

/// Fills `runs`, each with one `measure`.
template <class Source, class Plan, class Work, std::size_t Count>
summary<Plan> repeat(const Source& source, const Plan& planned, results<Plan> (&runs)[Count],
                     Work&& work) {
  for (results<Plan>& run : runs) {
    run = measure(source, planned, work);
  }
  return summary<Plan>{runs};
}

/// Measures its own lifetime into `into`.
template <class Source, class Plan>
class scope {
 public:
  PMU_INLINE scope(const Source& given_source, const Plan& given_planned, results<Plan>& given_into)
      : record_{&detail::inside::record(given_into)},
        counting_{given_source},
        counters_{prepare(given_planned)} {
    using namespace detail;
    static_cast<void>(
        accepted<either<
            run_refusal<Source, Plan>,
            plan_refusal<(Plan::passes > 1) ? plan_fault::several_passes : plan_fault::none>>>);
    counting_.door().open(counters_);
  }

  PMU_INLINE ~scope() {
    counting_.door().close(counters_);
    record_->note(counting_.collect(record_->tallies));
  }

  scope(const scope&) = delete;
  scope& operator=(const scope&) = delete;

 private:
  PMU_INLINE std::uint64_t prepare(const Plan& planned) {
    *record_ = detail::record<Plan>{planned};
    record_->outcome = counting_.set_up(Plan::Layout::cells_of(0), Plan::Layout::cpu.model);
    detail::calibrate(counting_, record_->tallies, Plan::Layout::cell_count);
    for (detail::tally& one : record_->tallies) {
      one.caveats = detail::flag(caveat::not_measured);  // Until the scope ends.
    }
    return counting_.arm();
  }

  detail::record<Plan>* record_;
  mutable detail::meter<Source> counting_;  // GCC keeps a wholly const object in memory.
  std::uint64_t counters_;
};

}  // namespace pmu
