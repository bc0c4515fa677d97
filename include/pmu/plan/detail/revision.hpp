// Whether this revision of a core counts an event once too often in each cycle.
#pragma once

#include <cstdint>

#include <pmu/cpu/core.hpp>
#include <pmu/reading/reading.hpp>

namespace pmu::detail {

inline constexpr unsigned no_revision = ~0U;

constexpr bool is_overcounted(const describe::core_facts& model, std::uint64_t number) {
  bool found = false;
  for (const unsigned one : model.overcounted_events) {
    found = found || one == number;
  }
  return found;
}

/// One or both of `early_revision` and `fixed_revision`.
constexpr unsigned revision_flags(unsigned number, unsigned fixed_in) {
  if (number == no_revision) {
    return either_revision;
  }
  return number < fixed_in ? early_revision : fixed_revision;
}

/// Another implementer numbers its revisions in its own way, even of the same design.
template <class Midr = regs::midr_el1_t>
constexpr unsigned revision_flags_in(std::uint64_t midr, describe::core_identity named,
                                     unsigned fixed_in) {
  if (row<Midr::implementer>::from(midr) != named.implementer ||
      row<Midr::partnum>::from(midr) != named.part) {
    return either_revision;
  }
  return revision_flags(
      describe::revision_number(static_cast<unsigned>(row<Midr::variant>::from(midr)),
                                static_cast<unsigned>(row<Midr::revision>::from(midr))),
      fixed_in);
}

/// For one count, whose `planned` flags are 0 if it has no such erratum. What was `read` from the
/// hardware goes before what the plan states.
constexpr unsigned revision_caveats(unsigned planned, unsigned read) {
  const unsigned flags = planned == 0 || read == either_revision ? planned : read;
  return flags | ((flags & early_revision) != 0 ? flag(caveat::erratum) : 0);
}

}  // namespace pmu::detail
