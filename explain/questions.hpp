// The questions that pmu-explain answers.
#pragma once

#include <gic_pmu/regs.hpp>

#include "core.hpp"

namespace pmu::explain {

/// `typed` is the command line, less its options.
Answer answer_to(const Core& cpu, const Words& typed);

void explain_gic(const Core& cpu, const gic_pmu::registers& values, Answer& answer);

}  // namespace pmu::explain
