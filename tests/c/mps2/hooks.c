// The hooks of <pmu/freertos.h> on a Cortex-M3, called one by one as a kernel and its port would.
#define configMAX_PRIORITIES 1
#define configRECORD_STACK_HIGH_ADDRESS 1
#include <pmu/freertos.h>

#include "mps2/mps2.h"

#define WORD_AT(address) (*(volatile uint32_t*)(address))
#define SYST_CSR WORD_AT(0xE000E010)
#define SYST_RVR WORD_AT(0xE000E014)
#define SYST_CVR WORD_AT(0xE000E018)
#define NVIC_ISER WORD_AT(0xE000E100)
#define NVIC_ISPR WORD_AT(0xE000E200)
#define ICSR WORD_AT(0xE000ED04)
#define SHPR3 WORD_AT(0xE000ED20)

#define TEXT(number) #number
#define LINE(number) TEXT(number)
#define CHECK(holds) check(holds, LINE(__LINE__) ": " #holds "\n")

enum { period = 25000, timer0 = 1 << 8, pendstset = 1 << 26, unfinished = 1 << 10 };

/// The members have the kernel's names.
struct task {
  const char* pcTaskName;
  uint32_t* pxStack;
  uint32_t* pxEndOfStack;
};

static uint32_t stacks[4][8];
static struct task one = {"one", stacks[0], &stacks[0][7]};
static struct task two = {"two", stacks[1], &stacks[1][7]};
static struct task three = {"three", stacks[2], &stacks[2][7]};
static struct task four = {"four", stacks[3], &stacks[3][7]};
static struct task* pxCurrentTCB;

static PMU_REGION(work, "work");
static PMU_REGION(hook, "tick hook");

static volatile enum { no_hooks, both_hooks, stray_exits, no_exit } port;
static volatile unsigned ticks;
static int failures;

static void check(bool holds, const char* text) {
  failures += holds ? 0 : 1;
  for (; !holds && *text != '\0'; ++text) {
    mps2_put(*text);
  }
}

static void run_task(struct task* next) {
  pxCurrentTCB = next;
  traceTASK_SWITCHED_IN();
}

void timer0_handler(void) { traceISR_EXIT(); }

static void increment_tick(void) {
  traceENTER_xTaskIncrementTick();
  traceTASK_INCREMENT_TICK(0);
  if (port == stray_exits) {
    struct pmu_visit visit;
    pmu_enter(&visit, &hook);
    traceISR_EXIT();
    pmu_leave(&visit);
  }
  traceRETURN_xTaskIncrementTick(0);
}

void systick_handler(void) {
  ++ticks;
  if (port != no_hooks) {
    traceISR_ENTER();
  }
  if (port == stray_exits) {
    NVIC_ISPR = timer0;
    __asm__ volatile("dsb; isb");
  }
  increment_tick();
  if (port == both_hooks || port == stray_exits) {
    traceISR_EXIT_TO_SCHEDULER();
  }
}

static void wait_for_tick(void) {
  for (const unsigned before = ticks; ticks == before;) {
  }
}

/// Of 100,000 instructions, which are 320,000 ticks of the clock, or 12.8 periods.
static __attribute__((noinline)) void visit_work(void) {
  struct pmu_visit visit;
  pmu_enter(&visit, &work);
  __asm__ volatile("movw r3, #50000; 1: subs r3, #1; bne 1b" ::: "r3", "cc");
  pmu_leave(&visit);
}

/// Each tick adds the few instructions of its handler that are in no row of their own.
static bool is_one_work(struct pmu_reading found) {
  return found.valid && found.value >= 320000 && found.value < 320000 + (period / 2);
}

static void time_goes_on_when_the_port_takes_systick(void) {
  traceTASK_CREATE(&one);
  CHECK(pmu_start() == PMU_OK);
  traceTASK_CREATE(&two);
  run_task(&one);
  SHPR3 = 0xFF000000;
  SYST_CSR = 0;
  SYST_CVR = 0;
  SYST_RVR = period - 1;
  SYST_CSR = 7;
  visit_work();
  run_task(&two);
  CHECK(is_one_work(pmu_read(&work, PMU_TOTAL, 0)));
  CHECK(is_one_work(pmu_read_named("one", PMU_TOTAL, 0)));
  CHECK(pmu_read_named("one", PMU_TOTAL, 0).exact);
}

static void each_tick_is_told_once(void) {
  wait_for_tick();
  pmu_reset();
  visit_work();
  increment_tick();  // As when the scheduler resumes.
  visit_work();
  CHECK(is_one_work(pmu_read(&work, PMU_MINIMUM, 0)));
  CHECK(is_one_work(pmu_read(&work, PMU_MAXIMUM, 0)));
  CHECK(pmu_read(&work, PMU_TOTAL, 0).exact);
  CHECK(pmu_outcome() == PMU_OK);
  CHECK(pmu_read_named("SysTick", PMU_MINIMUM, 0).exact == (port != no_hooks));
}

static void a_row_that_the_port_leaves_open_ends_at_the_switch(void) {
  port = no_exit;
  wait_for_tick();
  port = both_hooks;
  run_task(pxCurrentTCB);
  pmu_reset();
  visit_work();
  CHECK(is_one_work(pmu_read_named("two", PMU_TOTAL, 0)));
}

static void the_same_task_again_is_no_switch(void) {
  struct pmu_visit visit;
  pmu_reset();
  pmu_enter(&visit, &work);
  run_task(pxCurrentTCB);
  pmu_leave(&visit);
  CHECK(pmu_read(&work, PMU_TOTAL, 0).exact);
  CHECK(pmu_freertos_stack().begin == stacks[1] && pmu_freertos_stack().end == stacks[2]);
}

static void a_task_ends_inside_a_region(void) {
  struct pmu_visit visit;
  pmu_reset();
  for (int round = 0; round < 5; ++round) {  // More than the pool has.
    traceTASK_CREATE(&three);
    run_task(&three);
    pmu_enter(&visit, &work);
    if (round % 2 == 0) {
      traceTASK_DELETE(&three);
      run_task(&one);
    } else {
      run_task(&one);
      traceTASK_DELETE(&three);
    }
  }
  CHECK(pmu_calls(&work) == 5);
  CHECK((pmu_read(&work, PMU_TOTAL, 0).caveats & unfinished) != 0);
  CHECK(pmu_read_named("three", PMU_TOTAL, 0).valid);
  CHECK(pmu_outcome() == PMU_OK);
}

/// The kernel calls both hooks in a critical section, and here a tick has to wait for its end.
static bool is_exact_after_a_wait_of(uint32_t wait) {
  run_task(&one);
  wait_for_tick();
  pmu_reset();
  __asm__ volatile("cpsid i" ::: "memory");
  while ((ICSR & pendstset) == 0 || SYST_CVR > period - wait) {
  }
  traceTASK_CREATE(&three);
  traceTASK_DELETE(&three);
  __asm__ volatile("cpsie i; isb" ::: "memory");
  run_task(&two);
  return pmu_read_named("one", PMU_TOTAL, 0).exact;
}

static bool outcome_begins(const char* start) {
  const char* sentence = pmu_message(pmu_outcome());
  while (*start != '\0' && *start == *sentence) {
    ++start, ++sentence;
  }
  return *start == '\0';
}

static void a_missing_exit_is_reported(void) {
  static PMU_REGION(around, "around");
  static PMU_REGION(forgotten, "forgotten");
  struct pmu_visit visits[2];
  pmu_reset();
  pmu_enter(&visits[0], &around);
  pmu_enter(&visits[1], &forgotten);
  pmu_leave(&visits[0]);
  CHECK(outcome_begins("A region was left before one that it contains"));
  pmu_reset();
  CHECK(pmu_outcome() == PMU_OK);
}

static void a_full_pool_is_reported(void) {
  traceTASK_CREATE(&four);
  CHECK(outcome_begins("The pool has too few tasks."));
  pmu_reset();
  run_task(&four);
  CHECK(outcome_begins("The pool has too few tasks."));
  CHECK(pmu_freertos_stack().begin == stacks[3]);
  struct pmu_visit visits[2];
  pmu_enter(&visits[0], &work);
  pmu_enter(&visits[1], &work);
  run_task(&one);
  traceTASK_DELETE(&four);
  pmu_reset();
  CHECK(pmu_calls(&work) == 0);  // Neither visit is still open.
}

int run(void) {
  NVIC_ISER = timer0;
  time_goes_on_when_the_port_takes_systick();
  each_tick_is_told_once();
  port = both_hooks;
  each_tick_is_told_once();
  pmu_stop();
  visit_work();
  CHECK(pmu_start() == PMU_OK);  // Now in a task.
  port = stray_exits;
  each_tick_is_told_once();
  CHECK(pmu_calls(&hook) > 25 && pmu_read(&hook, PMU_TOTAL, 0).exact);
  a_row_that_the_port_leaves_open_ends_at_the_switch();
  the_same_task_again_is_no_switch();
  CHECK(is_exact_after_a_wait_of(period / 32));
  CHECK(!is_exact_after_a_wait_of(period / 8 * 5));
  a_task_ends_inside_a_region();
  a_full_pool_is_reported();
  a_missing_exit_is_reported();

  CHECK(pmu_freeze_when(&work, 1) != PMU_OK && !pmu_is_frozen());  // It has no timeline.
  traceLOW_POWER_IDLE_END();
  CHECK(outcome_begins("A counter was stopped") && !pmu_read(&work, PMU_TOTAL, 0).valid);
  return failures;
}
