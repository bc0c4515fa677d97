// A module file to the model.
#pragma once

#include "read/targetdb/module_files.hpp"

namespace pmu::gen::targetdb {

/// Gives `peripheral` the module's registers, and its groups as clusters.
void read_module(const ModuleFile& file, Peripheral& peripheral, Diagnostics& diagnostics);

/// Reads a number that `item` cannot do without. `tag` is the SVD's word for it.
std::optional<Number> needed_number(const Element& element, std::string_view attribute, Node& item,
                                    std::string_view tag);

}  // namespace pmu::gen::targetdb
