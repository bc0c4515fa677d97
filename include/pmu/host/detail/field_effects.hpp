// What an access does to the fields of a register, as far as its description says.
#pragma once

#include <cstdint>

#include <pmu/host/detail/place.hpp>
#include <pmu/register/masks.hpp>

namespace pmu::host::detail {

struct change {
  std::uint64_t mask = 0;
  std::uint64_t bits = 0;
};

/// A write-only field is not held, as a read-only one often has the same bits. A layout says that
/// a field acts and not how, so it is taken to clear.
inline change change_by_store(const register_facts& facts, std::uint64_t stored) {
  using traits = describe::field_traits;
  std::uint64_t held = 0;
  std::uint64_t acting = 0;
  std::uint64_t cleared = 0;
  for (const describe::field_facts& field : facts) {
    if ((field.traits & traits::read_write) == traits::read_write) {
      const std::uint64_t by_one = pmu::detail::mask_if(field, traits::one_acts);
      const std::uint64_t by_zero = pmu::detail::mask_if(field, traits::zero_acts);
      held |= pmu::detail::mask_of(field);
      acting |= by_one | by_zero;
      cleared |= (stored & by_one) | (~stored & by_zero);
    }
  }
  return {(held & ~acting) | cleared, stored & ~acting};
}

inline change change_by_load(const register_facts& facts) {
  change made;
  for (const describe::field_facts& field : facts) {
    made.mask |= pmu::detail::mask_if(field, describe::field_traits::read_acts);
  }
  return made;
}

}  // namespace pmu::host::detail
