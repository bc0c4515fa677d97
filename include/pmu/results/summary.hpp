// The minimum, median and maximum of repeated runs.
#pragma once

#include <cstddef>

#include <pmu/results/detail/run_list.hpp>
#include <pmu/results/results.hpp>

namespace pmu {

/// A view of one or more runs, which must outlive it.
template <class Plan>
class summary {
 public:
  template <std::size_t Count>
  constexpr explicit summary(const results<Plan> (&runs)[Count]) : runs_{runs}, count_{Count} {}

  [[nodiscard]] constexpr const results<Plan>* begin() const { return runs_; }
  [[nodiscard]] constexpr const results<Plan>* end() const { return runs_ + count_; }
  [[nodiscard]] constexpr std::size_t size() const { return count_; }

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
    detail::require<detail::key_refusal<Plan, Key>>();
    const detail::found_counts& found =
        Plan::Layout::find(detail::private_access::state(*runs_).plan, key);
    const auto at = [&](unsigned quarters) {
      return detail::as_reading<Key>(detail::quartile({runs_, count_}, found, quarters), found);
    };
    return spread<detail::reading_for<Key>>{at(0), at(2), at(4)};
  }

 private:
  const results<Plan>* runs_;
  std::size_t count_;
};

}  // namespace pmu
