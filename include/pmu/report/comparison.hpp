// Reports of comparisons, of quartiles, and of counts for each item.
#pragma once

#include <cstddef>
#include <utility>

#include <pmu/report/results.hpp>
#include <pmu/results/comparison.hpp>
#include <pmu/results/per.hpp>
#include <pmu/results/quartiles.hpp>

namespace pmu {
namespace detail {

inline constexpr column quartile_columns[] = {{"q1"}, {"median"}, {"q3"}};
inline constexpr column comparison_columns[] = {
    {"variant", column::name}, {"median"}, {"ratio"}, {"verdict", column::word}};

constexpr const char* words_for(verdict one) {
  switch (one) {
    case verdict::within_noise: return "within noise";
    case verdict::lower: return "lower";
    case verdict::higher: return "higher";
    case verdict::none: break;
  }
  return "none";
}

struct comparison_source {
  range_of<variant_runs> variants;
  const amount* each;
};

inline void make_comparison_rows(const sheet& all, row_sink take) {
  const auto& source = *static_cast<const comparison_source*>(all.source);
  const variant_runs& baseline = *source.variants.first;
  for (const report_item& item : all.items) {
    const divided_item shown{item.title, source.each};
    const reading base_median = quartile(baseline.runs, item.counts, 2);
    for (const variant_runs& one : source.variants) {
      const bool is_baseline = &one == &baseline;
      const reading median = is_baseline ? base_median : quartile(one.runs, item.counts, 2);
      const difference change = difference_of(baseline, base_median, one, median, item.counts);
      const cell cells[] = {{one.name != nullptr ? one.name : ""},
                            shown.cell_of(median),
                            cell_of(change.ratio, true),
                            {is_baseline ? "baseline" : words_for(change.verdict)}};
      take({&shown.title, cells,
            private_access::caveats(cells[1].number) | private_access::caveats(change.ratio),
            change.outcome, is_baseline});
    }
  }
}

template <class Comparison, std::size_t... Variant>
void put_comparison(const output& to, const Comparison& all, std::index_sequence<Variant...>) {
  const auto& state = private_access::state(all);
  const variant_runs variants[] = {state.variant(Variant)...};
  const comparison_source source{{variants, variants + sizeof...(Variant)},
                                 state.is_divided ? &state.each : nullptr};
  put_sheet(to, state.plan(),
            {sheet::comparison, all.outcome(), columns_of(comparison_columns), make_comparison_rows,
             &source});
}

template <class Plan>
PMU_INLINE void put_report(const output& to, const results<Plan>& all, const amount* each) {
  const runs_source source{{&all, 1}, 0, each};
  put_sheet(to, private_access::state(all).plan,
            {sheet::list, all.outcome(), columns_of(value_columns), make_run_rows, &source});
}

template <class Plan>
PMU_INLINE void put_report(const output& to, const quartiles<Plan>& all, const amount* each) {
  put_report(to, private_access::state(all), each, columns_of(quartile_columns), 1);
}

}  // namespace detail

/// For each event and metric, one line for each variant.
template <class Plan, std::size_t Variants, std::size_t Rounds, class Put>
PMU_INLINE void report(const comparison<Plan, Variants, Rounds>& all, Put put,
                       format style = format::table) {
  detail::put_comparison(detail::output_to(&put, style), all, std::make_index_sequence<Variants>{});
}

template <class Plan, class Put>
PMU_INLINE void report(const quartiles<Plan>& all, Put put, format style = format::table) {
  detail::put_report(detail::output_to(&put, style), all, nullptr);
}

template <class Results, class Put>
PMU_INLINE void report(const per_item<Results>& all, Put put, format style = format::table) {
  const auto& state = detail::private_access::state(all);
  detail::put_report(detail::output_to(&put, style), state.whole, &state.each);
}

}  // namespace pmu
