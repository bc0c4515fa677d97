// The registers of the GICv5 PMU. Each filter register has an `_its` and an `_irs` view.
#pragma once

#include <cstdint>

#include <gic_pmu/detail/generated.hpp>

namespace gic_pmu {

namespace regs = detail::generated::regs::frame;

using pmu::number_of;
using pmu::status;

/// All that one counter is told. All three reset to UNKNOWN, so all three are always written.
struct registers {
  std::uint64_t pmevtyper = 0;
  std::uint64_t pmevfilt2r = 0;
  std::uint64_t pmevfiltr = 0;

  friend constexpr registers operator|(const registers& a, const registers& b) {
    return {a.pmevtyper | b.pmevtyper, a.pmevfilt2r | b.pmevfilt2r, a.pmevfiltr | b.pmevfiltr};
  }
  friend constexpr bool operator==(const registers& a, const registers& b) {
    return a.pmevtyper == b.pmevtyper && a.pmevfilt2r == b.pmevfilt2r && a.pmevfiltr == b.pmevfiltr;
  }
  friend constexpr bool operator!=(const registers& a, const registers& b) { return !(a == b); }
};

namespace detail {

using generated::constants::fixed_cycle_counter;
using generated::constants::frame_alignment;
using pmu::detail::accepted;
using pmu::detail::get;
using pmu::detail::put;
using pmu::detail::require;
using pmu::detail::row;

using typer = regs::gic_pmevtyper_t<0>;
using its_controls = regs::gic_pmevfilt2r_its_t<0>;
using irs_controls = regs::gic_pmevfilt2r_irs_t<0>;
using its_ids = regs::gic_pmevfiltr_its_t<0>;
using irs_ids = regs::gic_pmevfiltr_irs_t<0>;

}  // namespace detail
}  // namespace gic_pmu
