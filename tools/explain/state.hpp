// The state of the PMU, as far as a dump shows it.
#pragma once

#include <algorithm>
#include <optional>

#include <pmu/cpu/detail/slots.hpp>

#include "zeros.hpp"

namespace pmu::explain {

using Value = std::optional<std::uint64_t>;

/// What the dump says of all the counters.
class Dump {
 public:
  Dump(Core core, Values values) : cpu(std::move(core)), values_(std::move(values)) {
    control = find("PMCR_EL0");
    hypervisor = has(detail::feature_bit::el2) ? find("MDCR_EL2") : std::nullopt;
    monitor = has(detail::feature_bit::el3) ? find("MDCR_EL3") : std::nullopt;
  }

  [[nodiscard]] Value find(const std::string& name) const {
    const auto found = values_.find(name);
    return found == values_.end() ? Value{} : found->second;
  }

  /// The registers that set and clear a mask read the same.
  [[nodiscard]] Value find(const std::string& name, const std::string& twin) const {
    return find(name) ? find(name) : find(twin);
  }

  /// A field that the core lacks is 0, as is one of a missing register.
  template <const auto& Field>
  [[nodiscard]] std::uint64_t field(const Value& value) const {
    return cpu.profile.has(detail::row<Field>::facts.needs)
               ? detail::row<Field>::from(value.value_or(0))
               : 0;
  }

  [[nodiscard]] bool has(std::uint64_t feature) const { return cpu.profile.has(feature); }

  /// PMXEVTYPER_EL0 shows the one that PMSELR_EL0 selects.
  [[nodiscard]] Value type_of(const std::string& name, unsigned slot) const {
    const Value selector = find("PMSELR_EL0");
    const bool is_selected = selector && field<regs::pmselr_el0_t::sel>(selector) == slot;
    return is_selected ? find(name, "PMXEVTYPER_EL0") : find(name);
  }

  /// The event counters that EL2 keeps.
  [[nodiscard]] std::uint64_t kept() const {
    return hypervisor && has_valid_split()
               ? detail::ones(detail::cycle_slot) & ~detail::ones(static_cast<unsigned>(split()))
               : 0;
  }
  [[nodiscard]] std::uint64_t split() const { return field<regs::mdcr_el2_t::hpmn>(hypervisor); }
  [[nodiscard]] bool has_valid_split() const {
    return split() <= counters() && (split() != 0 || has(detail::feature_bit::hpmn0));
  }

  /// The memory-mapped PMCR_EL0 has no N, and below EL2 it shows only a share.
  [[nodiscard]] unsigned counters() const {
    const auto visible = static_cast<unsigned>(field<regs::pmcr_el0_t::n>(control));
    if (cpu.is_named() || visible == 0) {
      return std::max(cpu.profile.counters, visible);
    }
    return visible;
  }

  Core cpu;
  Value control;
  Value hypervisor;
  Value monitor;

 private:
  Values values_;
};

}  // namespace pmu::explain
