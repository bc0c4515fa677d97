// Which of the named cores a program runs on.
#pragma once

#include <cstdint>

#include <pmu/cores/all.hpp>
#include <pmu/cpu/detail/identity.hpp>

namespace pmu {

struct identified_core {
  const char* name;   ///< Such as "cortex_a53"; empty if no named core fits.
  const char* title;  ///< Such as "Cortex-A53"; likewise.
  std::uint64_t midr_el1;

  [[nodiscard]] constexpr bool is_named() const { return name[0] != '\0'; }

  /// By identity alone: `probe` checks the features. Any core is a `pmuv3` in this sense.
  template <class Core>
  [[nodiscard]] constexpr bool is(Core) const {
    constexpr describe::core_identity identity = detail::model_of<Core>::facts.identity;
    return detail::is_model(identity, midr_el1);
  }
};

namespace detail {

struct core_label {
  describe::core_identity identity;
  const char* name;
  const char* title;
};

/// A copy, since a reference to the facts would bring their events' text into the program.
template <class... Cores>
inline constexpr core_label core_labels[] = {{model_of<Cores>::facts.identity,
                                              model_of<Cores>::facts.name,
                                              model_of<Cores>::facts.title}...};

template <class... Cores>
constexpr identified_core find_label(std::uint64_t midr, describe::list<Cores...>) {
  for (const core_label& one : core_labels<Cores...>) {
    if (is_model(one.identity, midr)) {
      return {one.name, one.title, midr};
    }
  }
  return {"", "", midr};
}

}  // namespace detail

/// From a dump. `cores` may be the `named_cores` of your own namespace.
template <class Cores = named_cores>
[[nodiscard]] constexpr identified_core identify(const id_registers& ids, Cores cores = {}) {
  return detail::find_label(ids.midr_el1, cores);
}

/// The running core. It reads only MIDR_EL1, so it needs EL1 but no PMU.
template <class Bus, class Cores = named_cores>
[[nodiscard]] identified_core identify(Bus bus, Cores cores = {}) {
  return detail::find_label(unit{pmuv3, bus}.read(regs::midr_el1).bits(), cores);
}

}  // namespace pmu
