#include "visits.h"

#define NOPS(count) __asm__ volatile(".rept " #count "; nop; .endr")

PMU_REGION(outer, "outer");
PMU_REGION(inner, "inner");
PMU_REGION(deep, "deep");
PMU_REGION(handler, "handler");

void visit_inner(void) {
  struct pmu_visit visit;
  pmu_enter(&visit, &inner);
  NOPS(30);
  pmu_leave(&visit);
}

void visit_outer(void (*then)(void)) {
  struct pmu_visit visit;
  pmu_enter(&visit, &outer);
  NOPS(100);
  then();
  pmu_leave(&visit);
}

void visit_pair(struct pmu_visit* first, struct pmu_region* around, struct pmu_visit* second,
                struct pmu_region* within) {
  pmu_enter(first, around);
  NOPS(100);
  pmu_enter(second, within);
  NOPS(30);
  pmu_leave(second);
  pmu_leave(first);
  __asm__ volatile("");  // A tail call would bring the epilogue into the visit.
}

void recurse(unsigned depth) {
  struct pmu_visit visit;
  pmu_enter(&visit, &deep);
  NOPS(50);
  if (depth > 0) {
    recurse(depth - 1);
  }
  pmu_leave(&visit);
}

void handle(void) {
  struct pmu_visit visit;
  pmu_enter_interrupt(&visit, &handler);
  NOPS(1000);
  pmu_leave(&visit);
}

void visit_own(void (*then)(void)) {
  static PMU_REGION(own, "own");
  struct pmu_visit visit;
  pmu_enter(&visit, &own);
  then();
  pmu_leave(&visit);
}
