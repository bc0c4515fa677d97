// A plan at every stated limit at once: 256 items, 64 events, and 14 of them in each metric. It has
// only to compile, with the compilers' default limits.
#include <pmu/cores.hpp>

#include "../large_plans.hpp"

constexpr unsigned counters = 14;  // So that nearly every metric needs a pass of its own.

constexpr auto core = pmu::pmuv3.with_counters(pmu::constant<counters>);
constexpr pmu::unit cpu{core, pmu::sysreg(pmu::el1)};
constexpr auto plan = large_plans::of<7, 7>(core, std::make_index_sequence<256>{});
static_assert(plan.passes > 64 / counters && plan.passes <= 256);

void use(void (*work)(), void (*put)(char)) {
  static decltype(plan)::results runs[3];
  pmu::report(pmu::measure(cpu, plan, work), put);
  pmu::report(pmu::repeat(cpu, plan, runs, work), put);
}
