#pragma once

// An access must not become a call at any optimisation level, -O0 and -Os included.
#define PMU_INLINE [[gnu::always_inline]] inline

#define PMU_UNLIKELY(condition) (__builtin_expect(static_cast<long>(condition), 0) != 0)
