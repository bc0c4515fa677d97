// The parts of the C++ emitter. Each returns text that belongs inside the user's namespace.
#pragma once

#include <string>
#include <string_view>

#include "emit/names.hpp"
#include "model/catalog.hpp"

namespace pmu::gen {

/// Where in its peripheral a register or cluster is declared.
struct Place {
  std::string indent;   ///< Empty outside any cluster.
  std::string path;     ///< The clusters around it, as in "CH[].".
  Number offset = 0;    ///< Theirs, at the first element of each array.
  std::string strides;  ///< The rest, as in " + 32 * C1".
  unsigned arrays = 0;  ///< How many of them are arrays.
};

/// A peripheral's registers and clusters.
std::string emit_block(const Peripheral& peripheral, Diagnostics& diagnostics);

/// The members of a register's type.
std::string emit_register(const Register& reg, const std::string& type, const Place& place,
                          Diagnostics& diagnostics);

/// The members for a register's fields, and the name that each has in the field table.
struct FieldMembers {
  Names names;
  std::string text;
};
FieldMembers emit_fields(const Register& reg, const std::string& type, const std::string& indent,
                         Diagnostics& diagnostics);

/// The distance of the element numbered `index` from the first, as in " + 4 * (N - 1)".
std::string stride_term(const Dim& dim, std::string_view index);

std::string emit_constants(const Catalog& catalog);
std::string emit_features(const Catalog& catalog);
std::string emit_events(const Catalog& catalog);
std::string emit_event_catalog(const Catalog& catalog);

/// "feature_bit::el2 | feature_bit::el3", or "0".
std::string bit_set(std::string_view bit_namespace, const Names& names);

}  // namespace pmu::gen
