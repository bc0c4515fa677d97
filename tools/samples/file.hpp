#pragma once

#include <fstream>
#include <string>

namespace pmu::samples {

/// Throws an error that names the file and the cause.
std::ifstream open_file(const std::string& path);

}  // namespace pmu::samples
