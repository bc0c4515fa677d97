// Whether a profile can keep a pointer to a region or a task.
//
// A destructor could tell when one ends, but would give every global one a static constructor.
#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>

#if __STDC_HOSTED__ && defined(__linux__)
#include <link.h>
#endif

namespace pmu::detail {

#if __STDC_HOSTED__ && defined(__linux__)

inline constexpr bool is_linux_program = true;

/// What a region knows of a profiler that it may outlive.
struct lease_state {
  std::uint32_t owner = 0;   ///< The number of that profiler's lease.
  std::uint16_t resets = 0;  ///< How many it has seen, if it is outside the tree.

  /// Says whether there have been more.
  bool note_resets(std::uint16_t count) { return std::exchange(resets, count) != count; }
};

enum class storage { dynamic, of_thread, of_program };

inline storage storage_of(const void* object) {
  struct query {
    std::uintptr_t address;
    storage found;
  } asked{reinterpret_cast<std::uintptr_t>(object), storage::dynamic};
  const auto look_in = [](dl_phdr_info* image, std::size_t, void* any) {
    query& one = *static_cast<query*>(any);
    for (const auto* part = image->dlpi_phdr; part != image->dlpi_phdr + image->dlpi_phnum;
         ++part) {
      const bool is_local = part->p_type == PT_TLS;
      const std::uintptr_t start = is_local ? reinterpret_cast<std::uintptr_t>(image->dlpi_tls_data)
                                            : image->dlpi_addr + part->p_vaddr;
      if ((is_local || part->p_type == PT_LOAD) && one.address - start < part->p_memsz) {
        one.found = is_local ? storage::of_thread : storage::of_program;
      }
    }
    return 0;
  };
  dl_iterate_phdr(look_in, &asked);
  return asked.found;
}

inline bool outlasts(const void* member, const void* profile) {
  const storage kind = storage_of(member);
  return kind == storage::of_program || (kind == storage::of_thread && kind == storage_of(profile));
}

#else

/// Firmware has no loader to ask.
inline constexpr bool is_linux_program = false;

struct lease_state {
  static constexpr std::uint32_t owner = 0;
  static constexpr std::uint16_t resets = 0;

  static bool note_resets(std::uint16_t) { return false; }
};

constexpr bool outlasts(const void*, const void*) { return true; }

#endif

}  // namespace pmu::detail
