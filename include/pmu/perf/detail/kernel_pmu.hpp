// A PMU as Linux presents it under /sys.
#pragma once

#include <sched.h>

#include <bitset>
#include <cerrno>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <optional>
#include <set>
#include <string>
#include <system_error>

#include <pmu/cpu/detail/implemented.hpp>
#include <pmu/cpu/probe.hpp>
#include <pmu/plan/detail/revision.hpp>
#include <pmu/source/source.hpp>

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
inline cpu_list read_cpu_list(std::ifstream file) {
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

/// A 32-bit kernel shows the fields of MIDR only here.
inline std::optional<std::uint64_t> midr_in_cpuinfo(std::size_t cpu) {
  using id = regs::midr_el1_t;
  std::ifstream file("/proc/cpuinfo");
  std::uint64_t midr = 0;
  bool is_this_cpu = false;
  for (std::string line; std::getline(file, line);) {
    const auto has = [&](const char* name) { return line.rfind(name, 0) == 0; };
    const std::uint64_t number = std::strtoull(line.c_str() + (line.find(':') + 1), nullptr, 0);
    if (has("processor")) {
      is_this_cpu = number == cpu;
    } else if (is_this_cpu) {
      midr |= has("CPU implementer") ? number << row<id::implementer>::lsb : 0;
      midr |= has("CPU variant") ? number << row<id::variant>::lsb : 0;
      midr |= has("CPU part") ? number << row<id::partnum>::lsb : 0;
      midr |= has("CPU revision") ? number << row<id::revision>::lsb : 0;
    }
  }
  return midr != 0 ? std::optional{midr} : std::nullopt;
}

inline std::optional<std::uint64_t> midr_of(std::size_t cpu, const std::string& folder) {
  std::ifstream file(folder + "/cpu" + std::to_string(cpu) + "/regs/identification/midr_el1");
  if (std::uint64_t midr = 0; file >> std::hex >> midr) {
    return midr;
  }
  return sizeof(void*) < sizeof(std::uint64_t) ? midr_in_cpuinfo(cpu) : std::nullopt;
}

inline bool is_lack_of_descriptors(int error) { return error == EMFILE || error == ENFILE; }

/// It needs one descriptor at a time, and notes when there was none.
struct sysfs_reader {
  bool lacked_descriptor = false;

  std::ifstream open(const std::filesystem::path& path) {
    std::ifstream file(path);
    lacked_descriptor = lacked_descriptor || (!file && is_lack_of_descriptors(errno));
    return file;
  }

  std::set<std::filesystem::path> list(const std::filesystem::path& folder) {
    std::set<std::filesystem::path> all;
    std::error_code error;
    for (std::filesystem::directory_iterator entry{folder, error}, end; !error && entry != end;
         entry.increment(error)) {
      all.insert(entry->path());
    }
    lacked_descriptor = lacked_descriptor || is_lack_of_descriptors(error.value());
    return all;
  }
};

/// There is one for each kind of core. It has no destructor, since a temporary's would run inside a
/// scope's window.
struct kernel_pmu {
  std::optional<std::uint32_t> type;
  cpu_list cpus;                              ///< Empty if the kernel does not say.
  std::bitset<4 * events_a_register> events;  ///< The common events that it names.

  bool is_armv7 = false;

  static std::size_t bit_for(std::uint64_t number) {
    return static_cast<std::size_t>(
        number < first_upper_event ? number : number - first_upper_event + (2 * events_a_register));
  }

  /// The PMUv3 driver's list is from PMCEID, but the Armv7 driver has the same for every core.
  [[nodiscard]] answer lists(std::uint64_t number) const {
    if (is_armv7 || events.none() || !is_covered_by_pmceid(number)) {
      return answer::unknown;
    }
    if (events[bit_for(number)]) {
      return answer::yes;
    }
    // Newer kernels leave it out, though every core has it.
    return number == number_of_event<event::sw_incr> ? answer::unknown : answer::no;
  }

  /// Whether this is a common event whose number every such PMU takes whole.
  [[nodiscard]] bool means_the_same_everywhere(std::uint64_t number) const {
    return number < 2 * events_a_register && (!is_armv7 || events[bit_for(number)]);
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
        visit(midr_of(cpu, folder));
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
  [[nodiscard]] unsigned revision_flags(const describe::core_facts& model,
                                        const std::string& folder = cpu_folder) const {
    unsigned flags = 0;
    for_each_midr(
        [&](std::optional<std::uint64_t> midr) {
          flags |= midr ? revision_flags_in(*midr, model.identity, model.overcount_fixed_in)
                        : either_revision;
        },
        folder);
    return flags;
  }
};

inline kernel_pmu read_kernel_pmu(sysfs_reader& sysfs, const std::filesystem::path& folder) {
  kernel_pmu found;
  if (std::uint32_t type = 0; sysfs.open(folder / "type") >> type) {
    found.type = type;
  }
  found.is_armv7 = folder.filename().string().rfind("armv7", 0) == 0;
  found.cpus = read_cpu_list(sysfs.open(folder / "cpus"));
  for (const auto& path : sysfs.list(folder / "events")) {
    std::ifstream file = sysfs.open(path);  // It holds "event=0x0008".
    if (std::uint64_t number = 0;
        file.ignore(sizeof("event=") - 1) >> std::hex >> number && is_covered_by_pmceid(number)) {
      found.events.set(kernel_pmu::bit_for(number));
    }
  }
  return found;
}

}  // namespace pmu::detail
