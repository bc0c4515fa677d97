// A core as a value: what its PMU has.
#pragma once

#include <cstdint>

#include <pmu/detail/generated/events.hpp>
#include <pmu/detail/generated/features.hpp>
#include <pmu/register/masks.hpp>

namespace pmu {
namespace detail {

namespace feature_bit = generated::feature_bit;

}  // namespace detail

/// `Model` says whose event list applies.
template <unsigned Model, std::uint64_t Features, unsigned Counters>
struct core {
  static constexpr unsigned counters = Counters;
};

namespace detail {

struct profile {
  unsigned model;
  std::uint64_t features;
  unsigned counters;

  [[nodiscard]] constexpr bool has(std::uint64_t needs) const { return (needs & ~features) == 0; }
};

template <class Core>
struct profile_holder;
template <unsigned Model, std::uint64_t Features, unsigned Counters>
struct profile_holder<core<Model, Features, Counters>> {
  static constexpr profile value{Model, Features, Counters};
};

template <class Core>
inline constexpr profile profile_of = profile_holder<Core>::value;

template <const generated::core_facts& Facts>
using named_core = core<Facts.bit, Facts.features, Facts.counters>;

/// The bits of a register that exist on a core.
template <class Layout>
constexpr std::uint64_t present_bits(const profile& cpu) {
  std::uint64_t bits = 0;
  for (const describe::field_facts& field : Layout::fields) {
    bits |= cpu.has(field.needs) ? mask_of(field) : 0;
  }
  return bits;
}

}  // namespace detail

inline constexpr detail::named_core<detail::generated::core::cortex_a53> cortex_a53{};

}  // namespace pmu
