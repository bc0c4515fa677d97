// Access control, and later features, which QEMU lacks.
#include <pmu/access.hpp>
#include <pmu/cores.hpp>

#include "by_hand.hpp"
#include "cpu.hpp"
#include "pair.hpp"

namespace {
constexpr pmu::unit later{pmu::pmuv3.with(pmu::feature::th, pmu::feature::icntr),
                          pmu::sysreg(pmu::el2)};
}  // namespace

namespace threshold {
void library() { later.configure(counter<2>, pmu::cycles_where(event::inst_retired >= 2_c), user); }
void by_hand() { MSR(pmevtyper2_el0, 0xA0000002D0000008UL); }
}  // namespace threshold
PAIR(threshold, not_runnable);

namespace zero_a_set {
void library() { later.reset(counter<0> | counter<1> | pmu::instruction_counter); }
void by_hand() { MSR(S3_3_C9_C13_4, 0x100000003UL); }
}  // namespace zero_a_set
PAIR(zero_a_set, not_runnable);

namespace grant_el0 {
void library() { pmu::grant(cpu, pmu::el0_may::read_cycles | pmu::el0_may::read_events); }
void by_hand() { MSR(pmuserenr_el0, 0xCUL); }
}  // namespace grant_el0
PAIR(grant_el0, numbers);

namespace split_counters {
void library() { pmu::split_counters(pmu::unit{pmu::cortex_a53, pmu::sysreg(pmu::el2)}, 5_c); }
void by_hand() {
  std::uint64_t mdcr;
  MRS(mdcr_el2, mdcr);
  MSR(mdcr_el2, (mdcr & ~0x9FUL) | 0x85);
  ISB();
}
}  // namespace split_counters
PAIR(split_counters, numbers);
