// Counts for each item or byte that the work handled.
#pragma once

#include <cstdint>
#include <type_traits>

#include <pmu/measure/report.hpp>

namespace pmu {
namespace detail {

/// What the work handled. With no unit, counts stay as they are.
struct amount {
  std::uint64_t count = 1;
  const char* unit = nullptr;
};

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

constexpr label divided(label title, const char* unit) {
  title.per = title.is_metric ? nullptr : unit;
  title.is_metric = true;
  return title;
}

}  // namespace detail

/// What `per` returns. An event's count becomes a `metric_value`, and a metric stays as it is.
template <class Results>
class per_item {
 public:
  constexpr per_item(const Results& given_all, detail::amount given_each)
      : all_{given_all}, each_{given_each} {}

  [[nodiscard]] constexpr status outcome() const { return all_.outcome(); }

  template <class Key>
  [[nodiscard]] constexpr auto operator[](Key key) const {
    return detail::divided(all_[key], each_.count);
  }

 private:
  friend struct detail::report_of<per_item>;

  Results all_;
  detail::amount each_;
};

/// Results, a summary or quartiles, for each of `count` items. Reports print "per" and `unit`.
template <class Results>
[[nodiscard]] constexpr per_item<Results> per(const Results& all, std::uint64_t count,
                                              const char* unit) {
  return {all, {count, unit}};
}

namespace detail {

template <class Results>
struct report_of<per_item<Results>> {
  static void put(const per_item<Results>& all, writer out, printer print) {
    using whole = report_of<Results>;
    const auto& planned = whole::plan(all.all_);
    line rows[std::remove_reference_t<decltype(planned)>::Layout::items];
    line* const end = fill_lines(planned, all, rows);
    for (line* one = rows; one != end; ++one) {
      one->title = divided(one->title, all.each_.unit);
    }
    print(out,
          {rows, end, whole::headings, std::extent_v<decltype(whole::headings)>, all.outcome()});
  }
};

}  // namespace detail

template <class Results, class Put>
PMU_INLINE void report(const per_item<Results>& all, Put put, format style = format::table) {
  detail::report_of<per_item<Results>>::put(all, detail::writer{&put}, detail::printer_for(style));
}

}  // namespace pmu
