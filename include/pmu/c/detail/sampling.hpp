// What C asks of a sampler.
#pragma once

#include <cstdint>

#include <pmu/c/detail/visits.hpp>

namespace pmu::detail {

/// That of the last `pmu_switch_to`, which FreeRTOS's hooks call too.
inline const char* running_task_name = nullptr;

/// A task's row may pass to another task before its samples are printed, so they get a copy.
template <std::uint64_t Tasks>
const char* lasting_name(const char* name) {
  static char copies[Tasks][task_name_bytes];
  if (name == nullptr || *name == '\0') {
    return nullptr;
  }
  for (char* const copy : copies) {
    if (*copy == '\0') {
      copy_name(copy, name);
    }
    if (same_name(copy, name)) {
      return copy;
    }
  }
  return "(other tasks)";
}

template <class Sampler>
using sample_callers = decltype(Sampler::sample_type::trace);

template <std::uint64_t Tasks, class Sampler, class Unit>
bool sample_for_c(Sampler& samples, const Unit& cpu, std::uintptr_t address,
                  [[maybe_unused]] std::uintptr_t link, [[maybe_unused]] std::uintptr_t frame,
                  [[maybe_unused]] pmu_stack stack) {
  const char* const name = lasting_name<Tasks>(load_shared(running_task_name));
  if constexpr (offers_calls<sample_callers, Sampler>) {
    return samples.handle_interrupt(cpu, {address, link, frame}, {stack.begin, stack.end}, name);
  } else {
    return samples.handle_interrupt(cpu, address, name);
  }
}

}  // namespace pmu::detail
