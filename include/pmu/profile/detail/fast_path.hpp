// Keeps the compiler to the fewest instructions, and always as many, on a visit's short way.
#pragma once

#include <cstdint>

#include <pmu/profile/detail/call_tree.hpp>

namespace pmu::detail {

/// Before a reading, the compiler must not skip a part of a test, which would change its length.
PMU_INLINE bool as_one_test(bool holds) {
  __asm__("" : "+r"(holds));
  return holds;
}

template <class A, class B>
struct loaded_pair {
  A first;
  B second;
};

/// Two words that are neighbours in memory. Compilers make that one load only by chance.
template <class A, class B>
PMU_INLINE loaded_pair<A, B> load_pair(const A& first, const B& second) {
  A a;
  B b;
#if defined(__aarch64__) && defined(__LP64__) && defined(__OPTIMIZE__) && !defined(__clang__)
  __asm__("ldp %0, %1, %2" : "=r"(a), "=r"(b) : "Ump"(first), "m"(second));
#else
  a = first;
  b = second;
  __asm__("" : "+r"(a), "+r"(b));
#endif
  return {a, b};
}

template <unsigned N>
PMU_INLINE per_count<N> in_pairs(const per_count<N>& stored) {
  per_count<N> loaded;
  PMU_DETAIL_EACH_COUNT(i) {
    if (i % 2 == 1) {
      const auto both = load_pair(stored.at[i - 1], stored.at[i]);
      loaded[i - 1] = both.first;
      loaded[i] = both.second;
    } else if (i + 1 == N) {
      loaded[i] = stored[i];
    }
  }
  return loaded;
}

/// Else Clang regroups the sums that use them, and computes each twice.
template <unsigned N>
PMU_INLINE void keep(per_count<N>& numbers) {
  PMU_DETAIL_EACH_COUNT(i) { __asm__("" : "+r"(numbers[i])); }
}

}  // namespace pmu::detail
