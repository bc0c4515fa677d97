// Reports of a profile.
#pragma once

#include <cstdint>
#include <type_traits>

#include <pmu/profile/profiler.hpp>
#include <pmu/report/detail/folded.hpp>
#include <pmu/report/detail/profile_rows.hpp>
#include <pmu/report/format.hpp>
#include <pmu/report/trace.hpp>

namespace pmu {
namespace detail {

template <class Plan>
inline constexpr bool has_metrics = !is_same<Plan, ticks_plan>;
template <class Core, unsigned Contexts, class... Items>
inline constexpr bool has_metrics<plan_t<Core, Contexts, Items...>> =
    (facts_of_item<Items>.is_metric() || ...);

template <class Plan>
using rows_for = profile_rows<has_metrics<std::remove_const_t<Plan>>>;

}  // namespace detail

/// Each chain of callers, with its calls, total, self, minimum, maximum and share of the whole. The
/// table is a tree for each event and metric. Call it on the profiler's own core, or after `stop`.
template <class Source, class Plan, std::uint64_t Spare, class Timeline, class Put>
PMU_INLINE void report(const profiler<Source, Plan, Spare, Timeline>& profile, Put put,
                       format style = format::table) {
  using namespace detail;
  if constexpr (profile_refusal<Plan>::none) {
    if constexpr (Timeline::records != 0) {
      if (style == format::trace) {
        return put_trace(writer{&put}, profile);
      }
    }
    using rows = rows_for<Plan>;
    constexpr bool has_time = time_refusal<typename Plan::Layout>::none;
    const bool is_brief = style == format::table || style == format::trace;
    whole_reader<> whole{profile};
    put_sheet(output_to(&put, style), profile.plan(),
              {sheet::tree, whole.outcome(),
               is_brief ? columns_of(table_columns) : columns_of(detailed_columns),
               is_brief ? &rows::for_table : &rows::template in_detail<has_time>, &whole});
  }
}

/// One event's self counts as folded stacks, which flamegraph.pl and speedscope open.
template <class Source, class Plan, std::uint64_t Spare, class Timeline, class Event, class Put>
void report_folded(const profiler<Source, Plan, Spare, Timeline>& profile, Event key, Put put) {
  using namespace detail;
  using plan_type = std::remove_const_t<Plan>;
  constexpr setup_fault cause =
      fault_if(facts_of_item<Event>.is_metric(), setup_fault::not_an_event);
  if constexpr (accepted<either<key_refusal<plan_type, Event>, setup_refusal<cause>>>) {
    const report_item item{{}, Plan::Layout::find(profile.plan(), key)};
    whole_reader<> whole{profile};
    const sheet all{
        sheet::tree,        whole.outcome(),         {}, profile_rows<false>::for_stacks, &whole,
        {&item, &item + 1}, sentences_for<plan_type>};
    writer out{&put};
    put_folded(out, all, self_column);
  }
}

}  // namespace pmu
