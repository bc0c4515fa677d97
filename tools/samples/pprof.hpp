// A profile in the format of pprof.
#pragma once

#include <string>

#include "profile.hpp"

namespace pmu::samples {

/// If it throws, the file is as it was.
void write_pprof(const Profile& profile, const Image& image, const std::string& path);

}  // namespace pmu::samples
