// What a plan measured, by event or metric.
#pragma once

#include <cstdint>
#include <type_traits>

#include <pmu/base/status.hpp>
#include <pmu/plan/plan.hpp>
#include <pmu/reading/detail/tally.hpp>

namespace pmu {
namespace detail {

template <class Plan>
struct results_state {
  Plan plan{};
  status outcome = status::not_measured;
  bool in_scope = false;
  tally tallies[Plan::Layout::count_total + 1]{};

  constexpr void mark_all(caveat with) {
    for (tally& one : tallies) {
      one.caveats = flag(with);
    }
  }
};

/// Of an event or a ratio.
constexpr reading evaluate_sums(const tally* tallies, const found_counts& found) {
  std::uint64_t sums[2] = {};
  unsigned caveats = found.terms == 0 ? flag(caveat::not_measured) : 0;
  for (unsigned term = 0; term < found.terms; ++term) {
    const tally& one = tallies[found.at[term]];
    sums[term < found.numerator_terms ? 0 : 1] += one.net();
    caveats |= one.caveats;
  }
  return found.terms == found.numerator_terms
             ? reading{sums[0], caveats}
             : divide(sums[0], sums[1], fixed_decimals + found.decimals, caveats);
}

constexpr reading evaluate(const tally* tallies, const found_counts& found) {
  return found.is_formula ? found.value_of(tallies, found) : evaluate_sums(tallies, found);
}

/// The same, in no more code than this kind of key needs.
template <class Key>
constexpr reading evaluate_as(const tally* tallies, const found_counts& found) {
  if constexpr (is_run_time_key<Key> || facts_of_item<Key>.formula != 0) {
    return evaluate(tallies, found);
  } else if constexpr (facts_of_item<Key>.is_metric()) {
    return evaluate_sums(tallies, found);
  } else {
    const tally& one = tallies[found.at[0]];
    return found.terms == 0 ? reading{0, flag(caveat::not_measured)}
                            : reading{one.net(), one.caveats};
  }
}

template <class Key>
using reading_for =
    std::conditional_t<is_run_time_key<Key>, count_or_metric,
                       std::conditional_t<facts_of_item<Key>.formula != 0, signed_metric_value,
                                          std::conditional_t<facts_of_item<Key>.is_metric(),
                                                             metric_value, event_count>>>;

template <class Key>
constexpr reading_for<Key> as_reading(const reading& one,
                                      [[maybe_unused]] const found_counts& found) {
  if constexpr (is_run_time_key<Key>) {
    return {one, found.terms > found.numerator_terms};
  } else {
    return {one};
  }
}

template <class Plan, class Key>
using key_refusal = plan_refusal<Plan::Layout::template found<Key>.cause>;

}  // namespace detail

/// Its type is `decltype(plan)::results`.
template <class Plan>
class results {
 public:
#if defined(__clang__) && !defined(__OPTIMIZE_SIZE__)
  // Clang would unroll the loop over the tallies, and then spend long on all those stores.
  // The braces on `state_` keep that loop in here.
  [[gnu::noinline]] __attribute__((minsize)) constexpr results() = default;
#endif

  /// Why nothing, or only some passes, could be measured.
  [[nodiscard]] constexpr status outcome() const { return state_.outcome; }

  template <class Key>
  [[nodiscard]] constexpr auto operator[](Key key) const {
    detail::require<detail::key_refusal<Plan, Key>>();
    const detail::found_counts& found = Plan::Layout::find(state_.plan, key);
    return detail::as_reading<Key>(detail::evaluate_as<Key>(state_.tallies, found), found);
  }

  /// What measuring nothing counted, and has been subtracted.
  template <class Event>
  [[nodiscard]] constexpr auto overhead(Event key) const {
    static_cast<void>(
        detail::accepted<detail::either<
            detail::key_refusal<Plan, Event>,
            detail::setup_refusal<detail::fault_if(detail::facts_of_item<Event>.is_metric(),
                                                   detail::setup_fault::not_an_event)>>>);
    const detail::found_counts& found = Plan::Layout::find(state_.plan, key);
    return found.terms == 1 ? state_.tallies[found.at[0]].overhead : 0;
  }

 private:
  friend struct detail::private_access;

  detail::results_state<Plan> state_{};
};

}  // namespace pmu
