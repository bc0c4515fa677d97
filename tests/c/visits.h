// Code in C with known numbers of instructions in its regions.
#pragma once

#include <pmu/profiler.h>

// NOLINTBEGIN(modernize-*): this is C.
#ifdef __cplusplus
extern "C" {
#endif

extern struct pmu_region outer, inner, deep, handler;

void visit_inner(void);                ///< 30 NOPs.
void visit_outer(void (*then)(void));  ///< 100 NOPs, and the call.
/// 100 NOPs, and 30 within. With every address in a register, it adds no instruction of its own.
void visit_pair(struct pmu_visit* first, struct pmu_region* around, struct pmu_visit* second,
                struct pmu_region* within);
void recurse(unsigned depth);        ///< 50 NOPs at each depth.
void handle(void);                   ///< An interrupt of 1,000 NOPs.
void visit_own(void (*then)(void));  ///< Of the `static` region "own", with nothing but the call.
struct pmu_reading visit_unoptimized(void);

#ifdef __cplusplus
}
#endif
// NOLINTEND(modernize-*)
