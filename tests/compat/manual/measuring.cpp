#include <pmu/measure.hpp>

constexpr pmu::unit cpu{pmu::cortex_a53, pmu::sysreg(pmu::el1)};
constexpr auto plan = pmu::plan(pmu::cortex_a53, pmu::everywhere, pmu::event::inst_retired, pmu::metric::ipc);
static_assert(plan.passes == 1 && plan.pmevtyper(0, 0) == 0x08000008);

void work();

std::uint64_t instructions() {
  const auto result = pmu::measure(cpu, plan, [] { work(); });
  const auto count = result[pmu::event::inst_retired];
  return count.valid() ? count.value() : 0;
}

void put(char c);

void time_division(std::uint64_t a, std::uint64_t b) {
  decltype(plan)::results runs[9];
  const auto all = pmu::repeat(cpu, plan, runs, [&] { return pmu::pin(a) / pmu::pin(b); });
  pmu::report(all, put);  // or pmu::report(runs[0], put, pmu::format::csv)
}

void time_scope(decltype(plan)::results& result) {
  const pmu::scope measuring{cpu, plan, result};
  work();
}

#include <pmu/diagnose.hpp>

const char* explain() { return pmu::message(pmu::why_zero(cpu, pmu::counter<2>)); }
