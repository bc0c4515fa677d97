// The macros with which one C++ file gives its profiler and its sampler to C. Use them outside any
// namespace. All behind them are templates, so a file that does not use them has none of their
// code.
#pragma once

#ifdef PMU_DISABLE_REGIONS

// A function that is never compiled keeps the arguments from being reported as unused.
#define PMU_DETAIL_USE(name, ...)              \
  [[maybe_unused]] static inline void name() { \
    [](const auto&...) {}(__VA_ARGS__);        \
  }                                            \
  static_assert(true)
#define PMU_DEFINE_C_PROFILER(profile) PMU_DETAIL_USE(pmu_detail_uses_profiler, profile)
#define PMU_DEFINE_C_SAMPLER(...) PMU_DETAIL_USE(pmu_detail_uses_sampler, __VA_ARGS__)

#else

#include <pmu/c/detail/kernel.hpp>

/// How many tasks can have a row. Only the file with PMU_DEFINE_C_PROFILER needs it.
#ifndef PMU_MOST_TASKS
#define PMU_MOST_TASKS 16
#endif

// It declares each function first, as some warnings demand. This header does not include
// <pmu/profiler.h>, so that a program without C keeps such names as pmu_start for itself.
#define PMU_DETAIL_C(...) \
  extern "C" __VA_ARGS__; \
  extern "C" __VA_ARGS__

// clang-format off
// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are names.
#define PMU_DEFINE_C_PROFILER(profile) \
  using pmu_detail_calls = ::pmu::detail::c_calls<profile, PMU_MOST_TASKS>; \
  using pmu_detail_hooks = ::pmu::detail::kernel_hooks<pmu_detail_calls>; \
  static_assert(pmu_detail_calls::belongs_to_core, "Regions in C belong to a core, so their profiler cannot count on perf_events."); \
  static_assert(pmu_detail_calls::has_room, "The plan has more counts than PMU_MOST_COUNTS, so raise that for all files."); \
  static_assert(pmu_detail_calls::fits_structures, "The structures in pmu/c/types.h do not fit the engine's on this target."); \
  PMU_DETAIL_DEFINE_VISITS \
  PMU_DETAIL_DEFINE_CALLS(profile) \
  PMU_DETAIL_DEFINE_HOOKS \
  PMU_DETAIL_C(const char PMU_DETAIL_SIZED(no_caller)) = 0

/// After the sampler come its `unit`, and what its `start` takes after the period.
#define PMU_DEFINE_C_SAMPLER(samples, ...) \
  template <class Unit, class... SetUp> \
  auto pmu_detail_sampler_unit(const Unit& pmu_cpu, SetUp...) { return pmu_cpu; } \
  PMU_DETAIL_C(int pmu_sampler_start(uint64_t pmu_period)) { \
    return static_cast<int>([=](const auto& pmu_cpu, auto... pmu_set_up) { \
      return samples.start(pmu_cpu, pmu_period, pmu_set_up...); }(__VA_ARGS__)); } \
  PMU_DETAIL_C(void pmu_sampler_stop()) { samples.stop(pmu_detail_sampler_unit(__VA_ARGS__)); } \
  PMU_DETAIL_C(bool pmu_sampler_handle_interrupt(uintptr_t pmu_address, uintptr_t pmu_link, uintptr_t pmu_frame, pmu_stack pmu_bounds)) { \
    return ::pmu::detail::sample_for_c<PMU_MOST_TASKS>(samples, pmu_detail_sampler_unit(__VA_ARGS__), pmu_address, pmu_link, pmu_frame, pmu_bounds); } \
  PMU_DETAIL_C(void pmu_sampler_print(void (*pmu_put)(char))) { samples.print(pmu_put); } \
  static_assert(true)

// The parameters have a prefix so that they shadow none of the user's globals.

#define PMU_DETAIL_DEFINE_VISITS \
  extern "C" PMU_DETAIL_ONE_COPY void PMU_DETAIL_SIZED(enter)(pmu_visit* pmu_v, pmu_region* pmu_r) { pmu_detail_calls::enter(pmu_v, pmu_r); } \
  extern "C" PMU_DETAIL_ONE_COPY void pmu_detail_leave(pmu_visit* pmu_v) { pmu_detail_calls::leave(pmu_v); } \
  PMU_DETAIL_C(void PMU_DETAIL_SIZED(enter_interrupt)(pmu_visit* pmu_v, pmu_region* pmu_r)) { pmu_detail_calls::enter_interrupt(pmu_v, pmu_r); } \
  PMU_DETAIL_C(void pmu_detail_leave_uncalibrated(pmu_visit* pmu_v)) { pmu_detail_calls::leave_uncalibrated(pmu_v); } \
  void pmu::detail::calibrate_c_visits(call_tree& pmu_tree, const trial_paths& pmu_trial, const std::uint64_t* pmu_share) { \
    pmu_detail_calls::calibrate(pmu_tree, pmu_trial, pmu_share); }

#define PMU_DETAIL_DEFINE_CALLS(profile) \
  PMU_DETAIL_C(int pmu_start()) { return static_cast<int>(profile.start()); } \
  PMU_DETAIL_C(void pmu_stop()) { profile.stop(); } \
  PMU_DETAIL_C(void pmu_reset()) { profile.reset(); } \
  PMU_DETAIL_C(int pmu_outcome()) { return pmu_detail_calls::outcome(); } \
  PMU_DETAIL_C(const char* pmu_message(int pmu_number)) { return pmu_detail_calls::sentence(pmu_number); } \
  PMU_DETAIL_C(pmu_task* pmu_begin_task(const char* pmu_name)) { return pmu_detail_calls::begin_task(pmu_name); } \
  PMU_DETAIL_C(void pmu_switch_to(pmu_task* pmu_t)) { pmu_detail_calls::switch_to(pmu_t); } \
  PMU_DETAIL_C(void pmu_end_task(pmu_task* pmu_t)) { pmu_detail_calls::end_task(pmu_t); } \
  PMU_DETAIL_C(int pmu_freeze_when(pmu_region* pmu_r, uint64_t pmu_most)) { return pmu_detail_calls::freeze_when(pmu_r, ::pmu::above(pmu_most)); } \
  PMU_DETAIL_C(int pmu_freeze_when_elapsed(pmu_region* pmu_r, uint64_t pmu_most)) { return pmu_detail_calls::freeze_when(pmu_r, ::pmu::elapsed_above(pmu_most)); } \
  PMU_DETAIL_C(bool pmu_is_frozen()) { return pmu_detail_calls::is_frozen(); } \
  PMU_DETAIL_C(void pmu_set_clock_rate(uint64_t pmu_hertz)) { pmu_detail_calls::set_clock_rate(pmu_hertz); } \
  PMU_DETAIL_C(uint64_t pmu_calls(const pmu_region* pmu_r)) { return pmu_detail_calls::figures(pmu_r).calls(); } \
  PMU_DETAIL_C(pmu_reading pmu_read(const pmu_region* pmu_r, pmu_statistic pmu_what, unsigned pmu_item)) { \
    return pmu_detail_calls::read(pmu_detail_calls::figures(pmu_r), pmu_what, pmu_item); } \
  PMU_DETAIL_C(pmu_reading pmu_read_named(const char* pmu_name, pmu_statistic pmu_what, unsigned pmu_item)) { \
    return pmu_detail_calls::read(profile[pmu_name], pmu_what, pmu_item); } \
  PMU_DETAIL_C(pmu_worst_visit pmu_worst(const pmu_region* pmu_r)) { return pmu_detail_calls::worst(pmu_r); } \
  PMU_DETAIL_C(void pmu_detail_report_table(void (*pmu_put)(char))) { ::pmu::report(profile, pmu_put, ::pmu::format::table); } \
  PMU_DETAIL_C(void pmu_detail_report_csv(void (*pmu_put)(char))) { ::pmu::report(profile, pmu_put, ::pmu::format::csv); } \
  PMU_DETAIL_C(void pmu_detail_report_json(void (*pmu_put)(char))) { ::pmu::report(profile, pmu_put, ::pmu::format::json); } \
  PMU_DETAIL_C(void pmu_detail_report_trace(void (*pmu_put)(char))) { ::pmu::report(profile, pmu_put, ::pmu::format::trace); }

#define PMU_DETAIL_DEFINE_HOOKS \
  PMU_DETAIL_C(pmu_stack pmu_freertos_stack()) { return pmu_detail_hooks::stack(); } \
  PMU_DETAIL_C(void pmu_detail_task_created(const void* pmu_t, const char* pmu_name)) { pmu_detail_hooks::task_created(pmu_t, pmu_name); } \
  PMU_DETAIL_C(void pmu_detail_task_deleted(const void* pmu_t)) { pmu_detail_hooks::task_deleted(pmu_t); } \
  PMU_DETAIL_C(void pmu_detail_task_runs(const void* pmu_t, const void* pmu_begin, const void* pmu_end)) { pmu_detail_hooks::task_runs(pmu_t, pmu_begin, pmu_end); } \
  PMU_DETAIL_C(void pmu_detail_tick()) { pmu_detail_hooks::tick(); } \
  PMU_DETAIL_C(void pmu_detail_handler_begins()) { pmu_detail_hooks::handler_begins(); } \
  PMU_DETAIL_C(void pmu_detail_handler_ends()) { pmu_detail_hooks::handler_ends(); } \
  PMU_DETAIL_C(void pmu_detail_kernel_ticks(bool pmu_is_inside)) { pmu_detail_hooks::kernel_ticks(pmu_is_inside); } \
  PMU_DETAIL_C(void pmu_detail_slept()) { pmu_detail_hooks::slept(); }
// NOLINTEND(bugprone-macro-parentheses)
// clang-format on

#endif
