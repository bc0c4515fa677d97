#include <type_traits>
#include <utility>

#include <pmu/profiler.hpp>

#include "plans.hpp"
#include "program.hpp"

namespace {

template <const auto& Plan>
using plan_type = std::remove_reference_t<decltype(Plan)>;

template <const auto& Plan>
pmu::profiler<decltype(cpu), plan_type<Plan>> profile{cpu, Plan};

template <const auto& Plan>
pmu::region<plan_type<Plan>> regions[4]{{Plan, "0"}, {Plan, "1"}, {Plan, "2"}, {Plan, "3"}};

/// Three regions within a fourth, each with a call of its own as in a real program.
template <const auto& Plan, unsigned... Inner>
void visit_all(std::integer_sequence<unsigned, Inner...>) {
  const auto outer = profile<Plan>.enter(regions<Plan>[3]);
  ((static_cast<void>(profile<Plan>.enter(regions<Plan>[Inner])), work()), ...);
}

template <const auto& Plan>
[[gnu::noinline]] bool profile_work() {
  const pmu::status started = profile<Plan>.start();
  visit_all<Plan>(std::make_integer_sequence<unsigned, 3>{});
  profile<Plan>.stop();
#ifdef REPORT
  pmu::report(profile<Plan>, put);
#endif
  return started == pmu::status::ok && counted(regions<Plan>[3].total());
}

}  // namespace

bool job() {
#ifdef SECOND_PLAN
  return profile_work<plan>() && profile_work<second_plan>();
#else
  return profile_work<plan>();
#endif
}
