// What lets an array's element be chosen at run time: see <pmu/register/chooser.hpp>.
#include <fmt/core.h>

#include "emit/cpp.hpp"

namespace pmu::gen {

void add_chooser(const NumberedArray& array, Scope& scope, const std::string& indent,
                 Members& members) {
  const std::string& name = members.names.emplace_back(scope.claim_quietly(array.name + "_at"));
  members.text += fmt::format("{}{} constexpr ::pmu::describe::chooser<{}, {}, {}, {}> {}{{}};\n",
                              indent, indent.empty() ? "inline" : "static", array.first_type,
                              array.first, array.count, array.stride, name);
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
