// The ways to misuse the core's registers that other registers do not have.
#pragma once

#include <pmu/register/refusal.hpp>

namespace pmu::detail {

enum class aarch64_fault { none, pmu_register, clears_debug_controls, not_a_mask };

template <aarch64_fault F>
struct aarch64_refusal {
  static constexpr bool none = F == aarch64_fault::none;

  static void explain() {
    // clang-format off
    static_assert(avoids(F, aarch64_fault::pmu_register), "The register belongs to the PMU, so reach it through a pmu::unit.");
    static_assert(avoids(F, aarch64_fault::clears_debug_controls), "This clears the debug controls in MDCR_EL2 or MDCR_EL3, so use modify.");
    static_assert(avoids(F, aarch64_fault::not_a_mask), "Name one or more fields of DAIF, as in mask(daif.i, daif.f).");
    // clang-format on
  }
};

}  // namespace pmu::detail
