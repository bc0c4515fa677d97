// Reports of a profile.
#pragma once

#include <cstdint>
#include <type_traits>

#include <pmu/profile/profiler.hpp>
#include <pmu/report/detail/folded.hpp>
#include <pmu/report/format.hpp>
#include <pmu/report/trace.hpp>

namespace pmu {
namespace detail {

inline constexpr column profile_columns[] = {
    {"calls", column::path_number}, {"total"}, {"self"}, {"minimum"}, {"maximum"}};
inline constexpr statistic statistic_columns[] = {statistic::total, statistic::self,
                                                  statistic::minimum, statistic::maximum};
inline constexpr unsigned self_column = 2;

/// A place in a walk over the tree, callers first. It does not recurse, to spare the stack.
struct tree_walk : path_frame {
  const call_path* path;

  explicit tree_walk(const call_path* first) : path_frame{"", false, 0, find_caller}, path{first} {}

  void advance() {
    const call_path* const next = path->following();
    // It lies below this path or below one of its callers.
    for (++depth; next != nullptr && next->parent != path; --depth) {
      path = path->parent;
    }
    path = next;
  }

  static void describe(const call_path* one, path_frame& into) {
    into.name = one->name != nullptr ? one->name : "";
    into.has_other_callers = one->has_other_callers;
  }

  static path_frame find_caller(const path_frame& below, unsigned wanted) {
    const call_path* caller = static_cast<const tree_walk&>(below).path;
    path_frame found = below;
    for (; found.depth > wanted; --found.depth) {
      caller = caller->parent;
    }
    describe(caller, found);
    found.caller_at = nullptr;
    return found;
  }
};

inline void make_path_rows(const sheet& all, tree_walk& place, row_sink take) {
  const path_choice path{path_choice::one_path, place.path};
  tree_walk::describe(place.path, place);
  for (const report_item& item : all.items) {
    cell cells[sizeof profile_columns / sizeof(column)];
    cells[0].number = {calls_of(*place.path), 0};
    unsigned caveats = 0;
    cell* next = cells + 1;
    for (const statistic what : statistic_columns) {
      const bool is_sum = what == statistic::total || what == statistic::self;
      *next = {nullptr, {0, flag(caveat::not_measured)}, item.title.is_metric};
      if (is_sum || !item.title.is_metric) {  // A ratio of two extremes would mean nothing.
        const status outcome = path.read_item(what, item.counts, next->number);
        place.outcome = what == statistic::total ? outcome : place.outcome;
      }
      // A task has no extremes, which is no fault.
      caveats |= is_sum ? private_access::caveats(next->number) : 0;
      ++next;
    }
    const status cause = all.outcome != status::ok ? all.outcome : place.outcome;
    take({&item.title, cells, caveats, cause_if_invalid(caveats, cause), &item == all.items.first,
          &place});
  }
}

inline void make_profile_rows(const sheet& all, row_sink take) {
  const auto& top = *static_cast<const call_path*>(all.source);
  for (tree_walk place{top.first_child}; place.path != nullptr; place.advance()) {
    make_path_rows(all, place, take);
  }
}

template <class Profiler>
sheet profile_sheet(const Profiler& profile) {
  return {sheet::tree, profile.outcome(), columns_of(profile_columns), make_profile_rows,
          &private_access::state(profile).root_path()};
}

}  // namespace detail

/// Each chain of callers, with its calls, total, self, minimum and maximum. The table is a tree for
/// each event and metric. Call it on the profiler's own core, or after `stop`.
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
    const reading_guard guard{private_access::state(profile).root_path()};
    put_sheet(output_to(&put, style), profile.plan(), profile_sheet(profile));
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
    const reading_guard guard{private_access::state(profile).root_path()};
    sheet all = profile_sheet(profile);
    all.items = {&item, &item + 1};
    all.sentence = sentences_for<plan_type>;
    writer out{&put};
    put_folded(out, all, self_column);
  }
}

}  // namespace pmu
