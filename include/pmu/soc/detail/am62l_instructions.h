// MRS, MSR and ISB for <pmu/am62l.h>.
#ifndef PMU_DETAIL_AM62L_INSTRUCTIONS_H
#define PMU_DETAIL_AM62L_INSTRUCTIONS_H

#define AM62L_DETAIL_QUOTE(name) #name
#define AM62L_DETAIL_TEXT(name) AM62L_DETAIL_QUOTE(name)
#define AM62L_DETAIL_ISB() __asm__ __volatile__("isb" : : : "memory")

/// `sysreg` is one of the generated names, such as AM62L_PMU0_PMCR_EL0_SYSREG. The compiler keeps
/// memory accesses on their side of each.
#define AM62L_PMU_WRITE(sysreg, value)                          \
  __asm__ __volatile__("msr " AM62L_DETAIL_TEXT(sysreg) ", %x0" \
                       :                                        \
                       : "rZ"((unsigned long long)(value))      \
                       : "memory")
#define AM62L_PMU_READ(sysreg)                                                                   \
  __extension__({                                                                                \
    unsigned long long am62l_value;                                                              \
    __asm__ __volatile__("mrs %0, " AM62L_DETAIL_TEXT(sysreg) : "=r"(am62l_value) : : "memory"); \
    am62l_value;                                                                                 \
  })

#endif
