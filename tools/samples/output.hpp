// What pmu-samples prints.
#pragma once

#include <string>
#include <vector>

#include "stacks.hpp"

namespace pmu::samples {

/// The hot functions and the hot lines, at most `rows` of each.
std::string as_tables(const Log& log, const std::vector<Stack>& stacks, std::size_t rows);
std::string as_folded(const std::vector<Stack>& stacks);

/// One sentence for each way in which the profile is incomplete.
std::vector<std::string> caveats_of(const Log& log, const std::vector<Stack>& stacks);

}  // namespace pmu::samples
