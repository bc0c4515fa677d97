// A PMU as Linux presents it under /sys.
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

#include <pmu/cpu/detail/implemented.hpp>
#include <pmu/cpu/probe.hpp>
#include <pmu/measure/detail/revision.hpp>

namespace pmu::detail {

using cpu_list = std::bitset<CPU_SETSIZE>;

/// Where the calling thread may run: anywhere, if the kernel does not say.
inline cpu_list allowed_cpus() {
  cpu_set_t allowed;
  cpu_list all;
  if (sched_getaffinity(0, sizeof(allowed), &allowed) != 0) {
    return all.set();
  }
  for (std::size_t cpu = 0; cpu < all.size(); ++cpu) {
    all[cpu] = CPU_ISSET(cpu, &allowed);
  }
  return all;
}

/// The file holds such as "0-3,6".
inline cpu_list read_cpu_list(const std::filesystem::path& path) {
  std::ifstream file(path);
  cpu_list all;
  for (std::size_t first = 0; file >> first; file.ignore()) {
    std::size_t last = first;
    if (file.peek() == '-') {
      file.ignore() >> last;
    }
    for (std::size_t cpu = first; cpu <= last && cpu < all.size(); ++cpu) {
      all.set(cpu);
    }
  }
  return all;
}

inline constexpr const char* cpu_folder = "/sys/devices/system/cpu";

enum class answer { no, yes, unknown };

/// There is one for each kind of core. It has no destructor, since a temporary's would run inside a
/// scope's window.
struct kernel_pmu {
  std::optional<std::uint32_t> type;
  cpu_list cpus;                              ///< Empty if the kernel does not say.
  std::bitset<4 * events_a_register> events;  ///< The common events that PMCEID reports.

  bool is_armv7 = false;

  static std::size_t bit_for(std::uint64_t number) {
    return static_cast<std::size_t>(
        number < first_upper_event ? number : number - first_upper_event + (2 * events_a_register));
  }

  [[nodiscard]] answer lists(std::uint64_t number) const {
    if (events.none() || !is_covered_by_pmceid(number)) {
      return answer::unknown;
    }
    if (events[bit_for(number)]) {
      return answer::yes;
    }
    // Newer kernels leave it out, though every core has it.
    return number == number_of_event<event::sw_incr> ? answer::unknown : answer::no;
  }

  /// Whether the calling thread cannot leave this kind of core.
  [[nodiscard]] bool confines_caller() const {
    return cpus.none() || (allowed_cpus() & ~cpus).none();
  }

  /// The MIDR_EL1, if the kernel shows it, of each core on which it may count the calling thread:
  /// one PMU can span several models.
  template <class Visit>
  void for_each_midr(Visit visit, const std::string& folder = cpu_folder) const {
    const cpu_list allowed = allowed_cpus();
    const cpu_list both = cpus.none() ? allowed : allowed & cpus;
    const cpu_list& asked = both.any() ? both : cpus;
    for (std::size_t cpu = 0; cpu < asked.size(); ++cpu) {
      if (asked[cpu]) {
        std::ifstream file(folder + "/cpu" + std::to_string(cpu) + "/regs/identification/midr_el1");
        std::uint64_t midr = 0;
        visit(file >> std::hex >> midr ? std::optional{midr} : std::nullopt);
      }
    }
  }

  [[nodiscard]] answer is_of_model(describe::core_identity model) const {
    bool other = false;
    bool unknown = false;
    for_each_midr([&](std::optional<std::uint64_t> midr) {
      unknown = unknown || !midr;
      other = other || (midr && !is_model(model, *midr));
    });
    if (other) {
      return answer::no;
    }
    return unknown ? answer::unknown : answer::yes;
  }

  /// Those of all these cores together.
  template <class Model>
  [[nodiscard]] unsigned revision_flags(const std::string& folder = cpu_folder) const {
    unsigned flags = 0;
    for_each_midr(
        [&](std::optional<std::uint64_t> midr) {
          flags |= midr ? revision_flags_in<Model>(*midr) : either_revision;
        },
        folder);
    return flags;
  }
};

inline kernel_pmu read_kernel_pmu(const std::filesystem::path& folder) {
  kernel_pmu found;
  if (std::uint32_t type = 0; std::ifstream(folder / "type") >> type) {
    found.type = type;
  }
  found.is_armv7 = folder.filename().string().rfind("armv7", 0) == 0;
  found.cpus = read_cpu_list(folder / "cpus");
  std::error_code error;
  for (const auto& entry : std::filesystem::directory_iterator(folder / "events", error)) {
    std::ifstream file(entry.path());  // It holds "event=0x0008".
    if (std::uint64_t number = 0;
        file.ignore(sizeof("event=") - 1) >> std::hex >> number && is_covered_by_pmceid(number)) {
      found.events.set(kernel_pmu::bit_for(number));
    }
  }
  return found;
}

}  // namespace pmu::detail
