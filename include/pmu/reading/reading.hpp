// One measured number, and how far to trust it.
#pragma once

#include <cstdint>

#include <pmu/base/detail/division.hpp>

namespace pmu {

enum class caveat : std::uint16_t {
  not_measured = 1U << 0,
  wrapped = 1U << 1,  ///< The counter overflowed, so the number may be too small.
  not_implemented = 1U << 2,
  zero_divisor = 1U << 3,
  erratum = 1U << 4,        ///< The hardware may miscount this event slightly.
  multiplexed = 1U << 5,    ///< Linux counted for part of the time, and the number is scaled up.
  blocked = 1U << 6,        ///< Something other than its filter stopped the counter.
  disturbed = 1U << 7,      ///< The counter was stopped, reset or reprogrammed meanwhile.
  uncalibrated = 1U << 8,   ///< The library's own share is unknown, so the number is off by it.
  unconfirmed = 1U << 9,    ///< Nothing shows that this event or level is counted at all.
  unfinished = 1U << 10,    ///< A visit is still open, or did not end before `stop`.
  out_of_order = 1U << 11,  ///< A region was left before one that it contains.
  may_have_wrapped = 1U << 12,  ///< It was read from another user's 32-bit cycle counter.
  unknown_revision = 1U << 13,  ///< The formula depends on a revision that could not be read.
  passes_differ = 1U << 14,     ///< The passes may not have seen the same work.
};

namespace detail {

constexpr unsigned flag(caveat one) { return static_cast<unsigned>(one); }

// More flags travel with the caveats, and so through every sum, rank and report.
inline constexpr unsigned all_caveats = (flag(caveat::passes_differ) << 1) - 1;
/// The count may come from a revision that overcounts it, or from one that does not.
inline constexpr unsigned early_revision = 1U << 15;
inline constexpr unsigned fixed_revision = 1U << 16;
inline constexpr unsigned either_revision = early_revision | fixed_revision;
/// The number is offset by `signed_zero`, which keeps it in order as an unsigned one.
inline constexpr unsigned signed_number = 1U << 17;
inline constexpr std::uint64_t signed_zero = std::uint64_t{1} << 63;
/// If the count is 0, nothing shows that the core has its event, or that its filter covered the
/// work.
inline constexpr unsigned doubtful_event = 1U << 18;
inline constexpr unsigned doubtful_filter = 1U << 19;
/// What is missing from it could only make it lower.
inline constexpr unsigned least_of_many = 1U << 20;

class reading {
 public:
  constexpr reading(std::uint64_t number, unsigned caveats) : number_{number}, caveats_{caveats} {}

  /// An estimate is valid, though not exact.
  [[nodiscard]] constexpr bool valid() const {
    constexpr unsigned estimate = flag(caveat::erratum) | flag(caveat::multiplexed) |
                                  flag(caveat::uncalibrated) | flag(caveat::unconfirmed) |
                                  flag(caveat::unfinished) | flag(caveat::may_have_wrapped) |
                                  flag(caveat::passes_differ);
    return (caveats_ & all_caveats & ~estimate) == 0;
  }
  [[nodiscard]] constexpr bool exact() const { return (caveats_ & all_caveats) == 0; }
  [[nodiscard]] constexpr bool has(caveat one) const { return (caveats_ & flag(one)) != 0; }

 private:
  friend struct private_access;

  std::uint64_t number_;
  unsigned caveats_;
};

/// What the library may reach in its public types, and users may not.
struct private_access {
  static constexpr std::uint64_t number(const reading& one) { return one.number_; }
  static constexpr unsigned caveats(const reading& one) { return one.caveats_; }

  template <class Owner>
  static constexpr auto& state(Owner& owner) {
    return owner.state_;
  }
};

inline constexpr unsigned fixed_decimals = 6;

/// Long division, since a 128-bit one would need the compiler's run-time library. It rounds down.
constexpr reading divide(std::uint64_t numerator, std::uint64_t denominator, unsigned decimals,
                         unsigned caveats) {
  constexpr std::uint64_t safe = (~std::uint64_t{0} - 9) / 10;
  if (denominator == 0) {
    return {0, reading{0, caveats}.valid() ? caveats | flag(caveat::zero_divisor) : caveats};
  }
  for (; denominator > safe; denominator /= 2) {
    numerator /= 2;
  }
  std::uint64_t quotient = take_quotient(numerator, denominator);
  for (unsigned i = 0; i < decimals; ++i) {
    if (quotient > safe) {
      return {~std::uint64_t{0}, caveats | flag(caveat::wrapped)};
    }
    numerator *= 10;
    quotient = (quotient * 10) + take_quotient(numerator, denominator);
  }
  return {quotient, caveats};
}

constexpr reading signed_reading(const reading& magnitude, bool negative) {
  const bool fits = private_access::number(magnitude) < signed_zero;
  const std::uint64_t size = fits ? private_access::number(magnitude) : signed_zero - 1;
  return {negative ? signed_zero - size : signed_zero + size,
          private_access::caveats(magnitude) | signed_number | (fits ? 0 : flag(caveat::wrapped))};
}

constexpr std::uint64_t zero_of(const reading& one) {
  return (private_access::caveats(one) & signed_number) != 0 ? signed_zero : 0;
}

constexpr bool is_below_zero(const reading& one) {
  return private_access::number(one) < zero_of(one);
}

constexpr std::uint64_t magnitude_of(const reading& one) {
  const std::uint64_t offset = private_access::number(one) - zero_of(one);
  return is_below_zero(one) ? 0 - offset : offset;
}

constexpr std::uint64_t unsigned_number_of(const reading& one) {
  return is_below_zero(one) ? 0 : magnitude_of(one);
}

/// An unsigned number that is too large gives the largest.
constexpr std::int64_t signed_number_of(const reading& one) {
  const auto size = static_cast<std::int64_t>(magnitude_of(one) < signed_zero ? magnitude_of(one)
                                                                              : signed_zero - 1);
  return is_below_zero(one) ? -size : size;
}

}  // namespace detail

struct event_count : detail::reading {
  /// Net of the library's own overhead.
  [[nodiscard]] constexpr std::uint64_t value() const {
    return detail::private_access::number(*this);
  }
};

struct metric_value : detail::reading {
  /// 1.5 is 1,500,000.
  [[nodiscard]] constexpr std::uint64_t millionths() const {
    return detail::unsigned_number_of(*this);
  }

  /// For what may be negative, where `millionths` stops at 0: a comparison's ratio for a formula,
  /// and `per` of a formula that is asked for by name.
  [[nodiscard]] constexpr std::int64_t signed_millionths() const {
    return detail::signed_number_of(*this);
  }
};

/// Of a `formula`.
struct signed_metric_value : detail::reading {
  /// -0.25 is -250,000.
  [[nodiscard]] constexpr std::int64_t millionths() const {
    return detail::signed_number_of(*this);
  }
};

/// What a name or a position gives, where only run time knows which of the two it is.
struct count_or_metric : detail::reading {
  bool is_metric = false;

  /// Of a metric, the whole part.
  [[nodiscard]] constexpr std::uint64_t value() const {
    return detail::unsigned_number_of(*this) / (is_metric ? 1'000'000 : 1);
  }

  /// 1.5 is 1,500,000. A count that is too large for this gives the largest number.
  [[nodiscard]] constexpr std::uint64_t millionths() const {
    const std::uint64_t number = detail::unsigned_number_of(*this);
    return is_metric ? number
                     : detail::private_access::number(
                           detail::divide(number, 1, detail::fixed_decimals, 0));
  }

  /// A formula may be negative, where the two above stop at 0.
  [[nodiscard]] constexpr std::int64_t signed_millionths() const {
    return detail::signed_number_of(is_metric ? reading{*this} : reading{millionths(), 0});
  }
};

/// Each of the three has the caveats of all the runs.
template <class Reading>
struct spread {
  Reading minimum;
  Reading median;  ///< The lower of the two, if the number of runs is even.
  Reading maximum;
};

}  // namespace pmu
