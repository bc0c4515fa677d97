// A register's fields and their named values, as the members that a user writes.
#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <tuple>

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

std::string value_arguments(const NamedValue& value) {
  std::string text = fmt::format("0x{:X}", value.item->value.value_or(0));
  if (!value.for_reading || !value.for_writing) {
    text +=
        value.for_reading ? ", ::pmu::describe::usage::read" : ", ::pmu::describe::usage::write";
  } else if (value.item->dont_care != 0) {
    text += ", ::pmu::describe::usage::read_write";
  }
  return value.item->dont_care == 0 ? text : fmt::format("{}, 0x{:X}", text, value.item->dont_care);
}

/// `owner` is the register's type and the field's row, as template arguments.
std::string value_members(const Field& field, const std::string& owner, Scope scope,
                          const std::string& indent) {
  std::string text;
  std::string readable;
  const std::vector<NamedValue> values = named_values(field);
  const bool has_default = std::any_of(values.begin(), values.end(),
                                       [](const NamedValue& value) { return !value.item->value; });
  for (const NamedValue& value : values) {
    if (value.item->value) {
      const std::string name = scope.claim(*value.item);
      text += fmt::format("{}static constexpr ::pmu::describe::enumerator<{}, {}> {}{{}};{}\n",
                          indent, owner, value_arguments(value), name, comment_beside(*value.item));
      readable += has_default && value.for_reading ? ", decltype(" + name + ')' : "";
    }
  }
  for (const NamedValue& value : values) {
    if (!value.item->value) {
      text +=
          fmt::format("{}static constexpr ::pmu::describe::other_values<{}{}> {}{{}};{}\n", indent,
                      owner, readable, scope.claim(*value.item), comment_beside(*value.item));
    }
  }
  return text;
}

/// One field, or the fields that were a numbered array.
struct Member {
  std::vector<std::size_t> rows;
  std::string name;
};

/// Whether the rows are still evenly spaced and numbered, so that a template can reach them.
bool is_array(const std::vector<std::size_t>& rows, const std::vector<Field>& fields) {
  for (std::size_t i = 1; i < rows.size(); ++i) {
    if (rows[i] != rows[0] + (i * (rows[1] - rows[0])) ||
        fields[rows[i]].array->index != fields[rows[0]].array->index + i) {
      return false;
    }
  }
  return true;
}

std::vector<Member> claim_members(const std::vector<Field>& fields, Scope& scope,
                                  std::vector<bool>& in_array) {
  std::map<std::string_view, std::vector<std::size_t>> arrays;
  for (std::size_t row = 0; row < fields.size(); ++row) {
    if (fields[row].array) {
      arrays[fields[row].array->name].push_back(row);
    }
  }
  std::vector<Member> members;
  for (std::size_t row = 0; row < fields.size(); ++row) {
    const Field& field = fields[row];
    in_array[row] = field.array && is_array(arrays[field.array->name], fields);
    if (!in_array[row]) {
      members.push_back({{row}, scope.claim(field)});
    } else if (const auto& rows = arrays[field.array->name]; rows.front() == row) {
      members.push_back({rows, scope.claim(field.array->name, field.source)});
    }
  }
  return members;
}

std::string row_expression(const std::vector<std::size_t>& rows, Number first) {
  const std::size_t step = rows.size() > 1 ? rows[1] - rows[0] : 1;
  return fmt::format("{} + {}::pmu::describe::position<Index, {}, {}>", rows[0],
                     step == 1 ? "" : fmt::format("{} * ", step), first, rows.size());
}

}  // namespace

FieldMembers emit_fields(const Register& reg, const std::string& type, const std::string& indent,
                         Diagnostics& diagnostics) {
  Scope scope(diagnostics, {type});
  std::vector<bool> in_array(reg.fields.size());
  FieldMembers result{Names(reg.fields.size()), {}};
  for (const Member& member : claim_members(reg.fields, scope, in_array)) {
    const Field& field = reg.fields[member.rows[0]];
    const bool indexed = in_array[member.rows[0]];
    for (const std::size_t row : member.rows) {
      result.names[row] =
          indexed ? fmt::format("{}<{}>", member.name, reg.fields[row].array->index) : member.name;
    }

    const std::string head = indexed ? indent + "template <unsigned Index>\n" : "";
    const std::string row =
        indexed ? row_expression(member.rows, field.array->index) : std::to_string(member.rows[0]);
    std::string field_type = fmt::format("::pmu::describe::field<{}, {}>", type, row);
    if (!field.enumerations.empty()) {
      const std::string own = scope.claim_type(member.name);
      const std::string owner = type + ", " + (indexed ? "Row" : row);
      result.text +=
          fmt::format("{0}{1}struct {2} : ::pmu::describe::field<{3}> {{\n{4}{1}}};\n",
                      indexed ? indent + "template <unsigned Row>\n" : "", indent, own, owner,
                      value_members(field, owner, Scope(diagnostics, {type, own}), indent + "  "));
      field_type = indexed ? fmt::format("{}<{}>", own, row) : own;
    }
    result.text += fmt::format("{}{}static constexpr {} {}{{}};{}\n", head, indent, field_type,
                               member.name, comment_beside(field));
  }
  return result;
}

}  // namespace pmu::gen
