// How widely repeated runs are spread, without their outliers.
#pragma once

#include <cstddef>

#include <pmu/measure/report.hpp>
#include <pmu/measure/summary.hpp>

namespace pmu {

/// The middle half of the runs lies from `q1` to `q3`. Each has the caveats of all the runs.
template <class Reading>
struct quartile_spread {
  Reading q1;
  Reading median;
  Reading q3;
};

/// A view of the same runs as a summary. Each quartile is one of them, by the nearest rank.
template <class Plan>
class quartiles {
 public:
  constexpr explicit quartiles(const summary<Plan>& given_runs) : runs_{given_runs} {}

  [[nodiscard]] constexpr status outcome() const { return runs_.outcome(); }

  template <class Key>
  [[nodiscard]] constexpr auto operator[](Key key) const {
    static_cast<void>(detail::accepted<detail::key_refusal<Plan, Key>>);
    const detail::found_counts& found =
        Plan::Layout::find(detail::private_access::record(*runs_.begin()).plan, key);
    const auto count = static_cast<std::size_t>(runs_.end() - runs_.begin());
    const auto at = [&](std::size_t quarters) {
      return detail::as_reading<Key>(detail::ranked(runs_, found, ((quarters * count) - 1) / 4),
                                     found);
    };
    return quartile_spread<detail::reading_for<Key>>{at(1), at(2), at(3)};
  }

 private:
  friend struct detail::report_of<quartiles>;

  summary<Plan> runs_;
};

namespace detail {

template <class Reading>
line line_for(const label& title, const quartile_spread<Reading>& all) {
  return line_for(title, spread<Reading>{all.q1, all.median, all.q3});
}

template <class Plan>
struct report_of<quartiles<Plan>> {
  static constexpr const char* headings[] = {"q1", "median", "q3"};

  static const Plan& plan(const quartiles<Plan>& all) {
    return report_of<summary<Plan>>::plan(all.runs_);
  }
};

}  // namespace detail

template <class Plan, class Put>
PMU_INLINE void report(const quartiles<Plan>& all, Put put, format style = format::table) {
  detail::put_report(all, detail::writer{&put}, style);
}

}  // namespace pmu
