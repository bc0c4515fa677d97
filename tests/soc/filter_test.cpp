#include <doctest/doctest.h>
#include <pmu/am62l.h>

#include <utility>

#include <pmu/am62l.hpp>

TEST_CASE("C and C++ agree on all 63 sets of contexts") {
  using set = decltype(pmu::contexts(pmu::cortex_a53, pmu::el0));
  const std::pair<unsigned, set> contexts[] = {{AM62L_SECURE_EL0, pmu::secure & pmu::el0},
                                               {AM62L_SECURE_EL1, pmu::secure & pmu::el1},
                                               {AM62L_NON_SECURE_EL0, pmu::non_secure & pmu::el0},
                                               {AM62L_NON_SECURE_EL1, pmu::non_secure & pmu::el1},
                                               {AM62L_NON_SECURE_EL2, pmu::non_secure & pmu::el2},
                                               {AM62L_EL3, pmu::el3}};
  for (unsigned in_c = 1; in_c <= AM62L_EVERYWHERE; ++in_c) {
    set in_cpp;
    for (const auto& [bit, context] : contexts) {
      in_cpp = (in_c & bit) != 0 ? in_cpp | context : in_cpp;
    }
    CHECK(AM62L_PMU_FILTER(in_c) == pmu::encode(pmu::cortex_a53, in_cpp));
  }
}
