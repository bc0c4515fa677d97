// A comparison as text.
#pragma once

#include <cstddef>

#include <pmu/measure/comparison.hpp>
#include <pmu/measure/detail/comparison_table.hpp>
#include <pmu/measure/report.hpp>

namespace pmu {
namespace detail {

using compared_printer = void (*)(writer&, const compared_lines&);

PMU_INLINE compared_printer compared_printer_for(format style) {
  if (style == format::json) {
    return put_compared_json;
  }
  return style == format::csv ? put_compared_csv : put_compared_table;
}

template <class Plan, std::size_t Variants, std::size_t Rounds>
struct report_of<comparison<Plan, Variants, Rounds>> {
  using compared = comparison<Plan, Variants, Rounds>;
  using layout = typename Plan::Layout;

  static void put(const compared& all, writer out, compared_printer print) {
    compared_line rows[layout::items * Variants];
    compared_line* end = rows;
    const Plan& planned = private_access::record(all.runs_[0][0]).plan;
    for_each_label(planned, [&](const label& title, auto key) {
      end = fill(all, title, layout::find(planned, key), end);
    });
    print(out, {rows, end, all.outcome()});
  }

 private:
  static compared_line* fill(const compared& all, const label& title, const found_counts& found,
                             compared_line* rows) {
    for (std::size_t i = 0; i < Variants; ++i) {
      const reading median = ranked(all.runs_of(i), found, (Rounds - 1) / 2);
      const line shown = all.each_.unit == nullptr || title.is_metric
                             ? line_for(title, median)
                             : line_for(divided(title, all.each_.unit),
                                        divided(event_count{median}, all.each_.count));
      *rows++ = {shown, all.names_[i], i == 0,
                 difference_of(all.runs_of(0), all.runs_of(i), found)};
    }
    return rows;
  }
};

}  // namespace detail

/// For each event and metric, one line for each variant.
template <class Plan, std::size_t Variants, std::size_t Rounds, class Put>
PMU_INLINE void report(const comparison<Plan, Variants, Rounds>& all, Put put,
                       format style = format::table) {
  detail::report_of<comparison<Plan, Variants, Rounds>>::put(all, detail::writer{&put},
                                                             detail::compared_printer_for(style));
}

}  // namespace pmu
