// A profile as text, one character at a time.
#pragma once

#include <cstdint>
#include <type_traits>

#include <pmu/measure/detail/profile_text.hpp>
#include <pmu/measure/profiler.hpp>
#include <pmu/measure/report.hpp>

namespace pmu {
namespace detail {

template <class Source, class Plan, std::uint64_t Spare, class Print>
void put_profile(const profiler<Source, Plan, Spare>& profile, writer out, Print print) {
  using layout = typename Plan::Layout;
  profile_item items[layout::items];
  profile_item* end = items;
  const auto add = [&](auto item) {
    if constexpr (facts_of_item<decltype(item)>.terms > 0) {
      *end++ = {label_for<layout>(item), &layout::template found<decltype(item)>};
    }
  };
  for_each_item(profile.plan().items, add, std::make_index_sequence<layout::items - 1>{});
  print(out,
        {path_view{private_access::state(profile).root.as_path()}, items, end, profile.outcome()});
}

}  // namespace detail

/// Each chain of callers, with its calls, total, self, minimum and maximum. The table is a tree for
/// each event and metric. Call it on the profiler's own core, or after `stop`.
template <class Source, class Plan, std::uint64_t Spare, class Put>
PMU_INLINE void report(const profiler<Source, Plan, Spare>& profile, Put put,
                       format style = format::table) {
  if constexpr (detail::profile_refusal<Plan>::none) {
    auto* const text = style == format::csv ? detail::put_profile_csv : detail::put_profile_tree;
    detail::put_profile(profile, detail::writer{&put},
                        style == format::json ? detail::put_profile_json : text);
  }
}

/// One event's self counts as folded stacks, which flamegraph.pl and speedscope open.
template <class Source, class Plan, std::uint64_t Spare, class Event, class Put>
void report_folded(const profiler<Source, Plan, Spare>& profile, Event, Put put) {
  using namespace detail;
  constexpr setup_fault cause =
      fault_if(facts_of_item<Event>.is_metric(), setup_fault::not_an_event);
  if constexpr (accepted<
                    either<key_refusal<std::remove_const_t<Plan>, Event>, setup_refusal<cause>>>) {
    writer out{&put};
    put_folded(out, path_view{private_access::state(profile).root.as_path()},
               Plan::Layout::template found<Event>);
  }
}

}  // namespace pmu
