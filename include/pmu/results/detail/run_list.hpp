// Repeated runs without their plan, so that all plans share the code that ranks them.
#pragma once

#include <cstddef>
#include <cstdint>

#include <pmu/results/results.hpp>

namespace pmu::detail {

class run_list {
 public:
  template <class Plan>
  constexpr run_list(const results<Plan>* runs, std::size_t count)
      : runs_{runs}, count_{count}, tallies_{tallies_of<Plan>} {}

  [[nodiscard]] constexpr std::size_t size() const { return count_; }

  [[nodiscard]] reading read(std::size_t run, const found_counts& item) const {
    return evaluate(tallies_(runs_, run), item);
  }

 private:
  template <class Plan>
  static const tally* tallies_of(const void* runs, std::size_t run) {
    return private_access::state(static_cast<const results<Plan>*>(runs)[run]).tallies;
  }

  const void* runs_;
  std::size_t count_;
  const tally* (*tallies_)(const void*, std::size_t);
};

/// The minimum (0), a quartile (1 to 3) or the maximum (4) by the nearest rank, with the caveats of
/// all the runs. It needs no room to sort in: each step halves the range that holds the answer, and
/// moves the new bound on to the nearest number that a run has.
inline reading quartile(const run_list& runs, const found_counts& item, unsigned quarters) {
  const std::size_t rank = quarters == 0 ? 0 : ((quarters * runs.size()) - 1) / 4;
  std::uint64_t low = ~std::uint64_t{0};
  std::uint64_t high = 0;
  unsigned caveats = 0;
  for (std::size_t run = 0; run < runs.size(); ++run) {
    const reading one = runs.read(run, item);
    const std::uint64_t number = private_access::number(one);
    low = number < low ? number : low;
    high = number > high ? number : high;
    caveats |= private_access::caveats(one);
  }
  while (low != high) {
    const std::uint64_t middle = low + ((high - low) / 2);
    std::uint64_t below = low;
    std::uint64_t above = high;
    std::size_t not_above = 0;
    for (std::size_t run = 0; run < runs.size(); ++run) {
      const std::uint64_t number = private_access::number(runs.read(run, item));
      if (number <= middle) {
        ++not_above;
        below = number > below ? number : below;
      } else {
        above = number < above ? number : above;
      }
    }
    low = not_above > rank ? low : above;
    high = not_above > rank ? below : high;
  }
  return {low, caveats};
}

}  // namespace pmu::detail
