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
void by_hand() {
  constexpr std::uint64_t cycles_at_least = std::uint64_t{5} << 61;
  constexpr std::uint64_t two = std::uint64_t{2} << 32;
  WRITE_SYSREG(pmevtyper2_el0, cycles_at_least | two | a53::user | a53::inst_retired);
}
}  // namespace threshold
PAIR(threshold, not_runnable);

namespace zero_a_set {
void library() { later.reset(counter<0> | counter<1> | pmu::instruction_counter); }
void by_hand() {
  constexpr std::uint64_t instruction_counter = BIT(32);
  // This is PMZR_EL0, whose name older assemblers lack.
  WRITE_SYSREG(S3_3_C9_C13_4, BIT(0) | BIT(1) | instruction_counter);
}
}  // namespace zero_a_set
PAIR(zero_a_set, not_runnable);

namespace grant_el0 {
void library() { pmu::grant(cpu, pmu::el0_may::read_cycles | pmu::el0_may::read_events); }
void by_hand() {
  constexpr std::uint64_t cycle_read = BIT(2);
  constexpr std::uint64_t event_read = BIT(3);
  WRITE_SYSREG(pmuserenr_el0, cycle_read | event_read);
}
}  // namespace grant_el0
PAIR(grant_el0, numbers);

namespace split_counters {
void library() { pmu::split_counters(pmu::unit{pmu::cortex_a53, pmu::sysreg(pmu::el2)}, 5_c); }
void by_hand() {
  constexpr std::uint64_t hpmn = 0x1F;
  constexpr std::uint64_t hpme = BIT(7);
  WRITE_SYSREG(mdcr_el2, ((READ_SYSREG(mdcr_el2) & ~hpmn) + 5) | hpme);
  ISB();
}
}  // namespace split_counters
PAIR(split_counters, numbers);
