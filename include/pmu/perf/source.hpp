// Linux as a source of counts.
#pragma once

#include <sched.h>

#include <cstddef>
#include <filesystem>
#include <set>
#include <system_error>

#include <pmu/measure/detail/meter.hpp>
#include <pmu/perf/detail/kernel_pmu.hpp>

namespace pmu {

/// Stands in for a `unit` in measurements and profilers, and counts the calling thread.
class perf_events {
 public:
  /// Of the PMUs whose names begin so, each measurement takes that of the core it begins on.
  explicit perf_events(const char* given_name = "armv") {
    namespace fs = std::filesystem;
    std::set<fs::path> folders;
    std::error_code error;
    for (const auto& entry : fs::directory_iterator("/sys/bus/event_source/devices", error)) {
      if (entry.path().filename().string().rfind(given_name, 0) == 0) {
        folders.insert(entry.path());
      }
    }
    auto folder = folders.begin();
    for (std::size_t i = 0; i < most_kinds && folder != folders.end(); ++i, ++folder) {
      kinds_[i] = detail::read_kernel_pmu(*folder);
    }
  }

 private:
  friend class detail::meter<perf_events>;

  static constexpr std::size_t most_kinds = 8;

  [[nodiscard]] const detail::kernel_pmu& for_this_core() const {
    const auto cpu = static_cast<std::size_t>(sched_getcpu());
    for (const detail::kernel_pmu& kind : kinds_) {
      if (cpu < kind.cpus.size() && kind.cpus[cpu]) {
        return kind;
      }
    }
    return kinds_[0];
  }

  detail::kernel_pmu kinds_[most_kinds];
};

}  // namespace pmu
