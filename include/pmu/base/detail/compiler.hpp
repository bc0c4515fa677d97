#pragma once

// An access must not become a call at any optimisation level, -O0 and -Os included.
#define PMU_INLINE [[gnu::always_inline]] inline

// The same for a template whose arguments are mostly empty. At -O0 Clang copies each of those
// through the stack, except under Swift's calling convention, which does not pass them.
#if defined(__clang__) && (defined(__aarch64__) || defined(__arm__))
#define PMU_INLINE_TAGS PMU_INLINE __attribute__((swiftcall))
#else
#define PMU_INLINE_TAGS PMU_INLINE
#endif

// The head of a call operator that needs no object. At -O0 Clang would store the object's address.
#if defined(__clang__) && __clang_major__ >= 17
#define PMU_STATIC_CALL(parameter)                                                     \
  PMU_INLINE_TAGS static constexpr auto _Pragma("clang diagnostic push")               \
      _Pragma("clang diagnostic ignored \"-Wc++23-extensions\"") operator()(parameter) \
          _Pragma("clang diagnostic pop")
#else
#define PMU_STATIC_CALL(parameter) PMU_INLINE_TAGS constexpr auto operator()(parameter) const
#endif

namespace pmu::detail {
#if defined(__ARM_ARCH_PROFILE) && __ARM_ARCH_PROFILE == 'M'
inline constexpr bool is_cortex_m = true;
#else
inline constexpr bool is_cortex_m = false;
#endif
}  // namespace pmu::detail

#define PMU_UNLIKELY(condition) (__builtin_expect(static_cast<long>(condition), 0) != 0)
