// On bare metal a report holds only some of the sentences, and must still pick the right one.
#include <pmu/compare.hpp>
#include <pmu/profiler.hpp>

#include "virt/virt.hpp"

namespace {

constexpr pmu::unit cpu{pmu::cortex_a53, pmu::sysreg(pmu::el3)};
constexpr auto plan = pmu::plan(pmu::cortex_a53, pmu::everywhere, pmu::event::cpu_cycles);
pmu::profiler profile{cpu, plan};

}  // namespace

int virt::main() {
  pmu::report(decltype(plan)::results{}, put_character);
  pmu::report(profile, put_character, pmu::format::csv);
  decltype(plan)::results runs[2][2];
  pmu::report(pmu::compare(cpu, plan, runs, pmu::variant("a", [] {}), pmu::variant("b", [] {})),
              put_character, pmu::format::json);
  return 0;
}
