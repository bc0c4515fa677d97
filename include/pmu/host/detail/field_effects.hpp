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

/// `before` is what the register holds, and `spent` the write-once bits that have been written. A
/// plain write-only field is not held, as a read-only one often has the same bits.
inline change change_by_store(const register_facts& facts, std::uint64_t stored,
                              std::uint64_t before, std::uint64_t spent) {
  using pmu::detail::has;
  using pmu::detail::mask_if;
  using traits = describe::field_traits;
  change plain;
  change acted;
  std::uint64_t acting = 0;
  for (const describe::field_facts& field : facts) {
    if (!has(field, traits::write_only)) {
      continue;
    }
    const std::uint64_t open = ~(spent & mask_if(field, traits::write_once));
    if (has(field, traits::one_acts | traits::zero_acts | traits::any_write_acts)) {
      const std::uint64_t hit = open & ((stored & mask_if(field, traits::one_acts)) |
                                        (~stored & mask_if(field, traits::zero_acts)) |
                                        mask_if(field, traits::any_write_acts));
      acting |= pmu::detail::mask_of(field);
      acted.mask |= hit;
      acted.bits |= hit & (mask_if(field, traits::write_sets) |
                           (~before & mask_if(field, traits::write_toggles)));
    } else {
      plain.mask |= open & mask_if(field, traits::read_only);
    }
  }
  return {(plain.mask & ~acting) | acted.mask, (stored & ~acting) | acted.bits};
}

inline change change_by_load(const register_facts& facts) {
  using traits = describe::field_traits;
  return {facts.bits_with(traits::read_clears | traits::read_sets),
          facts.bits_with(traits::read_sets)};
}

}  // namespace pmu::host::detail
