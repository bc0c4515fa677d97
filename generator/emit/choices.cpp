// What lets an array's element be chosen at run time: see <pmu/register/chooser.hpp>.
#include <fmt/core.h>

#include <utility>

#include "emit/cpp.hpp"

namespace pmu::gen {

NumberedArray labelled_array(const Node& array, std::string first_type) {
  const Dim dim = array.dim.value_or(Dim{});
  const Numbering numbering = numbering_of(dim).value_or(Numbering{});
  return {lower_case(with_label(array.name, "")),
          std::move(first_type),
          numbering.lowest,
          dim.count,
          dim.stride,
          numbering.is_downwards};
}

void add_chooser(const NumberedArray& array, Scope& scope, const Place& place, Members& members) {
  const std::string& name = members.names.emplace_back(scope.claim_quietly(array.name + "_at"));
  const std::string declaration = fmt::format(
      " constexpr ::pmu::describe::chooser<{}, {}, {}, {}{}> {}{{}};\n", array.first_type,
      array.first, array.count, array.stride, array.is_downwards ? ", true" : "", name);
  if (place.indent.empty()) {
    members.text += "inline" + declaration;
    place.block->regs += "  static" + declaration;
  } else {
    members.text += place.indent + "static" + declaration;
  }
}

std::string with_chosen_members(const Members& members, const std::string& type,
                                const Place& place) {
  if (!place.may_be_chosen) {
    return members.text;
  }
  std::string text = fmt::format(
      "{0}{1}template <class Chosen>\n{1}struct At {{\n{1}  union {{\n"
      "{1}    Chosen Choice;\n",
      members.text, place.indent);
  for (const std::string& name : members.names) {
    text += fmt::format("{0}    ::pmu::describe::at<Chosen, decltype({1}::{2})> {2};\n",
                        place.indent, type, name);
  }
  return text + fmt::format("{0}  }};\n{0}}};\n", place.indent);
}

}  // namespace pmu::gen
