// Reports of a profile.
#pragma once

#include <cstdint>
#include <type_traits>

#include <pmu/measure/detail/path_view.hpp>
#include <pmu/measure/profiler.hpp>
#include <pmu/report/detail/folded.hpp>
#include <pmu/report/format.hpp>

namespace pmu {
namespace detail {

inline constexpr column profile_columns[] = {
    {"calls", column::path_number}, {"total"}, {"self"}, {"minimum"}, {"maximum"}};
inline constexpr unsigned self_column = 2;

/// Not inlined, so that the walk down the tree does not hold these cells for every level.
[[gnu::noinline]] inline void make_path_rows(const sheet& all, path_view path, path_frame& place,
                                             row_sink take) {
  for (const report_item& item : all.items) {
    const auto read = [&](statistic what) {
      cell one{nullptr, {0, flag(caveat::not_measured)}, item.title.is_metric};
      // A ratio of two extremes would mean nothing.
      if (!item.title.is_metric || what == statistic::total || what == statistic::self) {
        const status cause = path.read(what, item.counts, one.number);
        place.outcome = what == statistic::total ? cause : place.outcome;
      }
      return one;
    };
    const cell total = read(statistic::total);
    const cell self = read(statistic::self);
    const cell cells[] = {{nullptr, {path.calls(), 0}},
                          total,
                          self,
                          read(statistic::minimum),
                          read(statistic::maximum)};
    // A task has no extremes, which is no fault.
    const unsigned caveats =
        private_access::caveats(total.number) | private_access::caveats(self.number);
    const status cause = all.outcome != status::ok ? all.outcome : place.outcome;
    take({&item.title, cells, caveats, cause_if_invalid(caveats, cause), &item == all.items.first,
          &place});
  }
}

inline void make_rows_below(const sheet& all, path_view parent, const path_frame* caller,
                            row_sink take) {
  for (path_view path = parent.first_child(); path; path = path.next()) {
    const char* const name = path.name();
    path_frame place{caller, caller != nullptr ? caller->depth + 1 : 0, name != nullptr ? name : "",
                     path.has_other_callers()};
    make_path_rows(all, path, place, take);
    make_rows_below(all, path, &place, take);
  }
}

inline void make_profile_rows(const sheet& all, row_sink take) {
  make_rows_below(all, *static_cast<const path_view*>(all.source), nullptr, take);
}

inline sheet profile_sheet(const path_view& top, status outcome) {
  return {sheet::tree, outcome, columns_of(profile_columns), make_profile_rows, &top};
}

template <class Profiler>
path_view root_of(const Profiler& profile) {
  return path_view{private_access::state(profile).root.as_path()};
}

}  // namespace detail

/// Each chain of callers, with its calls, total, self, minimum and maximum. The table is a tree for
/// each event and metric. Call it on the profiler's own core, or after `stop`.
template <class Source, class Plan, std::uint64_t Spare, class Put>
PMU_INLINE void report(const profiler<Source, Plan, Spare>& profile, Put put,
                       format style = format::table) {
  using namespace detail;
  if constexpr (profile_refusal<Plan>::none) {
    put_sheet(output_to(&put, style), profile.plan(),
              profile_sheet(root_of(profile), profile.outcome()));
  }
}

/// One event's self counts as folded stacks, which flamegraph.pl and speedscope open.
template <class Source, class Plan, std::uint64_t Spare, class Event, class Put>
void report_folded(const profiler<Source, Plan, Spare>& profile, Event key, Put put) {
  using namespace detail;
  using plan_type = std::remove_const_t<Plan>;
  constexpr setup_fault cause =
      fault_if(facts_of_item<Event>.is_metric(), setup_fault::not_an_event);
  if constexpr (accepted<either<key_refusal<plan_type, Event>, setup_refusal<cause>>>) {
    const report_item item{{}, Plan::Layout::find(profile.plan(), key)};
    const path_view top = root_of(profile);
    sheet all = profile_sheet(top, profile.outcome());
    all.items = {&item, &item + 1};
    all.sentence = sentences_for<plan_type>;
    writer out{&put};
    put_folded(out, all, self_column);
  }
}

}  // namespace pmu
