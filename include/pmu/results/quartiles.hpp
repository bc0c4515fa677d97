// How widely repeated runs are spread, without their outliers.
#pragma once

#include <pmu/results/summary.hpp>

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
  constexpr explicit quartiles(const summary<Plan>& all) : state_{all} {}

  [[nodiscard]] constexpr status outcome() const { return state_.outcome(); }

  template <class Key>
  [[nodiscard]] constexpr auto operator[](Key key) const {
    detail::require<detail::key_refusal<Plan, Key>>();
    const detail::found_counts& found =
        Plan::Layout::find(detail::private_access::state(*state_.begin()).plan, key);
    const detail::run_list runs{state_.begin(), state_.size()};
    const auto at = [&](unsigned quarters) {
      return detail::as_reading<Key>(detail::quartile(runs, found, quarters), found);
    };
    return quartile_spread<detail::reading_for<Key>>{at(1), at(2), at(3)};
  }

 private:
  friend struct detail::private_access;

  summary<Plan> state_;
};

}  // namespace pmu
