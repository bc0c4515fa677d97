// What a plan measured, by event or metric.
#pragma once

#include <cstddef>
#include <cstdint>
#include <type_traits>

#include <pmu/base/status.hpp>
#include <pmu/plan/plan.hpp>
#include <pmu/reading/reading.hpp>

namespace pmu {
namespace detail {

/// Where a count is taken on the registers, which other users of the PMU decide at run time.
struct placement {
  enum usage : std::uint8_t { missing, taken, shared };

  std::uint64_t type = 0;
  std::uint8_t slot = 0;
  usage use = missing;
  bool chained = false;
  bool is_last = true;  ///< Of its pass.
  bool is_read = false;
  bool ran_to_the_end = false;

  [[nodiscard]] constexpr std::uint64_t counters() const {
    return bit_of(slot) * (chained ? 3 : 1);
  }
};

struct tally {
  std::uint64_t gross = 0;
  std::uint64_t overhead = 0;
  unsigned caveats = flag(caveat::not_measured);
  placement place{};

  [[nodiscard]] constexpr std::uint64_t net() const {
    return gross > overhead ? gross - overhead : 0;
  }
};

template <class Plan>
struct record {
  Plan plan{};
  status outcome = status::not_measured;
  bool in_scope = false;
  tally tallies[Plan::Layout::count_total + 1]{};

  /// Keeps the first cause.
  constexpr void note(status cause) { outcome = outcome == status::ok ? cause : outcome; }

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
    sums[term < found.above ? 0 : 1] += one.net();
    caveats |= one.caveats;
  }
  return found.terms == found.above
             ? reading{sums[0], caveats}
             : divide(sums[0], sums[1], fixed_decimals + found.decimals, caveats);
}

constexpr reading evaluate(const tally* tallies, const found_counts& found) {
  return found.is_formula ? found.value_of(tallies, found) : evaluate_sums(tallies, found);
}

/// A name or a position, which only a plan that was made at run time takes.
template <class Key>
inline constexpr bool is_run_time_key =
    std::is_integral_v<Key> || std::is_convertible_v<Key, const char*>;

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
    return {one, found.terms > found.above};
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
  /// Why nothing, or only some passes, could be measured.
  [[nodiscard]] constexpr status outcome() const { return record_.outcome; }

  template <class Key>
  [[nodiscard]] constexpr auto operator[](Key key) const {
    static_cast<void>(detail::accepted<detail::key_refusal<Plan, Key>>);
    const detail::found_counts& found = Plan::Layout::find(record_.plan, key);
    if constexpr (detail::is_run_time_key<Key> || detail::facts_of_item<Key>.formula != 0) {
      return detail::as_reading<Key>(detail::evaluate(record_.tallies, found), found);
    } else {  // It spares a program without formulas the test for one.
      return detail::as_reading<Key>(detail::evaluate_sums(record_.tallies, found), found);
    }
  }

  /// What measuring nothing counted, and has been subtracted.
  template <class Event>
  [[nodiscard]] constexpr auto overhead(Event key) const {
    static_cast<void>(
        detail::accepted<detail::either<
            detail::key_refusal<Plan, Event>,
            detail::setup_refusal<detail::fault_if(detail::facts_of_item<Event>.is_metric(),
                                                   detail::setup_fault::not_an_event)>>>);
    const detail::found_counts& found = Plan::Layout::find(record_.plan, key);
    return found.terms == 1 ? record_.tallies[found.at[0]].overhead : 0;
  }

 private:
  friend struct detail::private_access;

  detail::record<Plan> record_;
};

}  // namespace pmu
