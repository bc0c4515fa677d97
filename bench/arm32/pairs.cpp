// Pairs on 32-bit Arm, at PL1.
#include <cstdint>

#include <pmu/cores/cortex_a15.hpp>
#include <pmu/cores/cortex_a53.hpp>
#include <pmu/cores/cortex_r5.hpp>

using pmu::counter;
using pmu::cycle_counter;

constexpr pmu::unit a53{pmu::cortex_a53, pmu::sysreg(pmu::el1)};
constexpr pmu::unit a15{pmu::cortex_a15, pmu::sysreg(pmu::el1)};
constexpr pmu::unit r5{pmu::cortex_r5, pmu::sysreg(pmu::el1)};

// Coprocessor 15 registers with opc1 = 0, as "CRn, CRm, opc2".
#define PMCR "c9, c12, 0"
#define PMCNTENSET "c9, c12, 1"
#define PMCNTENCLR "c9, c12, 2"
#define PMSELR "c9, c12, 5"
#define PMCCNTR "c9, c13, 0"
#define PMXEVTYPER "c9, c13, 1"
#define PMXEVCNTR "c9, c13, 2"
#define PMEVCNTR2 "c14, c8, 2"    // PMUv3 only
#define PMEVTYPER2 "c14, c12, 2"  // PMUv3 only

#define READ(reg, out) asm volatile("mrc p15, 0, %0, " reg : "=r"(out) : : "memory")
#define WRITE(reg, value) asm volatile("mcr p15, 0, %0, " reg : : "r"(value) : "memory")
#define READ_PMCCNTR64(out) asm volatile("mrrc p15, 0, %Q0, %R0, c9" : "=r"(out) : : "memory")
#define ISB() asm volatile("isb" : : : "memory")

// A Cortex-R5 wired for non-maskable FIQs ignores the F bit here.
#define MASK_IRQ_FIQ(saved) asm volatile("mrs %0, cpsr\n\tcpsid if" : "=r"(saved) : : "memory")
#define RESTORE_MASK(saved) asm volatile("msr cpsr_c, %0" : : "r"(saved) : "memory")

// Masked so that no handler moves PMSELR; the ISB makes PMXEV* see the new selection.
#define WITH_SELECTED(index, access) \
  do {                               \
    std::uint32_t cpsr;              \
    MASK_IRQ_FIQ(cpsr);              \
    WRITE(PMSELR, index);            \
    ISB();                           \
    access;                          \
    RESTORE_MASK(cpsr);              \
  } while (false)

constexpr std::uint32_t PMCR_E = 1u << 0;
constexpr std::uint32_t PMCR_D = 1u << 3;
constexpr std::uint32_t PMCR_LC = 1u << 6;  // PMUv3 only

constexpr std::uint32_t COUNTER_0 = 1u << 0;
constexpr std::uint32_t COUNTER_2 = 1u << 2;
constexpr std::uint32_t CYCLE_COUNTER = 1u << 31;

constexpr std::uint32_t FILTER_P = 1u << 31;
constexpr std::uint32_t FILTER_U = 1u << 30;
constexpr std::uint32_t FILTER_NSU = 1u << 28;

constexpr std::uint32_t L1D_CACHE_REFILL = 0x03;
constexpr std::uint32_t INST_RETIRED = 0x08;

constexpr std::uint32_t SELECT_CYCLE_FILTER = 31;  // from PMUv2
constexpr unsigned R5_EVENT_COUNTERS = 3;

constexpr unsigned OK = 0;
constexpr unsigned NO_SUCH_COUNTER = 2;

// Cortex-A53 in AArch32 (PMUv3): numbered registers, so no PMSELR.

namespace a32_configure {
void library() {
  a53.configure(counter<2>, pmu::event::l1d_cache_refill, pmu::non_secure & pmu::el0);
}
void by_hand() {
  // P and U exclude PL1 and Secure User; NSU == U lets Non-secure User back in.
  WRITE(PMEVTYPER2, FILTER_P | FILTER_U | FILTER_NSU | L1D_CACHE_REFILL);
}
}  // namespace a32_configure

namespace a32_read_counter {
std::uint32_t library() { return static_cast<std::uint32_t>(a53.read(counter<2>)); }
std::uint32_t by_hand() {
  std::uint32_t count;
  READ(PMEVCNTR2, count);
  return count;
}
}  // namespace a32_read_counter

namespace a32_read_cycles {
std::uint64_t library() { return a53.read(cycle_counter); }
std::uint64_t by_hand() {
  std::uint64_t cycles;
  READ_PMCCNTR64(cycles);  // one access, so the halves cannot tear
  return cycles;
}
}  // namespace a32_read_cycles

namespace a32_start {
void library() { a53.start(counter<2> | cycle_counter); }
void by_hand() {
  ISB();  // configuration takes effect before anything is enabled
  std::uint32_t pmcr;
  READ(PMCR, pmcr);  // P and C read 0, so writing back zeroes no counter
  WRITE(PMCR, pmcr | PMCR_E | PMCR_LC);
  WRITE(PMCNTENSET, COUNTER_2 | CYCLE_COUNTER);
  ISB();  // running before the measured code
}
}  // namespace a32_start

namespace a32_stop {
void library() { a53.stop(counter<2> | cycle_counter); }
void by_hand() {
  WRITE(PMCNTENCLR, COUNTER_2 | CYCLE_COUNTER);
  ISB();  // later reads are final
}
}  // namespace a32_stop

// Cortex-R5 (PMUv1): event counters only through PMSELR; no filters, no LC.

namespace r5_configure {
void library() { r5.configure(counter<0>, pmu::event::inst_retired, pmu::everywhere); }
void by_hand() { WITH_SELECTED(0u, WRITE(PMXEVTYPER, INST_RETIRED)); }
}  // namespace r5_configure

namespace r5_read_counter {
std::uint32_t library() { return static_cast<std::uint32_t>(r5.read(counter<1>)); }
std::uint32_t by_hand() {
  std::uint32_t count;
  WITH_SELECTED(1u, READ(PMXEVCNTR, count));
  return count;
}
}  // namespace r5_read_counter

namespace r5_read_cycles {
std::uint32_t library() { return static_cast<std::uint32_t>(r5.read(cycle_counter)); }
std::uint32_t by_hand() {
  std::uint32_t cycles;
  READ(PMCCNTR, cycles);
  return cycles;
}
}  // namespace r5_read_cycles

namespace r5_indexed_read {
pmu::status library(unsigned index, std::uint64_t& result) {
  return r5.read(pmu::counter_at(index), result);
}
unsigned by_hand(unsigned index, std::uint64_t& result) {
  if (index >= R5_EVENT_COUNTERS) {
    return NO_SUCH_COUNTER;
  }
  std::uint32_t count;
  WITH_SELECTED(index, READ(PMXEVCNTR, count));
  result = count;
  return OK;
}
}  // namespace r5_indexed_read

namespace r5_start {
void library() { r5.start(counter<0> | cycle_counter); }
void by_hand() {
  ISB();  // configuration takes effect before anything is enabled
  std::uint32_t pmcr;
  READ(PMCR, pmcr);  // P and C read 0, so writing back zeroes no counter
  WRITE(PMCR, (pmcr & ~PMCR_D) | PMCR_E);
  WRITE(PMCNTENSET, COUNTER_0 | CYCLE_COUNTER);
  ISB();  // running before the measured code
}
}  // namespace r5_start

namespace r5_reset_cycles {
void library() { r5.reset(cycle_counter); }
void by_hand() {
  std::uint32_t enabled;
  READ(PMCNTENSET, enabled);
  WRITE(PMCNTENCLR, CYCLE_COUNTER);
  ISB();  // the R5's PMCCNTR may be written only while it is disabled
  WRITE(PMCCNTR, 0u);
  ISB();  // the write lands before the counter is enabled again
  WRITE(PMCNTENSET, enabled & CYCLE_COUNTER);  // 0 does nothing, so no branch
}
}  // namespace r5_reset_cycles

// Cortex-A15 (PMUv2): the cycle filter is PMXEVTYPER with PMSELR = 31.

namespace a15_cycle_filter {
void library() { a15.configure(cycle_counter, pmu::el0); }
void by_hand() {
  // P excludes PL1 in both states (NSK != P); NSH = 0 excludes Hyp.
  WITH_SELECTED(SELECT_CYCLE_FILTER, WRITE(PMXEVTYPER, FILTER_P));
}
}  // namespace a15_cycle_filter
