// The PMU as Linux presents it under /sys.
#pragma once

#include <sched.h>

#include <bitset>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <fstream>
#include <optional>
#include <string>
#include <system_error>

#include <pmu/detail/implemented.hpp>
#include <pmu/measure/detail/meter.hpp>
#include <pmu/probe.hpp>

namespace pmu {
namespace detail {

/// It has no destructor, since a temporary's would run inside a scope's window.
struct kernel_pmu {
  std::optional<std::uint32_t> type;
  std::bitset<4 * events_a_register> events;  ///< The common events that PMCEID reports.

  static std::size_t bit_for(std::uint64_t number) {
    return number < first_upper_event ? number
                                      : number - first_upper_event + (2 * events_a_register);
  }

  [[nodiscard]] bool lacks(std::uint64_t number) const {
    return events.any() && is_covered_by_pmceid(number) && !events[bit_for(number)];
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
      if (std::uint64_t number = 0;
          file.ignore(sizeof("event=") - 1) >> std::hex >> number && is_covered_by_pmceid(number)) {
        found.events.set(kernel_pmu::bit_for(number));
      }
    }
  }
  return found;
}

/// False only if the kernel says that the calling thread is on another kind of core.
inline bool may_be_running_on(unsigned model) {
  std::ifstream file("/sys/devices/system/cpu/cpu" + std::to_string(sched_getcpu()) +
                     "/regs/identification/midr_el1");
  id_registers ids;
  return !(file >> std::hex >> ids.midr_el1) || is_model(model, ids);
}

}  // namespace detail

/// Stands in for a `unit` in `measure`, `repeat` and `scope`, and counts the calling thread.
class perf_events {
 public:
  /// The first PMU whose name begins so. Where cores differ, name one and keep the thread on it.
  explicit perf_events(const char* name = "armv") : pmu_{detail::find_kernel_pmu(name)} {}

 private:
  friend class detail::meter<perf_events>;

  detail::kernel_pmu pmu_;
};

}  // namespace pmu
