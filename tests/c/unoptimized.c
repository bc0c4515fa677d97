#include "visits.h"

static PMU_REGION(slow, "unoptimized");

struct pmu_reading visit_unoptimized(void) {
  struct pmu_visit visit;
  pmu_enter(&visit, &slow);
  pmu_leave(&visit);
  return pmu_read(&slow, PMU_TOTAL, 0);
}
