// A formula on real instructions, in AArch64 and on the Cortex-R5F, with no C library.
#include <pmu/cores/cortex_r5.hpp>
#include <pmu/measure.hpp>

#ifdef __arm__
#include "arm32/arm32.hpp"
namespace machine = arm32;
constexpr auto this_core = pmu::cortex_r5;
#else
#include "virt/virt.hpp"
namespace machine = virt;
constexpr auto this_core = pmu::pmuv3;
#endif

int machine::main() {
  using namespace pmu;
  // 1,000 NOPs take 1,000 cycles, so this is (1000 - 3000) * 1000 / 7.
  constexpr auto less =
      formula("less", (event::inst_retired - 3_c * event::cpu_cycles) * event::cpu_cycles / 7_c);
  const auto counts = measure(unit{this_core, sysreg(el1)}, plan(this_core, everywhere, less),
                              [] { asm volatile(".rept 1000; nop; .endr"); });
  report(counts, virt::put_character);
  return counts[less].exact() ? 0 : 1;
}
