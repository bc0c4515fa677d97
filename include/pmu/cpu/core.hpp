// A core as a value: what its PMU has.
#pragma once

#include <cstdint>

#include <pmu/cpu/core_facts.hpp>
#include <pmu/cpu/detail/generated/features.hpp>
#include <pmu/cpu/detail/setup_refusal.hpp>
#include <pmu/cpu/regs.hpp>
#include <pmu/register/field.hpp>
#include <pmu/register/masks.hpp>
#include <pmu/register/number.hpp>

namespace pmu {

namespace feature = detail::generated::feature;

namespace detail {

namespace feature_bit = generated::feature_bit;

inline constexpr unsigned bare_model = 1;
using enable_layout = regs::pmcntenset_el0_t::Layout;
inline constexpr unsigned most_counters =
    __builtin_popcountll(mask_in<enable_layout>(enable_layout::Field::p));

constexpr std::uint64_t with_prerequisites(std::uint64_t features) {
  for (const generated::feature_facts& one : generated::features) {
    features |= (features & one.bit) != 0 ? one.implies : 0;
  }
  return features;
}

constexpr bool has_no_higher_level(std::uint64_t features) {
  return (features & (feature_bit::el2 | feature_bit::el3)) == 0;
}

constexpr std::uint64_t without_dependants(std::uint64_t features, std::uint64_t removed) {
  for (const generated::feature_facts& one : generated::features) {
    features &= (one.implies & removed) != 0 ? ~one.bit : features;
  }
  return has_no_higher_level(features) ? features & ~feature_bit::mtpmu : features;
}

}  // namespace detail

/// `Model` selects the `describe::model` that has its identity, events and errata. `Features` are
/// those in which it differs from a plain PMUv3.
template <unsigned Model, std::uint64_t Features, unsigned Counters>
struct core {
  static constexpr unsigned counters = Counters;

  template <std::uint64_t Bit>
  static constexpr bool has(detail::generated::feature_id<Bit>) {
    return (present & Bit) != 0;
  }

  /// Adds these features and their prerequisites.
  template <std::uint64_t... Bits>
  static constexpr auto with(detail::generated::feature_id<Bits>...) {
    using namespace detail;
    constexpr std::uint64_t all = with_prerequisites((present | ... | Bits));
    constexpr bool stranded = (all & feature_bit::mtpmu) != 0 && has_no_higher_level(all);
    require<setup_refusal<fault_if(stranded, setup_fault::mtpmu_needs_a_level)>>();
    return core<Model, all ^ generated::default_features, Counters>{};
  }

  /// Removes these features and those that need them.
  template <std::uint64_t... Bits>
  static constexpr auto without(detail::generated::feature_id<Bits>...) {
    constexpr std::uint64_t all = detail::without_dependants(present, (0 | ... | Bits));
    return core<Model, all ^ detail::generated::default_features, Counters>{};
  }

  /// Also what a guest sees when the hypervisor keeps some counters.
  template <std::uint64_t Count>
  static constexpr auto with_counters(constant_t<Count>) {
    using namespace detail;
    require<setup_refusal<fault_if(Count > most_counters, setup_fault::too_many_counters)>>();
    return core<Model, Features, static_cast<unsigned>(Count)>{};
  }

 private:
  static constexpr std::uint64_t present = Features ^ detail::generated::default_features;
};

namespace detail {

struct profile {
  unsigned model;
  std::uint64_t features;
  unsigned counters;

  [[nodiscard]] constexpr bool has(std::uint64_t needs) const { return (needs & ~features) == 0; }
};

template <unsigned Model, std::uint64_t Features, unsigned Counters>
constexpr profile find_profile(core<Model, Features, Counters>) {
  return {Model, Features ^ generated::default_features, Counters};
}

template <class Core>
inline constexpr profile profile_of = find_profile(Core{});

template <class Core, std::uint64_t Features>
using needing = feature_refusal<(Features & ~profile_of<Core>.features)>;

template <class Core>
using model_of = describe::model<profile_of<Core>.model>;

/// The bits of a register that exist on a core.
template <class Layout>
constexpr std::uint64_t present_bits(const profile& cpu) {
  std::uint64_t bits = 0;
  for (const std::uint64_t packed : Layout::packed.rows) {
    const std::uint64_t needs = Layout::block::limits[packed >> describe::in_row::limits].needs;
    bits |= (needs & ~cpu.features) == 0 ? describe::mask_of_row(packed) : 0;
  }
  return bits;
}

}  // namespace detail

/// It takes any common event; only PMCEID says which of them a given core implements.
inline constexpr core<detail::bare_model, detail::feature_bit::el2 | detail::feature_bit::el3, 6>
    pmuv3{};

}  // namespace pmu
