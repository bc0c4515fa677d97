// Uses each name of the headers for C once, as C and as C++.
#define configMAX_PRIORITIES 1
#include <pmu/am62l.h>
#include <pmu/freertos.h>

extern struct pmu_region shared;
PMU_REGION(shared, "shared");
static PMU_REGION(own, "own");

void put(char c);
void work(void);
uint64_t figures(void);
void with_calls(void);
void without_calls(void);

void with_calls(void) {
  static PMU_REGION(local, "local");
  struct pmu_visit visit;
  pmu_start();
  pmu_reset();
  pmu_set_clock_rate(1000);
  pmu_freeze_when(&own, 10);
  pmu_freeze_when_elapsed(&own, 10);
  pmu_sampler_start(100);
  pmu_switch_to(pmu_begin_task("task"));
  pmu_enter(&visit, &local);
  work();
  pmu_leave(&visit);
  pmu_enter_interrupt(&visit, &shared);
  pmu_sampler_handle_interrupt(0, 0, 0, pmu_freertos_stack());
  pmu_leave(&visit);
  pmu_end_task(pmu_begin_task("task"));
  pmu_sampler_stop();
  pmu_stop();
  pmu_sampler_print(put);
  pmu_report(put, PMU_CSV);
}

void without_calls(void) {
#ifdef __clang__  // At -O0 it gives any variable a place on the stack.
  __attribute__((unused)) char visit;
#endif
  work();
}

#ifdef WITH_FIGURES
uint64_t figures(void) {
  put(*pmu_message(pmu_outcome()));
  return pmu_calls(&own) + pmu_read(&own, PMU_SELF, 0).value + pmu_worst(&own).ended_at +
         pmu_read_named("own", PMU_TOTAL, 0).value + pmu_is_frozen();
}
#endif
