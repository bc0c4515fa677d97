// What 1,000 NOPs cost on a Cortex-R5F. For another core, change only its name and its header.
#include <pmu/cores/cortex_r5.hpp>
#include <pmu/measure.hpp>

#include "arm32/arm32.hpp"

constexpr pmu::unit r5{pmu::cortex_r5, pmu::sysreg(pmu::el1)};
constexpr auto plan = pmu::plan(pmu::cortex_r5, pmu::everywhere, pmu::event::inst_retired,
                                pmu::event::cpu_cycles, pmu::metric::ipc);

int arm32::main() {
  const auto counts = pmu::measure(r5, plan, [] { asm volatile(".rept 1000; nop; .endr"); });
  pmu::report(counts, virt::put_character);
  return counts.outcome() == pmu::status::ok ? 0 : 1;
}
