// What a value of one of the library's registers does, and which value does a thing.
#pragma once

#include "registers.hpp"

namespace pmu::explain {

/// `views` is what `find_registers` found.
void explain_value(const Core& cpu, const std::vector<Register>& views, std::uint64_t value,
                   Answer& answer);
void explain_set_up(const Core& cpu, std::uint64_t event, unsigned contexts, Answer& answer);

}  // namespace pmu::explain
