// What pmu-samples prints.
#pragma once

#include <string>
#include <vector>

#include "profile.hpp"

namespace pmu::samples {

/// What gets tables, or a root in the folded stacks, of its own.
struct Split {
  bool by_core = false;
  bool by_task = false;
};

/// The hot functions and the hot lines, at most `rows` of each.
void print_tables(const Profile& profile, Split split, std::size_t rows);
void print_folded(const Profile& profile, Split split);

/// One sentence for each way in which the profile is incomplete.
std::vector<std::string> caveats_of(const Profile& profile);

std::string core_number(const Context& context);

}  // namespace pmu::samples
