// Compiling the engine once.
//
// By default each file that measures compiles the engine, and the linker keeps one copy. A program
// that defines PMU_EXTERN_ENGINE for all its files says `PMU_DEFINE_ENGINE(cpu);` in one of them,
// outside any namespace, with each of the sources that it measures with.
#pragma once

#include <pmu/measure/detail/driver.hpp>

#define PMU_DETAIL_ENGINE_CODE                                                                     \
  template <class Source>                                                                          \
  auto pmu::detail::engine<Source>::make(const Source& cpu, const plan_view& plan, tally* tallies, \
                                         empty_window<Source> empty) -> driver<Source> {           \
    return {cpu, nullptr, plan, tallies, empty};                                                   \
  }                                                                                                \
  template <class Source>                                                                          \
  bool pmu::detail::engine<Source>::step(driver<Source>& run, bool has_worked) {                   \
    return run.step(has_worked);                                                                   \
  }                                                                                                \
  template <class Source>                                                                          \
  void pmu::detail::engine<Source>::compare_passes(const plan_view& plan, tally* tallies) {        \
    detail::compare_passes(plan, tallies, unscaled{});                                             \
  }                                                                                                \
  template <class Core, class Bus>                                                                 \
  void pmu::detail::register_edges<Core, Bus>::read_shared(tally* first, Bus on) {                 \
    subtract_from_shared<Core>(first, on);                                                         \
  }                                                                                                \
  template <class Core, class Bus>                                                                 \
  void pmu::detail::register_edges<Core, Bus>::finish(tally* first, enable_word<Bus> enabled,      \
                                                      Bus on) {                                    \
    read_shared(first, on);                                                                        \
    first->enabled = static_cast<std::uint32_t>(enabled);                                          \
  }

#ifdef PMU_EXTERN_ENGINE

namespace pmu::detail {

/// Clearing its large meter is slow to compile. With an open door, the call would only cost flash.
template <class Core, class Bus>
inline constexpr bool is_made_by_engine<unit<Core, Bus>> = true;

template <class Source>
struct unit_door {};

template <class Core, class Bus>
struct unit_door<unit<Core, Bus>> {
  decltype(&engine<unit<Core, Bus>>::make) make = &engine<unit<Core, Bus>>::make;
  void (*read_shared)(tally*, Bus) = &register_edges<Core, Bus>::read_shared;
  void (*finish)(tally*, enable_word<Bus>, Bus) = &register_edges<Core, Bus>::finish;
};

/// Taking the addresses makes the compiler emit the functions.
template <class Source>
struct door : unit_door<Source> {
  bool (*step)(driver<Source>&, bool) = &engine<Source>::step;
  void (*compare_passes)(const plan_view&, tally*) = &engine<Source>::compare_passes;
};

template <class... Sources>
struct doors : door<Sources>... {};

template <class... Sources>
doors<Sources...> doors_of(const Sources&...);

}  // namespace pmu::detail

// The parameters may have the names of the user's globals.
// clang-format off
#define PMU_DEFINE_ENGINE(...)                                                  \
  _Pragma("GCC diagnostic push") _Pragma("GCC diagnostic ignored \"-Wshadow\"") \
  PMU_DETAIL_ENGINE_CODE                                                        \
  _Pragma("GCC diagnostic pop")                                                 \
  [[gnu::used]] static constexpr decltype(pmu::detail::doors_of(__VA_ARGS__)) pmu_engines {}
// clang-format on

#else

PMU_DETAIL_ENGINE_CODE

#define PMU_DEFINE_ENGINE(...) static_assert(true)

#endif
