// The system registers, under Arm's names in lower case.
#pragma once

#include <pmu/aarch64/detail/generated/core.hpp>
#include <pmu/cpu/regs.hpp>

namespace pmu::aarch64::regs {

using namespace detail::generated::regs::core;
using namespace pmu::literals;

// The PMU's description has these.
using pmu::regs::id_aa64dfr0_el1;
using pmu::regs::id_aa64dfr1_el1;
using pmu::regs::id_aa64pfr0_el1;
using pmu::regs::id_dfr0_el1;
using pmu::regs::id_pfr1_el1;
using pmu::regs::mdcr_el2;
using pmu::regs::mdcr_el3;
using pmu::regs::midr_el1;
using pmu::regs::mpidr_el1;
using pmu::regs::oslar_el1;
using pmu::regs::oslsr_el1;

}  // namespace pmu::aarch64::regs
