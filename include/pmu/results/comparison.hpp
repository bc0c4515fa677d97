// How each variant of some work differs from the first.
#pragma once

#include <cstddef>
#include <cstdint>

#include <pmu/plan/detail/label.hpp>
#include <pmu/results/detail/rank_test.hpp>
#include <pmu/results/detail/refusal.hpp>
#include <pmu/results/summary.hpp>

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

struct variant_runs {
  const char* name;
  run_list runs;
  status outcome;
};

/// The two readings are the medians of `first` and `other`.
inline difference difference_of(const variant_runs& first, const reading& denominator,
                                const variant_runs& other, const reading& numerator,
                                const found_counts& item) {
  const std::size_t runs = first.runs.size();
  const reading size = divide(
      magnitude_of(numerator), magnitude_of(denominator), fixed_decimals,
      (private_access::caveats(numerator) | private_access::caveats(denominator)) & all_caveats);
  const bool negative = is_below_zero(numerator) != is_below_zero(denominator);
  const metric_value ratio{negative ? signed_reading(size, true) : size};
  if (!numerator.valid() || !denominator.valid()) {
    const status cause = numerator.valid() ? first.outcome : other.outcome;
    return {ratio, verdict::none, cause == status::ok ? status::count_not_valid : cause};
  }
  if (runs < least_runs) {
    return {ratio, verdict::none, status::too_few_runs};
  }
  const auto number = [&](std::size_t i) {
    return private_access::number((i < runs ? first : other).runs.read(i % runs, item));
  };
  const int side = &first == &other ? 0 : rank_test(runs, number);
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
  constexpr comparison(const results<Plan> (&runs)[Variants][Rounds],
                       const char* const (&names)[Variants])
      : state_{runs} {
    for (std::size_t i = 0; i < Variants; ++i) {
      state_.names[i] = names[i];
    }
  }

  /// That of the first run that failed, or else `too_few_runs` if it is so.
  [[nodiscard]] constexpr status outcome() const {
    for (std::size_t i = 0; i < Variants; ++i) {
      if (const status cause = state_.variant(i).outcome; cause != status::ok) {
        return cause;
      }
    }
    return Rounds < detail::least_runs ? status::too_few_runs : status::ok;
  }

  /// Variants count from 0, so by default this sets the second against the first.
  template <std::size_t Variant = 1, class Key>
  [[nodiscard]] difference change(Key key) const {
    using namespace detail;
    static_cast<void>(
        accepted<either<
            key_refusal<Plan, Key>,
            judging_refusal<fault_if(Variant >= Variants, judging_fault::no_such_variant)>>>);
    const found_counts& item = Plan::Layout::find(state_.plan(), key);
    const variant_runs first = state_.variant(0);
    const variant_runs other = state_.variant(Variant);
    return difference_of(first, quartile(first.runs, item, 2), other, quartile(other.runs, item, 2),
                         item);
  }

 private:
  friend struct detail::private_access;

  struct state {
    const results<Plan> (*runs)[Rounds];
    const char* names[Variants]{};
    detail::amount each{};
    bool is_divided = false;

    [[nodiscard]] constexpr const Plan& plan() const {
      return detail::private_access::state(runs[0][0]).plan;
    }
    [[nodiscard]] constexpr detail::variant_runs variant(std::size_t i) const {
      return {names[i], {runs[i], Rounds}, summary<Plan>{runs[i]}.outcome()};
    }
  } state_;
};

/// The same comparison, whose report gives the medians for each of `count` items.
template <class Plan, std::size_t Variants, std::size_t Rounds>
[[nodiscard]] constexpr comparison<Plan, Variants, Rounds> per(
    comparison<Plan, Variants, Rounds> all, std::uint64_t count, const char* unit) {
  detail::private_access::state(all).each = {count, unit};
  detail::private_access::state(all).is_divided = true;
  return all;
}

}  // namespace pmu
