// Reports of one run, and of repeated runs.
#pragma once

#include <pmu/report/format.hpp>
#include <pmu/results/summary.hpp>

namespace pmu {
namespace detail {

inline constexpr column value_columns[] = {{"value"}};
inline constexpr column summary_columns[] = {{"minimum"}, {"median"}, {"maximum"}};

/// `make_run_rows` would do, but a program that only measures need not hold it.
inline void make_value_rows(const sheet& all, row_sink take) {
  const auto* const tallies = static_cast<const tally*>(all.source);
  for (const report_item& item : all.items) {
    const cell one = cell_of(evaluate(tallies, item.counts), item.title.is_metric);
    const unsigned caveats = private_access::caveats(one.number);
    take({&item.title, &one, caveats, cause_if_invalid(caveats, all.outcome)});
  }
}

/// An item's numbers, and its label, for each of an amount of work. A metric is a ratio already.
struct divided_item {
  label title;
  std::uint64_t divisor;
  bool divides;

  divided_item(const label& whole, const amount* each)
      : title{whole},
        divisor{each != nullptr ? each->count : 1},
        divides{each != nullptr && !whole.is_metric} {
    if (divides) {
      title.is_metric = true;
      title.per = each->unit;
    }
  }

  [[nodiscard]] cell cell_of(const reading& one, unsigned more_caveats = 0) const {
    const std::uint64_t number = private_access::number(one);
    const unsigned caveats = private_access::caveats(one) | more_caveats;
    return detail::cell_of(
        divides ? divide(number, divisor, fixed_decimals, caveats) : reading{number, caveats},
        title.is_metric);
  }
};

struct runs_source {
  run_list runs;
  unsigned reach;  ///< How many quarters the outer columns lie from the median.
  const amount* each;
};

inline void make_run_rows(const sheet& all, row_sink take) {
  const auto& source = *static_cast<const runs_source*>(all.source);
  for (const report_item& item : all.items) {
    const divided_item shown{item.title, source.each};
    cell cells[3];
    unsigned caveats = 0;
    // The cells share their caveats, and the highest is the first to overflow.
    for (auto i = static_cast<unsigned>(all.columns.last - all.columns.first); i-- > 0;) {
      const unsigned quarters = 2 - source.reach + (i * source.reach);
      cells[i] = shown.cell_of(quartile(source.runs, item.counts, quarters), caveats);
      caveats = private_access::caveats(cells[i].number);
    }
    take({&shown.title, cells, caveats, cause_if_invalid(caveats, all.outcome)});
  }
}

template <class Plan>
PMU_INLINE void put_report(const output& to, const summary<Plan>& all, const amount* each,
                           range_of<column> columns = columns_of(summary_columns),
                           unsigned reach = 2) {
  const runs_source source{{all.begin(), all.size()}, reach, each};
  put_sheet(to, private_access::state(*all.begin()).plan,
            {sheet::list, all.outcome(), columns, make_run_rows, &source});
}

}  // namespace detail

/// One line for each event and metric that the plan lists. `put` takes a `char`.
template <class Plan, class Put>
PMU_INLINE void report(const results<Plan>& all, Put put, format style = format::table) {
  using namespace detail;
  const results_state<Plan>& run = private_access::state(all);
  put_sheet(output_to(&put, style), run.plan,
            {sheet::list, run.outcome, columns_of(value_columns), make_value_rows, run.tallies});
}

template <class Plan, class Put>
PMU_INLINE void report(const summary<Plan>& all, Put put, format style = format::table) {
  detail::put_report(detail::output_to(&put, style), all, nullptr);
}

}  // namespace pmu
