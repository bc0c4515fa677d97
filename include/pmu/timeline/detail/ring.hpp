// The records of a timeline, of which the newest overwrite the oldest.
#pragma once

#include <cstdint>

#include <pmu/base/detail/compiler.hpp>

namespace pmu::detail {

struct call_path;

struct [[gnu::packed]] alignas(void*) timeline_record {
  enum kind : unsigned {
    entry,     ///< To a region or an interrupt.
    exit,      ///< From one.
    dropped,   ///< An exit that has no counts, since its visit was not left in order.
    within,    ///< Its path is the task of the last record, whose own path lies elsewhere.
    switched,  ///< Its path is the task that ran until now.
    paused,    ///< The same, and nothing is known from here to the next `resumed`.
    resumed,
  };
  static constexpr std::uintptr_t kinds = 8;  ///< A path's alignment leaves room for them.

  const char* path_and_kind;
  std::uint64_t time;  ///< On the scale of the profile's whole count of time.

  [[nodiscard]] kind what() const {
    return static_cast<kind>(reinterpret_cast<std::uintptr_t>(path_and_kind) % kinds);
  }
  [[nodiscard]] const call_path& path() const {
    return *reinterpret_cast<const call_path*>(path_and_kind - what());
  }
};

/// It has one place more than it keeps, where the next record goes. While nothing is to be recorded
/// that place is simply written again, so that a visit's length never changes.
struct timeline_ring {
  std::uint32_t next = 0;
  std::uint32_t laps = 0;
  std::uint32_t step = 0;  ///< 1 while it records.
  std::uint32_t size = 0;  ///< How many it keeps.
  timeline_record* records = nullptr;
  std::uint64_t* counts = nullptr;  ///< Null, or for each place a row with an exit's gross counts.
  std::uint64_t hertz = 0;
  const call_path* frozen_by = nullptr;

  /// Returns the place that it filled.
  PMU_INLINE std::uint32_t add(timeline_record* places, std::uint32_t kept,
                               timeline_record::kind what, const call_path& path,
                               std::uint64_t time) {
    const std::uint32_t place = next;
    const std::uint32_t old_laps = laps;
    const std::uint32_t after = place + step;
    timeline_record* into = places + place;
    into->path_and_kind = reinterpret_cast<const char*>(&path) + what;
    into->time = time;
    auto wraps = static_cast<std::uint32_t>(static_cast<std::int32_t>(kept - after) >> 31);
    __asm__("" : "+r"(wraps));  // Else the compiler may branch on it.
    std::uint32_t new_next = after & ~wraps;
    std::uint32_t new_laps = old_laps - wraps;
    __asm__("" : "+r"(new_next), "+r"(new_laps));  // So that one instruction stores both.
    next = new_next;
    laps = new_laps;
    return place;
  }

  void clear() {
    next = laps = step = 0;
    frozen_by = nullptr;
  }

  [[nodiscard]] std::uint32_t kept() const { return laps != 0 ? size : next; }
  [[nodiscard]] std::uint64_t lost() const {
    return (laps * (size + std::uint64_t{1})) + next - kept();
  }

  /// Of a record that it keeps, counting from the oldest.
  [[nodiscard]] std::uint32_t place_of(std::uint32_t number) const {
    const std::uint32_t place = number + (laps != 0 ? next + 1 : 0);
    return place > size ? place - size - 1 : place;
  }
};

}  // namespace pmu::detail
