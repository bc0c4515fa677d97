// The macros and functions of <pmu/am62l.h>, run in Non-secure EL1. The status is a failed line.
#include <pmu/am62l.h>

#define CHECK(condition) \
  if (!(condition)) return __LINE__

#if AM62L_PMU_FILTER_BITS(AM62L_NON_SECURE_EL0) != 0xD0000000
#error "AM62L_PMU_FILTER_BITS is wrong in #if."
#endif

unsigned long long configure_from_assembly(void);
unsigned long long user_refills(void (*work)(void));  // The manual's.

static void nops(void) { __asm__ __volatile__(".rept 100\n nop\n .endr"); }

int main(void) {
  static const unsigned long long constant = AM62L_PMU_FILTER(AM62L_EVERYWHERE);
  volatile unsigned contexts = AM62L_EL3;
  unsigned long long count;

  CHECK(AM62L_SECURE_EL0 == 1 && AM62L_SECURE_EL1 == 2 && AM62L_NON_SECURE_EL0 == 4);
  CHECK(AM62L_NON_SECURE_EL1 == 8 && AM62L_NON_SECURE_EL2 == 16 && AM62L_EL3 == 32);
  CHECK(AM62L_EVERYWHERE == 63 && constant == 0x08000000);
  CHECK(AM62L_PMU_FILTER_BITS(contexts) == 0xC4000000);
  CHECK(AM62L_PMU_COUNTER(3) == 8 && AM62L_PMU_CYCLE_COUNTER == 0x80000000);
  CHECK(AM62L_U(1) == 1U && sizeof AM62L_ULL(1) == 8);

  CHECK(configure_from_assembly() == 0x80000010);
  CHECK(AM62L_PMU_READ(AM62L_PMU0_PMEVTYPER_EL0_SYSREG_4) == 0xD0000003);

  AM62L_PMU_CONFIGURE(1, AM62L_EVENT_INST_RETIRED, AM62L_EVERYWHERE);
  CHECK(AM62L_PMU_READ(AM62L_PMU0_PMEVTYPER_EL0_SYSREG_1) == 0x08000008);
  AM62L_PMU_CONFIGURE_CYCLES(AM62L_NON_SECURE_EL1 | AM62L_SECURE_EL1);
  CHECK(AM62L_PMU_READ(AM62L_PMU0_PMCCFILTR_EL0_SYSREG) == 0x44000000);

  AM62L_PMU_PRELOAD(1, 1000);
  CHECK(AM62L_PMU_READ_COUNTER(1) == 1000);
  am62l_pmu_start(AM62L_PMU_COUNTER(1) | AM62L_PMU_CYCLE_COUNTER);
  CHECK((AM62L_PMU_READ(AM62L_PMU0_PMCR_EL0_SYSREG) & 0x41) == 0x41);
  nops();
  am62l_pmu_stop(AM62L_PMU_COUNTER(1));
  count = AM62L_PMU_READ_COUNTER(1);
  CHECK(count >= 1100 && count < 1200 && am62l_pmu_read_cycles() >= 100);
  CHECK(AM62L_PMU_READ(AM62L_PMU0_PMCNTENSET_EL0_SYSREG) == 0x80000000);
  CHECK(AM62L_PMU_READ_COUNTER(1) == count);

  AM62L_PMU_WRITE(AM62L_PMU0_PMOVSSET_EL0_SYSREG, 0x5);
  CHECK(am62l_pmu_acknowledge() == 0x5);
  CHECK(am62l_pmu_acknowledge() == 0);

  AM62L_PMU_PRELOAD(2, 9);
  CHECK(user_refills(nops) == 0);
  CHECK(AM62L_PMU_READ(AM62L_PMU0_PMEVTYPER_EL0_SYSREG_2) == 0x80000003);
  return 0;
}
