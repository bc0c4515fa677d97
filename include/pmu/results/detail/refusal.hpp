// Every wrong comparison or budget, with the sentence that the compiler prints for it.
#pragma once

#include <pmu/register/refusal.hpp>

namespace pmu::detail {

enum class judging_fault {
  none,
  not_a_variant,
  one_variant,
  rows_differ,
  too_many_runs,
  no_such_variant,
  not_a_limit,
  not_one_number,
};

template <judging_fault F>
struct judging_refusal {
  static constexpr bool none = F == judging_fault::none;

  static void explain() {
    // clang-format off
    static_assert(avoids(F, judging_fault::not_a_variant), "Give each piece of work a name, as in pmu::variant(name, work).");
    static_assert(avoids(F, judging_fault::one_variant), "A comparison needs at least two variants.");
    static_assert(avoids(F, judging_fault::rows_differ), "The array needs one row for each variant, as in runs[variants][rounds].");
    static_assert(avoids(F, judging_fault::too_many_runs), "A comparison can have at most 1,000 runs of each variant.");
    static_assert(avoids(F, judging_fault::no_such_variant), "The comparison has no variant with this number: they count from 0.");
    static_assert(avoids(F, judging_fault::not_a_limit), "A limit is a whole number or, for a metric or a count per item, pmu::millionths(number).");
    static_assert(avoids(F, judging_fault::not_one_number), "A budget holds one number, such as result[event] or all[event].median.");
    // clang-format on
  }
};

}  // namespace pmu::detail
