// A register's fields, as the members that a user writes.
#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <optional>

#include "emit/cpp.hpp"

namespace pmu::gen {
namespace {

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

/// The bits from one element to the next, if the first can stand for them all.
std::optional<Number> even_stride(const std::vector<std::size_t>& rows,
                                  const std::vector<Field>& fields) {
  const Field& first = fields[rows[0]];
  const Number lsb = first.lsb.value_or(0);
  const Number stride = rows.size() > 1 ? fields[rows[1]].lsb.value_or(0) - lsb : 0;
  for (std::size_t i = 1; i < rows.size(); ++i) {
    const Field& field = fields[rows[i]];
    if (field.lsb != lsb + (i * stride) || field_facts(field) != field_facts(first)) {
      return std::nullopt;
    }
  }
  return stride;
}

}  // namespace

FieldMembers emit_fields(const Register& reg, const std::string& type, const Place& place) {
  Diagnostics& diagnostics = *place.block->diagnostics;
  const std::string& indent = place.indent;
  Scope scope(diagnostics, {type});
  std::vector<bool> in_array(reg.fields.size());
  Names row_names(reg.fields.size());
  Members members;
  std::vector<NumberedArray> arrays;
  for (const Member& member : claim_members(reg.fields, scope, in_array)) {
    const Field& field = reg.fields[member.rows[0]];
    const bool indexed = in_array[member.rows[0]];
    for (const std::size_t row : member.rows) {
      row_names[row] =
          indexed ? fmt::format("{}<{}>", member.name, reg.fields[row].array->index) : member.name;
    }
    const auto stride = indexed && place.block->offers_choices
                            ? even_stride(member.rows, reg.fields)
                            : std::nullopt;

    const std::string own = field.enumerations.empty() ? "" : scope.claim_type(member.name);
    const auto type_at = [&](const std::string& row) {
      if (own.empty()) {
        return fmt::format("::pmu::describe::field<{}, {}>", type, row);
      }
      return indexed ? fmt::format("{}<{}>", own, row) : own;
    };
    const std::string first_row = std::to_string(member.rows[0]);
    if (!own.empty()) {
      Place inner = place;
      inner.indent += "  ";
      inner.may_be_chosen = place.may_be_chosen || stride;
      const std::string owner = type + ", " + (indexed ? "Row" : first_row);
      const std::string enum_name =
          lower_case(place.path + with_label(reg.name, "")) + '_' + member.name;
      const Members values =
          emit_values(field, owner, enum_name, Scope(diagnostics, {type, own}), inner);
      members.text +=
          fmt::format("{0}{1}struct {2} : ::pmu::describe::enumerated<{3}, {4}> {{\n{5}{1}}};\n",
                      indexed ? indent + "template <unsigned Row>\n" : "", indent, own,
                      type_at("Row"), owner, with_chosen_members(values, own, inner));
    }
    members.text +=
        fmt::format("{}{}static constexpr {} {}{{}};{}\n",
                    indexed ? indent + "template <unsigned Index>\n" : "", indent,
                    type_at(indexed ? row_expression(member.rows, field.array->index) : first_row),
                    member.name, comment_beside(field));
    if (!indexed) {
      members.names.push_back(member.name);
    } else if (stride) {
      arrays.push_back(
          {member.name, type_at(first_row), field.array->index, member.rows.size(), *stride});
    }
  }
  for (const NumberedArray& array : arrays) {
    add_chooser(array, scope, indent, members);
  }
  return {row_names, with_chosen_members(members, type, place)};
}

}  // namespace pmu::gen
