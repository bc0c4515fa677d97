// The one plan that a clock can count.
#pragma once

#include <pmu/plan/detail/label.hpp>
#include <pmu/plan/plan.hpp>

namespace pmu {

struct ticks_t {};

/// What a clock counts, as in `pmu::plan(pmu::ticks)` and `result[pmu::ticks]`.
inline constexpr ticks_t ticks{};

namespace detail {

/// Answers what `layout_of` answers.
struct ticks_layout {
  using core_type = core<0, 0, 0>;
  static constexpr unsigned items = 2;
  static constexpr unsigned passes = 1;
  static constexpr unsigned count_total = 1;
  static constexpr count_table<1> counts{};
  static constexpr plan_view whole{counts.at, count_total, passes};

  template <class Key>
  static constexpr found_counts found =
      is_same<Key, ticks_t> ? found_counts{plan_fault::none, 0, {0}, 1, 1} : found_counts{};

  template <class Plan>
  static constexpr const plan_view& view(const Plan&) {
    return whole;
  }
  template <class Plan, class Key>
  static constexpr const found_counts& find(const Plan&, Key) {
    return found<Key>;
  }
};

struct ticks_plan {
  using Layout = ticks_layout;
  using results = pmu::results<ticks_plan>;

  static constexpr unsigned passes = 1;
};

template <class Visit>
void for_each_label(const ticks_plan&, Visit visit) {
  visit(label{"ticks", 0, 0, false}, ticks);
}

}  // namespace detail

constexpr detail::ticks_plan plan(ticks_t) { return {}; }

}  // namespace pmu
