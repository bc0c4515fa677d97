// The type of a layout in memory. Its words are declared as a peripheral's registers are.
#include <fmt/core.h>

#include <algorithm>

#include "emit/cpp.hpp"

namespace pmu::gen {

std::string emit_shape(const Peripheral& layout, const Names& types) {
  const Extent extent = layout.extent.value_or(Extent{});
  std::string words;
  Number end = 0;
  const auto fill_up_to = [&](Number offset) {
    if (offset > end) {
      words += fmt::format(",\n    ::pmu::describe::layout_gap<{}, {}>", end, offset - end);
    }
  };
  for (std::size_t i = 0; i < layout.registers.size(); ++i) {
    const Register& word = layout.registers[i];
    if (word.alternate) {
      continue;
    }
    const bool has_views = std::any_of(
        layout.registers.begin(), layout.registers.end(),
        [&](const Register& other) { return other.alternate && other.offset == word.offset; });
    fill_up_to(word.offset.value_or(0));
    words += fmt::format(",\n    ::pmu::describe::layout_word<{}{}>", types[i],
                         has_views ? ", true" : "");
    end = word.offset.value_or(0) + (value_bits(word) / 8);
  }
  fill_up_to(extent.bytes);
  return fmt::format("\nstruct Shape : ::pmu::describe::layout_shape<Block, {}{}> {{}};\n",
                     extent.alignment, words);
}

bool has_address_fields(const Cluster& members) {
  const auto has_one = [](const Register& reg) {
    return std::any_of(reg.fields.begin(), reg.fields.end(),
                       [](const Field& field) { return field.holds_address; });
  };
  return std::any_of(members.registers.begin(), members.registers.end(), has_one) ||
         std::any_of(members.clusters.begin(), members.clusters.end(), has_address_fields);
}

}  // namespace pmu::gen
