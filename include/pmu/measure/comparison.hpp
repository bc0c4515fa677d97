// How each variant of some work differs from the first.
#pragma once

#include <cstddef>
#include <cstdint>

#include <pmu/measure/detail/judging_refusal.hpp>
#include <pmu/measure/detail/rank_test.hpp>
#include <pmu/measure/per.hpp>
#include <pmu/measure/summary.hpp>

namespace pmu {

enum class verdict {
  none,          ///< The difference's `outcome` says why.
  within_noise,  ///< These runs show no difference, which does not prove that there is none.
  lower,
  higher,
};

/// One event or metric of a variant, against the first variant's.
struct difference {
  metric_value ratio;  ///< Of the medians, with the caveats of both variants.
  pmu::verdict verdict;
  status outcome;
};

namespace detail {

template <class Plan>
constexpr difference difference_of(const summary<Plan>& first, const summary<Plan>& other,
                                   const found_counts& found) {
  const auto runs = static_cast<std::size_t>(first.end() - first.begin());
  const reading below = ranked(first, found, (runs - 1) / 2);
  const reading above = ranked(other, found, (runs - 1) / 2);
  const reading size =
      divide(magnitude_of(above), magnitude_of(below), fixed_decimals,
             (private_access::caveats(above) | private_access::caveats(below)) & all_caveats);
  const bool negative = is_below_zero(above) != is_below_zero(below);
  const metric_value ratio{negative ? signed_reading(size, true) : size};
  if (!above.valid() || !below.valid()) {
    const status cause = above.valid() ? first.outcome() : other.outcome();
    return {ratio, verdict::none, cause == status::ok ? status::count_not_valid : cause};
  }
  if (runs < least_runs) {
    return {ratio, verdict::none, status::too_few_runs};
  }
  const int side = rank_test(runs, [&](std::size_t i) {
    const results<Plan>& run = i < runs ? first.begin()[i] : other.begin()[i - runs];
    return private_access::number(evaluate(private_access::record(run).tallies, found));
  });
  if (side == 0) {
    return {ratio, verdict::within_noise, status::ok};
  }
  return {ratio, side < 0 ? verdict::lower : verdict::higher, status::ok};
}

}  // namespace detail

/// What `compare` returns: a view of the runs, which must outlive it.
template <class Plan, std::size_t Variants, std::size_t Rounds>
class comparison {
 public:
  constexpr comparison(const results<Plan> (&given_runs)[Variants][Rounds],
                       const char* const (&given_names)[Variants])
      : runs_{given_runs} {
    for (std::size_t i = 0; i < Variants; ++i) {
      names_[i] = given_names[i];
    }
  }

  /// That of the first run that failed, or else `too_few_runs` if it is so.
  [[nodiscard]] constexpr status outcome() const {
    for (std::size_t i = 0; i < Variants; ++i) {
      if (const status cause = runs_of(i).outcome(); cause != status::ok) {
        return cause;
      }
    }
    return Rounds < detail::least_runs ? status::too_few_runs : status::ok;
  }

  /// Variants count from 0, so by default this sets the second against the first.
  template <std::size_t Variant = 1, class Key>
  [[nodiscard]] constexpr difference change(Key key) const {
    using namespace detail;
    static_cast<void>(
        accepted<either<
            key_refusal<Plan, Key>,
            judging_refusal<fault_if(Variant >= Variants, judging_fault::no_such_variant)>>>);
    return difference_of(runs_of(0), runs_of(Variant),
                         Plan::Layout::find(private_access::record(runs_[0][0]).plan, key));
  }

 private:
  friend struct detail::report_of<comparison>;
  template <class P, std::size_t V, std::size_t R>
  friend constexpr comparison<P, V, R> per(comparison<P, V, R>, std::uint64_t, const char*);

  [[nodiscard]] constexpr summary<Plan> runs_of(std::size_t variant) const {
    return summary<Plan>{runs_[variant]};
  }

  const results<Plan> (*runs_)[Rounds];
  const char* names_[Variants]{};
  detail::amount each_;
};

/// The same comparison, whose report gives the medians for each of `count` items.
template <class Plan, std::size_t Variants, std::size_t Rounds>
[[nodiscard]] constexpr comparison<Plan, Variants, Rounds> per(
    comparison<Plan, Variants, Rounds> all, std::uint64_t count, const char* unit) {
  all.each_ = {count, unit};
  return all;
}

}  // namespace pmu
