// Limits on a count, for a test that must fail when code grows slower.
#pragma once

#include <cstdint>
#include <type_traits>

#include <pmu/base/status.hpp>
#include <pmu/reading/reading.hpp>
#include <pmu/results/detail/refusal.hpp>

namespace pmu {

/// A limit with a fraction: 1.5 is `millionths(1'500'000)`.
struct millionths {
  constexpr explicit millionths(std::int64_t limit) : number{limit} {}

  std::int64_t number;
};

namespace detail {

/// Negative, 0 or positive, as `number` is below, at or above `limit` times `unit`.
constexpr int side_of(std::uint64_t number, std::uint64_t limit, std::uint64_t unit) {
  if (number / unit != limit) {
    return number / unit < limit ? -1 : 1;
  }
  return number % unit == 0 ? 0 : 1;
}

/// The same, where either may be negative.
template <class Integer>
constexpr int side_of(bool negative, std::uint64_t magnitude, Integer limit, std::uint64_t unit) {
  if constexpr (std::is_signed_v<Integer>) {
    if (limit < 0) {
      return negative ? -side_of(magnitude, 0 - static_cast<std::uint64_t>(limit), unit) : 1;
    }
  }
  return negative ? -1 : side_of(magnitude, static_cast<std::uint64_t>(limit), unit);
}

constexpr std::uint64_t unit_of(const event_count&) { return 1; }
constexpr std::uint64_t unit_of(const metric_value&) { return 1'000'000; }
constexpr std::uint64_t unit_of(const signed_metric_value&) { return 1'000'000; }
constexpr std::uint64_t unit_of(const count_or_metric& one) {
  return one.is_metric ? 1'000'000 : 1;
}

/// An erratum is part of what the event means on its core, so a limit that was set there holds it.
inline constexpr unsigned steady_caveats = flag(caveat::erratum);
/// The true count is this one or more. With any other caveat it could lie on either side.
inline constexpr unsigned too_low_caveats =
    flag(caveat::unfinished) | flag(caveat::may_have_wrapped);

template <class Limit, class Reading>
constexpr status check_budget([[maybe_unused]] const Limit& limit,
                              [[maybe_unused]] const Reading& one,
                              [[maybe_unused]] int wrong_side) {
  constexpr bool is_count = std::is_same_v<Reading, event_count>;
  constexpr bool has_fraction = !is_count && std::is_same_v<Limit, millionths>;
  constexpr judging_fault cause =
      std::is_base_of_v<reading, Reading>
          ? fault_if(!has_fraction && !std::is_integral_v<Limit>, judging_fault::not_a_limit)
          : judging_fault::not_one_number;
  status outcome = status::ok;
  if constexpr (accepted<judging_refusal<cause>>) {
    int side = 0;
    if constexpr (has_fraction) {
      const std::uint64_t size =
          is_below_zero(one) ? magnitude_of(one) : static_cast<std::uint64_t>(one.millionths());
      side = side_of(is_below_zero(one), size, limit.number, 1);
    } else {
      side = side_of(is_below_zero(one), magnitude_of(one), limit, unit_of(one));
    }
    // More of a count could only move it further up, and could move a ratio either way.
    const bool more_is_harmless = unit_of(one) == 1 &&
                                  (private_access::caveats(one) & least_of_many) == 0 &&
                                  (side > 0 || (side == 0 && wrong_side < 0));
    const unsigned harmless = steady_caveats | (more_is_harmless ? too_low_caveats : 0);
    if ((private_access::caveats(one) & all_caveats & ~harmless) != 0) {
      outcome = status::count_not_valid;
    } else if (side == wrong_side) {
      outcome = status::outside_budget;
    }
  }
  return outcome;
}

}  // namespace detail

/// `ok`, `outside_budget`, or `count_not_valid` for a number that proves neither.
template <class Limit, class Reading>
constexpr status at_most(const Limit& limit, const Reading& measured) {
  return detail::check_budget(limit, measured, 1);
}

template <class Limit, class Reading>
constexpr status at_least(const Limit& limit, const Reading& measured) {
  return detail::check_budget(limit, measured, -1);
}

}  // namespace pmu
