// Whether the hardware is what the profile says.
#pragma once

#include <cstdint>

#include <pmu/base/status.hpp>
#include <pmu/cpu/detail/identity.hpp>
#include <pmu/cpu/unit.hpp>

namespace pmu {

namespace detail {

inline constexpr std::uint64_t context_features =
    feature_bit::el2 | feature_bit::el3 | feature_bit::sel2 | feature_bit::rme;

/// A context comes before the PMU version that it implies.
constexpr const char* first_title(std::uint64_t features) {
  features &= (features & context_features) != 0 ? context_features : features;
  for (const generated::feature_facts& one : generated::features) {
    if ((features & one.bit) != 0) {
      return one.title;
    }
  }
  return "";
}

/// Hardware that has one of these reads a filter or a count otherwise than hardware that lacks it.
inline constexpr std::uint64_t meaning_changers =
    context_features | feature_bit::p5 | feature_bit::v3;

inline constexpr std::uint64_t version_features =
    with_prerequisites(feature_bit::v3 | feature_bit::p9);

/// AArch32 cannot see every feature, so there the profile is believed about the rest.
constexpr std::uint64_t features_seen(const profile& wanted, const id_registers& ids) {
  return features_of(ids) | (ids.aarch32 ? wanted.features & ~aarch32_features : 0);
}

constexpr std::uint64_t features_missing(const profile& wanted, const id_registers& ids) {
  return wanted.features & ~features_seen(wanted, ids) & ~feature_bit::no_pmzr;
}

}  // namespace detail

/// Whether its features follow only from the architecture's rules, which real cores have broken.
template <class Core>
[[nodiscard]] constexpr bool has_derived_features(Core) {
  constexpr bool derived = detail::model_of<Core>::facts.derived_features;
  return derived;
}

/// Each way in which the hardware shows less than a profile, as it may to a guest.
struct shortfall {
  unsigned counters = 0;  ///< How many fewer.
  bool version = false;   ///< The PMU's version is lower.
  bool features = false;  ///< Another feature is missing, such as Secure EL2.
  bool pmmir = false;     ///< PMMIR_EL1 exists, but reads 0.

  [[nodiscard]] constexpr bool any() const { return counters != 0 || version || features || pmmir; }
};

struct probe_result {
  status verdict;
  const char* feature;  ///< The one that is missing or unexpected, such as "FEAT_RME"; else empty.
  id_registers ids;

  template <std::uint64_t Bit>
  [[nodiscard]] constexpr bool has(detail::generated::feature_id<Bit>) const {
    return (detail::features_of(ids) & Bit) != 0;
  }

  /// Those visible from where the probe ran: a guest sees only its own.
  [[nodiscard]] constexpr unsigned counters() const {
    return detail::row<regs::pmcr_el0_t::n>::from(ids.pmcr_el0);
  }

  /// The hardware drops the bits of a threshold beyond these.
  [[nodiscard]] constexpr unsigned threshold_bits() const {
    return detail::row<regs::pmmir_el1_t::thwidth>::from(ids.pmmir_el1);
  }

  /// All that falls short of the profile, where `verdict` has only the first cause. A PMMIR_EL1
  /// of 0 alone leaves the verdict `ok`.
  template <class Core>
  [[nodiscard]] constexpr shortfall short_of(Core) const {
    constexpr detail::profile wanted = detail::profile_of<Core>;
    const std::uint64_t missing = detail::features_missing(wanted, ids);
    return {counters() < wanted.counters ? wanted.counters - counters() : 0,
            (missing & detail::version_features) != 0, (missing & ~detail::version_features) != 0,
            Core::has(pmu::feature::p4) && has(pmu::feature::p4) && ids.pmmir_el1 == 0};
  }
};

/// Compares a profile with register values.
template <class Core>
[[nodiscard]] constexpr probe_result probe(Core, const id_registers& ids) {
  constexpr detail::profile wanted = detail::profile_of<Core>;
  constexpr describe::core_identity named = detail::model_of<Core>::facts.identity;
  const std::uint64_t found = detail::features_seen(wanted, ids);
  probe_result result{detail::presence<Core>(ids), "", ids};
  if (result.verdict != status::ok) {
    return result;
  }
  if (!detail::is_model(named, ids.midr_el1)) {
    result.verdict = status::other_core;
  } else if (const std::uint64_t missing = detail::features_missing(wanted, ids); missing != 0) {
    result = {status::feature_missing, detail::first_title(missing), ids};
  } else if (const std::uint64_t extra = found & ~wanted.features & detail::meaning_changers;
             extra != 0) {
    result = {status::feature_unexpected, detail::first_title(extra), ids};
  } else if (result.counters() < wanted.counters) {
    result.verdict = status::too_few_counters;
  }
  return result;
}

/// Compares the unit's profile with the running core. It reads only registers that exist there.
template <class Core, class Bus>
[[nodiscard]] probe_result probe(const unit<Core, Bus>& cpu) {
  id_registers ids;
  if constexpr (detail::accepted<
                    detail::reaching<Core, Bus, regs::midr_el1_t, detail::operation::read>>) {
    ids = detail::read_ids<Core>(cpu.bus());
  }
  return probe(Core{}, ids);
}

}  // namespace pmu
