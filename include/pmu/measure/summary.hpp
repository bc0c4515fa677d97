// The minimum, median and maximum of repeated runs.
#pragma once

#include <cstddef>
#include <cstdint>

#include <pmu/measure/results.hpp>

namespace pmu {
namespace detail {

/// The number that would stand at `rank` if the runs were sorted, with the caveats of them all. It
/// is found bit by bit, which needs no room to sort in.
template <class Runs>
constexpr reading ranked(const Runs& runs, const found_counts& found, std::size_t rank) {
  std::uint64_t number = 0;
  unsigned caveats = 0;
  for (std::uint64_t bit = std::uint64_t{1} << 63; bit != 0; bit >>= 1) {
    std::size_t smaller = 0;
    for (const auto& run : runs) {
      const reading one = evaluate(private_access::record(run).tallies, found);
      smaller += private_access::number(one) < (number | bit) ? 1U : 0U;
      caveats |= private_access::caveats(one);
    }
    number |= smaller <= rank ? bit : 0;
  }
  return {number, caveats};
}

}  // namespace detail

/// A view of one or more runs, which must outlive it.
template <class Plan>
class summary {
 public:
  template <std::size_t Count>
  constexpr explicit summary(const results<Plan> (&given_runs)[Count])
      : runs_{given_runs}, count_{Count} {}

  [[nodiscard]] constexpr const results<Plan>* begin() const { return runs_; }
  [[nodiscard]] constexpr const results<Plan>* end() const { return runs_ + count_; }

  /// That of the first run that failed.
  [[nodiscard]] constexpr status outcome() const {
    for (const results<Plan>& run : *this) {
      if (run.outcome() != status::ok) {
        return run.outcome();
      }
    }
    return status::ok;
  }

  template <class Key>
  [[nodiscard]] constexpr auto operator[](Key key) const {
    static_cast<void>(detail::accepted<detail::key_refusal<Plan, Key>>);
    const detail::found_counts& found =
        Plan::Layout::find(detail::private_access::record(*runs_).plan, key);
    const auto at = [&](std::size_t rank) {
      return detail::as_reading<Key>(detail::ranked(*this, found, rank), found);
    };
    return spread<detail::reading_for<Key>>{at(0), at((count_ - 1) / 2), at(count_ - 1)};
  }

 private:
  const results<Plan>* runs_;
  std::size_t count_;
};

}  // namespace pmu
