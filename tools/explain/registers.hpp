// The library's registers, found by name and drawn.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core.hpp"
#include "model/device.hpp"

namespace pmu::explain {

struct Register {
  std::string name;  ///< With its element's number, once it has been found.
  bool is_gic;
  unsigned bits;
  std::uint64_t needs;
  std::vector<describe::field_facts> fields;
  describe::system_view system;  ///< Of an array's first element.
  std::optional<unsigned> element;
  const gen::Register* outside_pmu = nullptr;  ///< If set, it is this that has the fields.
};

/// In any case, with or without `_EL0`, with TI's long prefix, or as `S3_3_C9_C12_0`. A GIC filter
/// register has two views, and anything else at most one.
std::vector<Register> find_registers(const std::string& typed);
Words register_names();

/// Adds a drawing, and warns of bits that the core lacks.
void draw(const Core& cpu, const Register& reg, std::uint64_t value, Answer& answer);

}  // namespace pmu::explain
