// Linux as a source of counts.
#pragma once

#include <sched.h>

#include <cstddef>

#include <pmu/perf/detail/kernel_pmu.hpp>
#include <pmu/source/source.hpp>

namespace pmu {

/// Stands in for a `unit` in measurements and profilers, and counts the calling thread.
class perf_events {
 public:
  /// Of the PMUs whose names begin so, each measurement takes that of the core it begins on.
  explicit perf_events(const char* name = "armv") {
    detail::sysfs_reader sysfs;
    std::size_t found = 0;
    for (const auto& folder : sysfs.list("/sys/bus/event_source/devices")) {
      if (found < most_kinds && folder.filename().string().rfind(name, 0) == 0) {
        kinds_[found++] = detail::read_kernel_pmu(sysfs, folder);
      }
    }
    lacked_descriptor_ = sysfs.lacked_descriptor;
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
  bool lacked_descriptor_ = false;  ///< So what it knows of the PMUs is incomplete.
};

}  // namespace pmu
