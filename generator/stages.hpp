// The stages, in the order in which they run.
#pragma once

#include <filesystem>
#include <iosfwd>
#include <map>
#include <string>

#include "diagnostics.hpp"
#include "model.hpp"

namespace pmu::gen {

/// Text by path, relative to the output folder.
using Files = std::map<std::string, std::string>;

Device read_svd(const std::string& path, Diagnostics& diagnostics);

/// Follows derivedFrom, hands properties down, and unrolls the arrays that no index can reach.
void resolve(Device& device);

/// Applies a side file to a resolved device.
void read_extension(const std::string& path, Device& device);

/// Afterwards every register has a size, a view and fields, which are in order and lie within it.
void validate(Device& device, Diagnostics& diagnostics);

void emit_list(const Device& device, std::ostream& out);
Files emit_cpp(const Device& device, const std::string& cpp_namespace, Diagnostics& diagnostics);

/// Replaces the files whose text differs, and none unless all of them could be written.
void write_files(const std::filesystem::path& folder, const Files& files);

}  // namespace pmu::gen
