// The formats of a report, and the one step from a typed plan to a plain sheet.
#pragma once

#include <pmu/base/detail/compiler.hpp>
#include <pmu/report/detail/csv.hpp>
#include <pmu/report/detail/json.hpp>
#include <pmu/report/detail/table.hpp>

namespace pmu {

enum class format {
  table,
  csv,
  json,
  trace,  ///< A profiler's timeline as trace-event JSON, which Perfetto opens.
};

namespace detail {

/// Where a sheet goes, and what writes it there.
struct output {
  mutable writer out;
  void (*print)(writer&, const sheet&);
};

/// The format is chosen at the call, so that a program holds only those that it prints. The
/// writers are templates so that a file which prints nothing only parses them.
template <class Put>
PMU_INLINE output output_to(Put* put, format style) {
  auto* const text = style == format::csv ? &put_csv<writer> : &put_table<writer>;
  auto* const json = style == format::json ? &put_json<writer> : &put_empty_trace<writer>;
  return {writer{put}, style >= format::json ? json : text};
}

/// Only Linux and a plan from text can have an outcome that needs all the sentences.
template <class Plan>
inline constexpr sentence_finder sentences_for = message;
struct ticks_plan;
template <>
inline constexpr sentence_finder sentences_for<ticks_plan> = clock_message;
#if !defined(__linux__) || !__STDC_HOSTED__
template <class Core, unsigned Contexts, class... Items>
inline constexpr sentence_finder sentences_for<plan_t<Core, Contexts, Items...>> =
    bare_metal_message;
#endif

/// Completes a sheet with what the plan says, and prints it. Inlined, its items would stay on the
/// stack while the caller measures.
template <class Plan>
[[gnu::noinline]] void put_sheet(const output& to, const Plan& planned, sheet&& all) {
  report_item items[Plan::Layout::items > 1 ? Plan::Layout::items - 1 : 1];
  report_item* end = items;
  for_each_label(planned, [&](const label& title, auto key) {
    end->title = title;
    (end++)->counts = Plan::Layout::find(planned, key);
  });
  all.items = {items, end};
  all.sentence = sentences_for<Plan>;
  to.print(to.out, all);
}

}  // namespace detail
}  // namespace pmu
