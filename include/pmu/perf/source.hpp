// The PMU as Linux presents it under /sys.
#pragma once

#include <cstdint>
#include <filesystem>
#include <fstream>
#include <optional>
#include <set>
#include <string>
#include <system_error>

#include <pmu/detail/implemented.hpp>

namespace pmu {
namespace detail {

struct kernel_pmu {
  std::optional<std::uint32_t> type;
  std::set<std::uint64_t> events;  ///< The common events that PMCEID reports.

  [[nodiscard]] bool lacks(std::uint64_t number) const {
    return !events.empty() && is_covered_by_pmceid(number) && events.count(number) == 0;
  }
};

inline kernel_pmu find_kernel_pmu(const std::string& name) {
  namespace fs = std::filesystem;
  std::error_code error;
  fs::path folder;
  for (const fs::directory_entry& entry :
       fs::directory_iterator("/sys/bus/event_source/devices", error)) {
    if (entry.path().filename().string().rfind(name, 0) == 0 &&
        (folder.empty() || entry.path() < folder)) {
      folder = entry.path();
    }
  }
  kernel_pmu found;
  if (std::uint32_t type = 0; !folder.empty() && std::ifstream(folder / "type") >> type) {
    found.type = type;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder / "events", error)) {
      std::ifstream file(entry.path());  // It holds "event=0x0008".
      if (std::uint64_t number = 0; file.ignore(sizeof("event=") - 1) >> std::hex >> number) {
        found.events.insert(number);
      }
    }
  }
  return found;
}

}  // namespace detail

/// Stands in for a `unit` in `measure`, `repeat` and `scope`, and counts the calling thread.
class perf_events {
 public:
  /// The first PMU whose name begins so. Where cores differ, name one and keep the thread on it.
  explicit perf_events(const std::string& name = "armv") : pmu_{detail::find_kernel_pmu(name)} {}

  friend const detail::kernel_pmu& pmu_in(const perf_events& source) { return source.pmu_; }

 private:
  detail::kernel_pmu pmu_;
};

}  // namespace pmu
