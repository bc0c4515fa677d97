// Whether the hardware is what the profile says.
#pragma once

#include <cstdint>

#include <pmu/base/status.hpp>
#include <pmu/cpu/core.hpp>
#include <pmu/cpu/regs.hpp>
#include <pmu/cpu/unit.hpp>

namespace pmu {

/// Raw values, as read or as found in a dump.
struct id_registers {
  std::uint64_t midr_el1 = 0;
  std::uint64_t id_aa64dfr0_el1 = 0;
  std::uint64_t id_aa64dfr1_el1 = 0;
  std::uint64_t id_aa64pfr0_el1 = 0;
  std::uint64_t pmcr_el0 = 0;
  std::uint64_t pmmir_el1 = 0;
};

namespace detail {

constexpr std::uint64_t version_of(const id_registers& ids) {
  return row<regs::id_aa64dfr0_el1_t::pmuver>::from(ids.id_aa64dfr0_el1);
}

constexpr status presence(const id_registers& ids) {
  constexpr auto versions = regs::id_aa64dfr0_el1.pmuver;
  if (version_of(ids) == number_of(versions.vendor)) {
    return status::vendor_pmu;
  }
  return version_of(ids) == number_of(versions.none) ? status::no_pmu : status::ok;
}

constexpr std::uint64_t features_of(const id_registers& ids) {
  namespace bit = feature_bit;
  constexpr auto dfr0 = regs::id_aa64dfr0_el1;
  constexpr auto pfr0 = regs::id_aa64pfr0_el1;
  const value debug{dfr0, ids.id_aa64dfr0_el1};
  const value levels{pfr0, ids.id_aa64pfr0_el1};
  const value machine{regs::pmmir_el1, ids.pmmir_el1};
  const auto when = [](bool present, std::uint64_t feature) { return present ? feature : 0; };
  const auto from = [&](auto version, std::uint64_t feature) {
    return when(version_of(ids) >= number_of(version), feature);
  };
  const std::uint64_t of_core = when(levels[pfr0.el2] != 0, bit::el2) |
                                when(levels[pfr0.el3] != 0, bit::el3) |
                                when(levels[pfr0.sel2] != 0 && levels[pfr0.el3] != 0, bit::sel2) |
                                when(levels[pfr0.rme] != 0, bit::rme);
  const bool threads = debug[dfr0.mtpmu] != 0 &&
                       debug[dfr0.mtpmu] <= row<regs::id_aa64dfr0_el1_t::mtpmu>::largest / 2;
  const std::uint64_t of_pmu =
      from(dfr0.pmuver.p1, bit::p1) | from(dfr0.pmuver.p4, bit::p4) |
      from(dfr0.pmuver.p5, bit::p5) | from(dfr0.pmuver.p7, bit::p7) |
      from(dfr0.pmuver.p8, bit::p8) | from(dfr0.pmuver.p9, bit::p9) |
      when(machine[regs::pmmir_el1.thwidth] != 0, bit::th) |
      when(machine[regs::pmmir_el1.edge] >= 1, bit::edge) |
      when(machine[regs::pmmir_el1.edge] >= 2, bit::th2) | when(debug[dfr0.pmss] != 0, bit::ss) |
      when(row<regs::id_aa64dfr1_el1_t::pmicntr>::from(ids.id_aa64dfr1_el1) != 0, bit::icntr) |
      when(threads, bit::mtpmu) | when(debug[dfr0.hpmn0] != 0, bit::hpmn0);
  return of_core | when(presence(ids) == status::ok, of_pmu);
}

constexpr bool is_model(describe::core_identity named, std::uint64_t midr) {
  return (named.implementer == 0 && named.part == 0) ||
         (row<regs::midr_el1_t::implementer>::from(midr) == named.implementer &&
          row<regs::midr_el1_t::partnum>::from(midr) == named.part);
}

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
inline constexpr std::uint64_t meaning_changers = context_features | feature_bit::p5;

}  // namespace detail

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
};

/// Compares a profile with register values.
template <class Core>
[[nodiscard]] constexpr probe_result probe(Core, const id_registers& ids) {
  constexpr detail::profile wanted = detail::profile_of<Core>;
  constexpr describe::core_identity named = detail::model_of<Core>::facts.identity;
  const std::uint64_t found = detail::features_of(ids);
  probe_result result{detail::presence(ids), "", ids};
  if (result.verdict != status::ok) {
    return result;
  }
  if (!detail::is_model(named, ids.midr_el1)) {
    result.verdict = status::other_core;
  } else if (const std::uint64_t missing = wanted.features & ~found & ~detail::feature_bit::no_pmzr;
             missing != 0) {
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
    const peripheral<regs::Block, Bus> any{cpu.bus()};
    ids.midr_el1 = any.read(regs::midr_el1).bits();
    ids.id_aa64dfr0_el1 = any.read(regs::id_aa64dfr0_el1).bits();
    ids.id_aa64dfr1_el1 = any.read(regs::id_aa64dfr1_el1).bits();
    ids.id_aa64pfr0_el1 = any.read(regs::id_aa64pfr0_el1).bits();
    if (detail::presence(ids) == status::ok) {
      ids.pmcr_el0 = any.read(regs::pmcr_el0).bits();
    }
    if ((detail::features_of(ids) & detail::feature_bit::p4) != 0) {
      ids.pmmir_el1 = any.read(regs::pmmir_el1).bits();
    }
  }
  return probe(Core{}, ids);
}

}  // namespace pmu
