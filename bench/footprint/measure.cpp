#include "plans.hpp"
#include "program.hpp"

namespace {

// Two plans are seldom used in one function, where their results would share the stack.
template <class Plan>
[[gnu::noinline]] bool measure_work(const Plan& planned) {
  const auto all = pmu::measure(cpu, planned, [] { work(); });
#ifdef REPORT
  pmu::report(all, put);
#endif
  return counted(all);
}

}  // namespace

bool job() {
#ifdef SECOND_PLAN
  return measure_work(plan) && measure_work(second_plan);
#else
  return measure_work(plan);
#endif
}
