// A field's named values, as members of its type and as an enum.
#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <tuple>
#include <utility>

#include "emit/cpp.hpp"

namespace pmu::gen {
namespace {

struct NamedValue {
  const Enumerator* item;
  bool for_reading;
  bool for_writing;
};

/// A value that both a read and a write enumeration list is one value.
std::vector<NamedValue> named_values(const Field& field) {
  std::vector<NamedValue> values;
  std::map<std::tuple<std::string_view, std::optional<Number>, Number>, std::size_t> seen;
  for (const Enumeration& enumeration : field.enumerations) {
    for (const Enumerator& item : enumeration.values) {
      const auto [at, added] =
          seen.try_emplace({item.name, item.value, item.dont_care}, values.size());
      if (added) {
        values.push_back({&item, false, false});
      }
      values[at->second].for_reading |= enumeration.usage != Access::write_only;
      values[at->second].for_writing |= enumeration.usage != Access::read_only;
    }
  }
  return values;
}

/// The template arguments after the value, where they are not the defaults.
std::string usage_arguments(const NamedValue& value) {
  std::string text;
  if (!value.for_reading || !value.for_writing) {
    text = value.for_reading ? ", ::pmu::describe::usage::read" : ", ::pmu::describe::usage::write";
  } else if (value.item->dont_care != 0) {
    text = ", ::pmu::describe::usage::read_write";
  }
  return value.item->dont_care == 0 ? text : fmt::format("{}, 0x{:X}", text, value.item->dont_care);
}

/// The name of the template with these members, which is defined if it is new.
const std::string& value_set(const Members& members, bool shares_enum, const Place& place) {
  ValueSets& sets = place.block->value_sets;
  const auto [at, added] = sets.names.try_emplace(members.text + (place.may_be_chosen ? "At" : ""));
  std::string& name = at->second;
  if (added) {
    constexpr std::size_t words = 3;
    name = "of";
    for (std::size_t i = 0; i < std::min(words, members.names.size()); ++i) {
      name.append(name.back() == '_' ? "" : "_").append(members.names[i]);
    }
    name = sets.scope.claim_quietly(name);
    name[0] = 'O';  // No member can have this name, since it has a capital.
    Place inner = place;
    inner.indent = "  ";
    const std::string head = fmt::format("template <class Register, unsigned Row{}>",
                                         shares_enum ? ", class Shared" : "");
    sets.declarations += fmt::format("{} struct {};\n", head, name);
    sets.definitions += fmt::format(
        "{0}\nstruct {1} : ::pmu::describe::enumerated<{1}<Register, Row{2}>, Register, Row> {{\n"
        "  using Self = {1};\n{3}}};\n",
        head, name, shares_enum ? ", Shared" : "", with_chosen_members(members, name, inner));
  }
  return name;
}

std::string values_in(const Field& field) {
  std::string text;
  for (const NamedValue& value : named_values(field)) {
    text += fmt::format("{} {}{}\t", value.item->name, value.item->value.value_or(0),
                        usage_arguments(value));
  }
  return text;
}

std::string descriptions_in(const Field& field, const std::string& indent) {
  std::string text;
  for (const NamedValue& value : named_values(field)) {
    if (!value.item->description.empty()) {
      text += fmt::format("{}/// {}: {}\n", indent, summary(lower_case(value.item->name)),
                          summary(value.item->description));
    }
  }
  return text;
}

void find_reworded(const Cluster& members, std::unordered_map<std::string, std::string>& first,
                   ValueSets& sets) {
  for (const Register& reg : members.registers) {
    for (const Field& field : reg.fields) {
      const std::string words = descriptions_in(field, "");
      if (const auto seen = first.emplace(values_in(field), words).first; seen->second != words) {
        sets.reworded.insert(seen->first);
      }
    }
  }
  for (const Cluster& inner : members.clusters) {
    find_reworded(inner, first, sets);
  }
}

bool is_reworded(const Field& field, const Place& place) {
  return place.block->value_sets.reworded.count(values_in(field)) != 0;
}

}  // namespace

void find_reworded(const Cluster& peripheral, ValueSets& sets) {
  std::unordered_map<std::string, std::string> first;
  find_reworded(peripheral, first, sets);
}

std::string values_comment(const Field& field, const Place& place) {
  return is_reworded(field, place) ? descriptions_in(field, place.indent) : "";
}

std::string emit_number(const std::string& owner, const Place& place) {
  ValueSets& sets = place.block->value_sets;
  if (!std::exchange(sets.has_number, true)) {
    constexpr std::string_view head = "template <class Register, unsigned Row>";
    sets.declarations += fmt::format("{} struct Number;\n", head);
    sets.definitions +=
        fmt::format("{}\nstruct Number : ::pmu::describe::field<Register, Row> {{}};\n", head);
  }
  return fmt::format("Values::Number<{}>", owner);
}

std::string emit_values(const Field& field, const std::string& owner, const std::string& enum_name,
                        bool in_array, Scope scope, const Place& place) {
  const std::vector<NamedValue> values = named_values(field);
  const bool any_is_read = std::any_of(values.begin(), values.end(), [](const NamedValue& value) {
    return value.item->value && value.for_reading;
  });
  const auto& constraint = field.behaviour.write_constraint;
  bool needs_list = constraint && constraint->kind == WriteConstraint::Kind::enumerated;
  const auto comment = [reworded = is_reworded(field, place)](const NamedValue& value) {
    return reworded ? "" : comment_beside(*value.item);
  };
  Members members;
  std::string in_enum;
  std::string listed;
  std::string readable;
  for (const NamedValue& value : values) {
    if (!value.item->value) {
      continue;
    }
    const std::string& name = members.names.emplace_back(scope.claim(*value.item));
    std::string number = fmt::format("0x{:X}", *value.item->value);
    // The enum is what a read gives, so it leaves out commands that are only written.
    if (value.for_reading || !any_is_read) {
      in_enum.append(in_enum.empty() ? "" : ", ").append(name).append(" = ").append(number);
      number.assign("Enum::").append(name);
    }
    const std::string usage = usage_arguments(value);
    needs_list = needs_list || !usage.empty();
    members.text +=
        fmt::format("  static constexpr typename Self::template Named<{}{}> {}{{}};{}\n", number,
                    usage, name, comment(value));
    listed.append(listed.empty() ? "" : ", ").append("decltype(").append(name) += ')';
    if (value.for_reading) {
      readable.append(", decltype(").append(name) += ')';
    }
  }
  for (const NamedValue& value : values) {
    if (!value.item->value) {
      members.text += fmt::format(
          "  static constexpr ::pmu::describe::other_values<Register, Row{}> {}{{}};{}\n", readable,
          members.names.emplace_back(scope.claim(*value.item)), comment(value));
    }
  }
  if (needs_list) {
    members.text += fmt::format("  using Listed = ::pmu::describe::list<{}>;\n", listed);
  }
  const std::string body =
      fmt::format(" : ::std::uint{}_t {{ {} }};\n", field.width > 32U ? 64 : 32, in_enum);
  const std::string shared =
      place.block->shared_enums->name_for(field, enum_name, in_array, body, *place.block);
  if (shared.empty()) {
    members.text.insert(0, "  enum class Enum" + body);
    return fmt::format("Values::{}<{}>", value_set(members, false, place), owner);
  }
  members.text.insert(0, "  using Enum = Shared;\n");
  return fmt::format("Values::{}<{}, {}>", value_set(members, true, place), owner, shared);
}

}  // namespace pmu::gen
