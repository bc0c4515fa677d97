// Results as text, one character at a time.
#pragma once

#include <boost/hana/basic_tuple.hpp>
#include <cstddef>
#include <cstdint>
#include <utility>

#include <pmu/base/detail/compiler.hpp>
#include <pmu/cpu/detail/names.hpp>
#include <pmu/measure/detail/json.hpp>
#include <pmu/measure/detail/table.hpp>
#include <pmu/measure/summary.hpp>

namespace pmu {

enum class format { table, csv, json };

namespace detail {

template <class Item>
constexpr const char* metric_name(Item) {
  return nullptr;
}
template <class Above, class Below, unsigned Decimals>
constexpr const char* metric_name(ratio_item<Above, Below, Decimals> metric) {
  return metric.name;
}
template <class Expression>
constexpr const char* metric_name(formula_item<Expression> metric) {
  return metric.name;
}
template <class Item>
constexpr const char* metric_name(wide_item<Item> outer) {
  return metric_name(outer.item);
}
template <class Item, unsigned Contexts>
constexpr const char* metric_name(filtered_item<Item, Contexts> outer) {
  return metric_name(outer.item);
}

template <class Layout, class Item>
label label_for([[maybe_unused]] Item item) {
  constexpr const item_facts& wanted = facts_of_item<Item>;
  constexpr unsigned contexts =
      wanted.contexts == plans_filter ? 0 : wanted.contexts & contexts_of(Layout::cpu);
  if constexpr (wanted.is_metric()) {
    return {metric_name(item), 0, contexts, true};
  } else {
    constexpr event_choice what = wanted.events[0];
    // At compile time, so that a program holds only the names that it prints.
    constexpr describe::event_facts known =
        facts_of_event(what.number, describe::model<Layout::cpu.model>::facts);
    return {known.name,
            known.origin == no_origin || what.qualifiers != 0 ? what.number | what.qualifiers : 0,
            contexts, false};
  }
}

inline line line_for(const label& title, const reading& one) {
  return {title, {private_access::number(one)}, private_access::caveats(one)};
}

template <class Reading>
line line_for(const label& title, const spread<Reading>& all) {
  return {title,
          {private_access::number(all.minimum), private_access::number(all.median),
           private_access::number(all.maximum)},
          private_access::caveats(all.median)};
}

/// `hana::for_each` would slow every file that includes this.
template <class Items, class Visit, std::size_t... Index>
void for_each_item(const Items& items, Visit visit, std::index_sequence<Index...>) {
  (visit(boost::hana::at_c<Index>(items)), ...);
}

/// Calls `visit(label, key)` for each event and metric. Other kinds of plan overload this.
template <class Core, unsigned Contexts, class... Items, class Visit>
void for_each_label(const plan_t<Core, Contexts, Items...>& planned, Visit visit) {
  const auto labelled = [&](auto item) {
    if constexpr (facts_of_item<decltype(item)>.terms > 0) {
      visit(label_for<layout_of<Core, Contexts, Items...>>(item), item);
    }
  };
  for_each_item(planned.items, labelled, std::index_sequence_for<Items...>{});
}

/// One line for each event and metric, from anything whose `all[item]` suits a `line_for`. `rows`
/// has room for `Plan::Layout::items`. Returns the end of what it filled.
template <class Plan, class Results>
line* fill_lines(const Plan& planned, const Results& all, line* rows) {
  for_each_label(planned,
                 [&](const label& title, auto key) { *rows++ = line_for(title, all[key]); });
  return rows;
}

using printer = void (*)(writer&, const lines&);

/// Chosen at the call, so that a program holds only the formats that it prints.
PMU_INLINE printer printer_for(format style) {
  if (style == format::json) {
    return put_json;
  }
  return style == format::csv ? put_csv : put_table;
}

template <class Plan, class Results, unsigned Columns>
void put_report(const Plan& planned, const Results& all, const char* const (&headings)[Columns],
                writer out, printer print) {
  line rows[Plan::Layout::items];
  print(out, {rows, fill_lines(planned, all, rows), headings, Columns, all.outcome()});
}

/// Where a kind of results keeps its plan, and what its columns are called.
template <class Results>
struct report_of;

template <class Plan>
struct report_of<results<Plan>> {
  static constexpr const char* headings[] = {"value"};

  static const Plan& plan(const results<Plan>& all) { return private_access::record(all).plan; }
};

template <class Plan>
struct report_of<summary<Plan>> {
  static constexpr const char* headings[] = {"minimum", "median", "maximum"};

  static const Plan& plan(const summary<Plan>& all) {
    return private_access::record(*all.begin()).plan;
  }
};

template <class Results>
PMU_INLINE void put_report(const Results& all, writer out, format style) {
  put_report(report_of<Results>::plan(all), all, report_of<Results>::headings, out,
             printer_for(style));
}

}  // namespace detail

/// One line for each event and metric that the plan lists. `put` takes a `char`.
template <class Plan, class Put>
PMU_INLINE void report(const results<Plan>& all, Put put, format style = format::table) {
  detail::put_report(all, detail::writer{&put}, style);
}

template <class Plan, class Put>
PMU_INLINE void report(const summary<Plan>& all, Put put, format style = format::table) {
  detail::put_report(all, detail::writer{&put}, style);
}

}  // namespace pmu
