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
  bool is_array = false;
  std::string name;
  std::string type;  ///< Empty unless it has enumerated values.
};

/// Whether the elements are still numbered in a run, so that a template can reach them. Where other
/// fields lie unevenly among an SVD's own array, each element has a name of its own.
bool is_array(const std::vector<std::size_t>& rows, const std::vector<Field>& fields) {
  const ArrayPlace first = fields[rows[0]].array.value_or(ArrayPlace{});
  for (std::size_t i = 1; i < rows.size(); ++i) {
    if ((!first.is_gathered && rows[i] != rows[0] + (i * (rows[1] - rows[0]))) ||
        fields[rows[i]].array->index != first.index + i) {
      return false;
    }
  }
  return true;
}

std::vector<Member> find_members(const std::vector<Field>& fields) {
  std::map<std::string_view, std::vector<std::size_t>> arrays;
  for (std::size_t row = 0; row < fields.size(); ++row) {
    if (fields[row].array) {
      arrays[fields[row].array->name].push_back(row);
    }
  }
  std::vector<Member> members;
  for (std::size_t row = 0; row < fields.size(); ++row) {
    const auto& array = fields[row].array;
    if (!array || !is_array(arrays[array->name], fields)) {
      members.push_back({{row}, false, {}, {}});
    } else if (const auto& rows = arrays[array->name]; rows.front() == row) {
      members.push_back({rows, true, {}, {}});
    }
  }
  return members;
}

std::vector<Member> claim_members(const std::vector<Field>& fields, Scope& scope) {
  std::vector<Member> members = find_members(fields);
  for (Member& member : members) {
    const Field& field = fields[member.rows[0]];
    member.name = scope.claim(member.is_array ? field.array->name : field.name, field.source);
  }
  for (Member& member : members) {
    if (!fields[member.rows[0]].enumerations.empty()) {
      member.type = scope.claim_type(member.name);
    }
  }
  return members;
}

std::string row_expression(const std::vector<std::size_t>& rows, Number first) {
  std::size_t step = rows.size() > 1 ? rows[1] - rows[0] : 1;
  for (std::size_t i = 2; i < rows.size(); ++i) {
    step = std::min(step, rows[i] - rows[i - 1]);
  }
  std::string text = fmt::format("{} + {}::pmu::describe::position<Index, {}, {}>", rows[0],
                                 step == 1 ? "" : fmt::format("{} * ", step), first, rows.size());
  for (std::size_t i = 1; i < rows.size(); ++i) {
    if (const std::size_t others = rows[i] - rows[i - 1] - step; others != 0) {
      text += fmt::format(" + (Index >= {} ? {} : 0)", first + i, others);
    }
  }
  return text;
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

/// The type of the member's field in this row.
std::string type_at(const Member& member, const std::string& owner, const std::string& row) {
  if (member.type.empty()) {
    return fmt::format("::pmu::describe::field<{}, {}>", owner, row);
  }
  return member.is_array ? fmt::format("{}<{}>", member.type, row) : member.type;
}

/// Names the type of a member that has named values. `type` is the register's.
std::string declare_type(const Member& member, const Register& reg, const std::string& type,
                         const Place& place) {
  const std::string owner = template_name(reg, type, place);
  const bool in_array = member.is_array || owner == type;
  const std::string enum_name =
      in_array ? lower_case(place.path + with_label(reg.name, "")) + '_' + member.name : "";
  const std::string row = member.is_array ? "Row" : std::to_string(member.rows[0]);
  return fmt::format("{}{}using {} = {};\n",
                     member.is_array ? place.indent + "template <unsigned Row>\n" : "",
                     place.indent, member.type,
                     emit_values(reg.fields[member.rows[0]], owner + ", " + row, enum_name,
                                 Scope(*place.block->diagnostics, {type, member.type}), place));
}

std::string declare_object(const Member& member, const Field& field, const std::string& owner,
                           const std::string& indent) {
  if (member.is_array) {
    return fmt::format("{0}template <unsigned Index>\n{0}static constexpr {1} {2}{{}};{3}\n",
                       indent,
                       type_at(member, owner, row_expression(member.rows, field.array->index)),
                       member.name, comment_beside(field));
  }
  // With `constexpr`, Clang would instantiate the field's type together with the register.
  return fmt::format("{}static inline const {} {}{{}};{}\n", indent,
                     type_at(member, owner, std::to_string(member.rows[0])), member.name,
                     comment_beside(field));
}

}  // namespace

FieldMembers emit_fields(const Register& reg, const std::string& type, const Place& place) {
  const std::string owner = template_name(reg, type, place);
  Scope scope(*place.block->diagnostics, {type});
  Names row_names(reg.fields.size());
  Members members;
  std::vector<NumberedArray> arrays;
  for (const Member& member : claim_members(reg.fields, scope)) {
    const Field& field = reg.fields[member.rows[0]];
    const bool indexed = member.is_array;
    for (const std::size_t row : member.rows) {
      row_names[row] =
          indexed ? fmt::format("{}<{}>", member.name, reg.fields[row].array->index) : member.name;
    }
    const auto stride = indexed && place.block->offers_choices
                            ? even_stride(member.rows, reg.fields)
                            : std::nullopt;
    if (!member.type.empty()) {
      Place inner = place;
      inner.may_be_chosen = place.may_be_chosen || stride;
      members.text += declare_type(member, reg, type, inner);
    }
    members.text += declare_object(member, field, owner, place.indent);
    if (!indexed) {
      members.names.push_back(member.name);
    } else if (stride) {
      arrays.push_back({member.name, type_at(member, owner, std::to_string(member.rows[0])),
                        field.array->index, member.rows.size(), *stride});
    }
  }
  for (const NumberedArray& array : arrays) {
    add_chooser(array, scope, place.indent, members);
  }
  return {row_names, with_chosen_members(members, type, place)};
}

}  // namespace pmu::gen
