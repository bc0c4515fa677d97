// FreeRTOS's trace hooks. Those that name a task's members expand only in the kernel's tasks.c.
#ifndef PMU_C_FREERTOS_H
#define PMU_C_FREERTOS_H

#if defined(__ARM_ARCH_PROFILE) && __ARM_ARCH_PROFILE == 'M'
#define PMU_DETAIL_HAS_SYSTICK
#endif

#ifndef PMU_DISABLE_REGIONS

#ifndef configMAX_PRIORITIES
#error "Include <pmu/freertos.h> at the end of FreeRTOSConfig.h."
#elif (defined(configNUMBER_OF_CORES) && configNUMBER_OF_CORES > 1) || \
    (defined(configNUM_CORES) && configNUM_CORES > 1)
#error "<pmu/freertos.h> profiles one core, so configNUMBER_OF_CORES must be 1."
#elif defined(traceTASK_CREATE) || defined(traceTASK_DELETE) || defined(traceTASK_SWITCHED_IN)
#error \
    "<pmu/freertos.h> needs traceTASK_CREATE, traceTASK_DELETE and traceTASK_SWITCHED_IN for itself, so remove their other definitions."
#elif defined(PMU_DETAIL_HAS_SYSTICK) &&                                                       \
    (defined(traceTASK_INCREMENT_TICK) || defined(traceISR_ENTER) || defined(traceISR_EXIT) || \
     defined(traceISR_EXIT_TO_SCHEDULER) || defined(traceENTER_xTaskIncrementTick) ||          \
     defined(traceRETURN_xTaskIncrementTick) || defined(traceLOW_POWER_IDLE_END))
#error \
    "On a Cortex-M, <pmu/freertos.h> needs the trace hooks of the tick, of interrupts and of the end of sleep for itself, so remove their other definitions."
#else

// Only a sampler needs the end of a stack, and a Cortex-M has none.
#if !defined(configRECORD_STACK_HIGH_ADDRESS) && !defined(PMU_DETAIL_HAS_SYSTICK)
#define configRECORD_STACK_HIGH_ADDRESS 1
#endif

#if defined(configRECORD_STACK_HIGH_ADDRESS) && configRECORD_STACK_HIGH_ADDRESS == 1
#define PMU_DETAIL_END_OF_STACK (pxCurrentTCB->pxEndOfStack + 1)
#else
#define PMU_DETAIL_END_OF_STACK pxCurrentTCB->pxStack
#define PMU_DETAIL_LACKS_STACK
#endif

// The kernel calls these three in critical sections, and creates a task before it can run.
#define traceTASK_CREATE(task) pmu_detail_task_created((task), (task)->pcTaskName)
#define traceTASK_DELETE(task) pmu_detail_task_deleted(task)
#define traceTASK_SWITCHED_IN() \
  pmu_detail_task_runs(pxCurrentTCB, pxCurrentTCB->pxStack, PMU_DETAIL_END_OF_STACK)

#ifdef PMU_DETAIL_HAS_SYSTICK
#define traceTASK_INCREMENT_TICK(count) pmu_detail_tick()
#define traceISR_ENTER() pmu_detail_handler_begins()
#define traceISR_EXIT() pmu_detail_handler_ends()
#define traceISR_EXIT_TO_SCHEDULER() pmu_detail_handler_ends()
#define traceENTER_xTaskIncrementTick() pmu_detail_kernel_ticks(true)
#define traceRETURN_xTaskIncrementTick(must_switch) pmu_detail_kernel_ticks(false)
#define traceLOW_POWER_IDLE_END() pmu_detail_slept()
#endif

#endif
#endif

#ifndef __ASSEMBLER__

#include <pmu/c/profiler.h>

// NOLINTBEGIN(modernize-*): this is C.
#ifdef __cplusplus
extern "C" {
#endif

/// The running task's stack, for `pmu_sampler_handle_interrupt`.
struct pmu_stack pmu_freertos_stack(void);

void pmu_detail_task_created(const void* task, const char* name);
void pmu_detail_task_deleted(const void* task);
void pmu_detail_task_runs(const void* task, const void* stack, const void* end_of_stack);
void pmu_detail_tick(void);
void pmu_detail_handler_begins(void);
void pmu_detail_handler_ends(void);
void pmu_detail_kernel_ticks(bool is_inside);
void pmu_detail_slept(void);

#ifdef __cplusplus
}
#endif
// NOLINTEND(modernize-*)

// NOLINTBEGIN(readability-identifier-naming): it stands for the function.
#ifdef PMU_DISABLE_REGIONS
#define pmu_freertos_stack()               \
  PMU_DETAIL_INSTEAD(pmu_freertos_stack(), \
                     PMU_DETAIL_MAKE(pmu_stack, PMU_DETAIL_NULL, PMU_DETAIL_NULL))
#elif defined(PMU_DETAIL_LACKS_STACK)
#define pmu_freertos_stack()                                                                     \
  _Pragma("GCC error \"A task's stack is known only if configRECORD_STACK_HIGH_ADDRESS is 1.\"") \
      pmu_freertos_stack()
#endif
// NOLINTEND(readability-identifier-naming)

#endif
#endif
