// Counts the overflow interrupts of a PMU counter on a Cortex-A53 at non-secure EL1.
#include <stdint.h>

#define ISB() __asm__ volatile("isb" ::: "memory")
#define READ_SYSREG(name)                                          \
  ({                                                               \
    uint64_t read_;                                                \
    __asm__ volatile("mrs %0, " #name : "=r"(read_) : : "memory"); \
    read_;                                                         \
  })
#define WRITE_SYSREG(name, value) \
  __asm__ volatile("msr " #name ", %0" ::"r"((uint64_t)(value)) : "memory")

#define BIT(n) (UINT64_C(1) << (n))
#define PMCR_E BIT(0)
#define PMCR_P BIT(1)
#define PMCR_C BIT(2)
#define PMCR_D BIT(3)
#define PMCR_X BIT(4)
#define PMCR_LC BIT(6)

#define ALL_COUNTERS (BIT(31) | 0x3F)
#define USED_COUNTERS (BIT(31) | BIT(1) | BIT(0))

// These are P, U and NSK. M stays clear, because EL3 is counted when M equals P.
#define NON_SECURE_EL1 (BIT(31) | BIT(30) | BIT(29))
#define SW_INCR 0x00
#define INST_RETIRED 0x08

// The counter counts up and overflows at 2^32.
#define PRELOAD (BIT(32) - 100)

static volatile uint32_t overflows;

void pmu_handler(void) {
  const uint64_t flags = READ_SYSREG(pmovsclr_el0);
  WRITE_SYSREG(pmovsclr_el0, flags);
  if (flags & BIT(0)) {
    WRITE_SYSREG(pmevcntr0_el0, PRELOAD);
    ++overflows;
  }
  // The interrupt is a level, so it must drop before the handler returns.
  ISB();
}

int run(void) {
  WRITE_SYSREG(pmcntenclr_el0, ALL_COUNTERS);
  WRITE_SYSREG(pmintenclr_el1, ALL_COUNTERS);
  WRITE_SYSREG(pmovsclr_el0, ALL_COUNTERS);
  ISB();
  const uint64_t kept = READ_SYSREG(pmcr_el0) & ~(PMCR_E | PMCR_D | PMCR_X);
  WRITE_SYSREG(pmcr_el0, kept | PMCR_LC | PMCR_P | PMCR_C);
  ISB();

  WRITE_SYSREG(pmevtyper0_el0, NON_SECURE_EL1 | SW_INCR);
  WRITE_SYSREG(pmevtyper1_el0, NON_SECURE_EL1 | INST_RETIRED);
  WRITE_SYSREG(pmccfiltr_el0, NON_SECURE_EL1);
  WRITE_SYSREG(pmevcntr0_el0, PRELOAD);
  WRITE_SYSREG(pmintenset_el1, BIT(0));

  ISB();
  // LC is already on, and P and C read as zero.
  WRITE_SYSREG(pmcr_el0, READ_SYSREG(pmcr_el0) | PMCR_E);
  WRITE_SYSREG(pmcntenset_el0, USED_COUNTERS);
  ISB();

  for (unsigned left = 1000; left != 0; --left) {
    WRITE_SYSREG(pmswinc_el0, BIT(0));
    ISB();
  }

  WRITE_SYSREG(pmcntenclr_el0, USED_COUNTERS);
  ISB();
  return !(overflows == 10 && READ_SYSREG(pmevcntr1_el0) > 1000 && READ_SYSREG(pmccntr_el0) > 1000);
}
