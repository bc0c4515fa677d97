// Starts accessors.c under QEMU, and uses <pmu/am62l.h> from assembly.
#include <pmu/am62l.h>

  .global _start, configure_from_assembly
_start:
  ldr x0, =stack_top
  mov sp, x0
  bl main
  ldr x1, =0x20026  // Semihosting: the application exits, with the status in x0.
  stp x1, x0, [sp, #-16]!
  mov x1, sp
  mov x0, #0x18
  hlt #0xF000

configure_from_assembly:
  ldr x0, =(AM62L_PMU_FILTER(AM62L_NON_SECURE_EL0) | AM62L_EVENT_L1D_CACHE_REFILL)
  msr AM62L_PMU0_PMEVTYPER_EL0_SYSREG_4, x0
  ldr x0, =(AM62L_PMU_COUNTER(4) | AM62L_PMU_CYCLE_COUNTER)
  ret

  .bss
  .balign 16
  .space 4096
stack_top:
