// A plan as plain data. It is all that the engine sees, whether the plan came from types or text.
#pragma once

#include <cstdint>

#include <pmu/base/status.hpp>
#include <pmu/cpu/detail/slots.hpp>
#include <pmu/cpu/encode.hpp>
#include <pmu/reading/reading.hpp>

namespace pmu::detail {

/// One count that is taken. Make it with braces, since bit-fields have no defaults in C++17.
struct planned_count {
  std::uint64_t type;  ///< As in PMEVTYPER, also where the cycle counter takes it.
  std::uint8_t pass;
  std::uint8_t slot;
  std::uint16_t excluded;  ///< The core's contexts that its filter leaves out.
  std::uint8_t event;      ///< Its bit in a set of the plan's events.
  std::uint8_t revisions;  ///< `revision_flags`, shifted down.
  bool chained : 1;
  bool has_erratum : 1;
  bool is_listed : 1;   ///< The description of the plan's core has the event.
  bool needs_core : 1;  ///< On another core it would mean something else.
  bool is_witness : 1;  ///< Its cycles show whether this pass saw the same work as the others.
  bool is_extra : 1;    ///< A witness that the plan does not list, and can do without.

  /// What the plan knows of the core's revision, or 0 if that does not matter to this event.
  [[nodiscard]] constexpr unsigned revision_flags() const { return revisions * early_revision; }
  [[nodiscard]] constexpr std::uint64_t number() const { return type & wide_events; }
  [[nodiscard]] constexpr std::uint32_t counters() const { return (chained ? 3U : 1U) << slot; }
  [[nodiscard]] constexpr std::uint64_t type_on(unsigned counter) const {
    return counter == cycle_slot ? type - number() : type;
  }
};

/// The counts of a plan in order of pass, or those of one pass.
struct plan_view {
  const planned_count* counts = nullptr;
  unsigned size = 0;
  unsigned passes = 0;
  std::uint32_t left = 0;       ///< The counters that belong to others.
  status outcome = status::ok;  ///< Why a plan from text has no counts.

  [[nodiscard]] constexpr const planned_count* begin() const { return counts; }
  [[nodiscard]] constexpr const planned_count* end() const { return counts + size; }

  [[nodiscard]] constexpr plan_view pass(unsigned number) const {
    plan_view part{counts, 0, 1, left, outcome};
    for (const planned_count& one : *this) {
      part.counts += one.pass < number ? 1 : 0;
      part.size += one.pass == number ? 1U : 0U;
    }
    return part;
  }

  /// Of one pass: without the witness that was added to it.
  [[nodiscard]] constexpr plan_view as_listed() const {
    return {counts, size > 0 && counts[size - 1].is_extra ? size - 1 : size, 1, left, outcome};
  }

  /// The count of cycles, or else the first, which for a clock is its ticks.
  [[nodiscard]] constexpr unsigned time() const {
    for (unsigned i = 0; i < size; ++i) {
      if (counts[i].number() == number_of_event<event::cpu_cycles>) {
        return i;
      }
    }
    return 0;
  }

  /// Those that it cannot do without.
  [[nodiscard]] constexpr std::uint32_t counters() const {
    std::uint32_t all = 0;
    for (const planned_count& one : *this) {
      all |= one.is_extra ? 0 : one.counters();
    }
    return all;
  }
};

/// Turns the doubts about count `i` of a pass into `unconfirmed`, unless the count, or for its
/// filter another with the same one, `has_counted`.
template <class HasCounted>
constexpr unsigned settle_doubts(const plan_view& pass, unsigned i, unsigned caveats,
                                 HasCounted has_counted) {
  unsigned doubts = caveats & (doubtful_event | doubtful_filter);
  caveats -= doubts;
  for (unsigned other = 0; doubts != 0 && other < pass.size; ++other) {
    if (pass.counts[other].excluded == pass.counts[i].excluded && has_counted(other)) {
      doubts &= other == i ? 0 : doubtful_event;
    }
  }
  return caveats | (doubts != 0 ? flag(caveat::unconfirmed) : 0);
}

}  // namespace pmu::detail
