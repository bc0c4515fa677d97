// Counts for each item or byte that the work handled.
#pragma once

#include <cstdint>

#include <pmu/plan/detail/label.hpp>
#include <pmu/results/results.hpp>

namespace pmu {
namespace detail {

constexpr metric_value divided(const event_count& one, std::uint64_t by) {
  return {divide(one.value(), by, fixed_decimals, private_access::caveats(one))};
}

/// A metric is a ratio already.
constexpr metric_value divided(const metric_value& one, std::uint64_t) { return one; }
constexpr signed_metric_value divided(const signed_metric_value& one, std::uint64_t) { return one; }

constexpr metric_value divided(const count_or_metric& one, std::uint64_t by) {
  const reading& number = one;
  return one.is_metric ? metric_value{number} : divided(event_count{number}, by);
}

template <template <class> class Spread, class Reading>
constexpr auto divided(const Spread<Reading>& all, std::uint64_t by) {
  const auto& [low, middle, high] = all;
  // The three share their caveats, and the highest is the first to overflow.
  using quotient = decltype(divided(high, by));
  const quotient top = divided(high, by);
  const auto beside_top = [&](const Reading& one) {
    return quotient{{private_access::number(divided(one, by)), private_access::caveats(top)}};
  };
  return Spread<quotient>{beside_top(low), beside_top(middle), top};
}

}  // namespace detail

/// What `per` returns. An event's count becomes a `metric_value`, and a metric stays as it is.
template <class Results>
class per_item {
 public:
  constexpr per_item(const Results& all, detail::amount each) : state_{all, each} {}

  [[nodiscard]] constexpr status outcome() const { return state_.whole.outcome(); }

  template <class Key>
  [[nodiscard]] constexpr auto operator[](Key key) const {
    return detail::divided(state_.whole[key], state_.each.count);
  }

 private:
  friend struct detail::private_access;

  struct {
    Results whole;
    detail::amount each;
  } state_;
};

/// Results, a summary or quartiles, for each of `count` items. Reports print "per" and `unit`.
template <class Results>
[[nodiscard]] constexpr per_item<Results> per(const Results& all, std::uint64_t count,
                                              const char* unit) {
  return {all, {count, unit}};
}

}  // namespace pmu
