// The stages, in the order in which they run.
#pragma once

#include <filesystem>
#include <iosfwd>
#include <map>
#include <string>

#include "model/catalog.hpp"
#include "model/device.hpp"
#include "model/diagnostics.hpp"
#include "model/limits.hpp"

namespace pmu::gen {

/// Text by path, relative to the output folder.
using Files = std::map<std::string, std::string>;

/// Reads CMSIS-SVD, or a device file of TI's targetdb as `cpu` sees it.
Device read_device(const std::string& path, const std::string& cpu, Diagnostics& diagnostics);

/// Follows derivedFrom, hands properties down, and unrolls the arrays that no index can reach.
void resolve(Device& device, Diagnostics& diagnostics);
void follow_derivations(Device& device, CopyBudget& budget);

/// Applies side files to a resolved device, and returns what else they declare.
Catalog read_extensions(const Names& paths, Device& device);
/// Reads side files that hold only cores and events, on top of the built-in architecture.
Catalog read_cores(const Names& paths);

/// Afterwards every register has a size, a view and fields, which are in order and lie within it.
void validate(Device& device, Diagnostics& diagnostics);
/// Finds the flags that a file describes only by their values, and notes writes that break a rule.
void check_writes(Register& reg, Diagnostics& diagnostics);
void check_addresses(const Device& device, Diagnostics& diagnostics);

/// Removes the registers, fields, counters and events that the core lacks.
void keep_only_core(const std::string& name, Device& device, Catalog& catalog);

void emit_list(const Device& device, std::ostream& out);
Files emit_cpp(const Device& device, const Catalog& catalog, const std::string& cpp_namespace,
               Diagnostics& diagnostics);
Files emit_c(const Device& device, const Catalog& catalog, const std::string& prefix,
             Diagnostics& diagnostics);
Files emit_cores(const Catalog& catalog, const std::string& cpp_namespace);

/// Replaces the files whose text differs, and none unless all of them could be written. Then
/// removes the generated headers of peripherals or cores that are gone.
void write_files(const std::filesystem::path& folder, const Files& files);
/// Writes to `path` a rule for Make or Ninja, whose target is `path` less its extension.
void write_dependencies(const std::filesystem::path& path, const Names& inputs);

}  // namespace pmu::gen
