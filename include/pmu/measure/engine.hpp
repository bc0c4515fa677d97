// Compiling the engine once.
//
// By default each file that measures compiles the engine, and the linker keeps one copy. A program
// that defines PMU_EXTERN_ENGINE for all its files says `PMU_DEFINE_ENGINE(cpu);` in one of them,
// outside any namespace, with each of the sources that it measures with.
#pragma once

#include <pmu/measure/detail/driver.hpp>

#define PMU_DETAIL_ENGINE_CODE                                                              \
  template <class Source>                                                                   \
  bool pmu::detail::engine<Source>::step(driver<Source>& run, bool has_worked) {            \
    return run.step(has_worked);                                                            \
  }                                                                                         \
  template <class Source>                                                                   \
  void pmu::detail::engine<Source>::compare_passes(const plan_view& plan, tally* tallies) { \
    detail::compare_passes(plan, tallies, unscaled{});                                      \
  }

#ifdef PMU_EXTERN_ENGINE

namespace pmu::detail {

/// Taking the addresses makes the compiler emit the functions.
template <class... Sources>
struct engines {
  template <class Source>
  struct door {
    bool (*step)(driver<Source>&, bool) = &engine<Source>::step;
    void (*compare_passes)(const plan_view&, tally*) = &engine<Source>::compare_passes;
  };
  struct doors : door<Sources>... {};
};

template <class... Sources>
typename engines<Sources...>::doors doors_of(const Sources&...);

}  // namespace pmu::detail

#define PMU_DEFINE_ENGINE(...) \
  PMU_DETAIL_ENGINE_CODE       \
  [[gnu::used]] static constexpr decltype(pmu::detail::doors_of(__VA_ARGS__)) pmu_engines {}

#else

PMU_DETAIL_ENGINE_CODE

#define PMU_DEFINE_ENGINE(...) static_assert(true)

#endif
