// A register's fields, as the members that a user writes.
#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <optional>

#include "emit/cpp.hpp"
#include "model/alike.hpp"

namespace pmu::gen {
namespace {

/// One field, or the fields that were a numbered array.
struct Member {
  std::vector<std::size_t> rows;
  bool is_array = false;
  std::string name;
  std::string type;  ///< An alias, which only an array with named values has.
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
    if (member.is_array && !fields[member.rows[0]].enumerations.empty()) {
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
    if (field.lsb != lsb + (i * stride) || !differ_only_in_place(field, first)) {
      return std::nullopt;
    }
  }
  return stride;
}

/// The type of a field with named values. `type` is the register's.
std::string with_values(const Member& member, const Register& reg, const std::string& type,
                        const Place& place) {
  const std::string owner = template_name(reg, type, place);
  const bool in_array = member.is_array || owner == type;
  const std::string enum_name =
      lower_case(place.path + with_label(reg.name, "")) + '_' + member.name;
  const std::string row = member.is_array ? "Row" : fmt::format("{}U", member.rows[0]);
  return emit_values(reg.fields[member.rows[0]], owner + ", " + row, enum_name, in_array,
                     Scope(*place.block->diagnostics, {type, member.type}), place);
}

/// The type of an array's element in this row.
std::string element_type(const Member& member, const std::string& owner, const std::string& row) {
  return member.type.empty() ? fmt::format("::pmu::describe::field<{}, {}>", owner, row)
                             : fmt::format("{}<{}>", member.type, row);
}

/// `own_type` is the type of an element with named values, or else empty.
std::string declare_array(const Member& member, const Field& field, const std::string& owner,
                          const std::string& own_type, const std::string& indent) {
  const std::string alias = own_type.empty()
                                ? ""
                                : fmt::format("{0}template <unsigned Row>\n{0}using {1} = {2};\n",
                                              indent, member.type, own_type);
  return fmt::format("{0}{1}template <unsigned Index>\n{1}static constexpr {2} {3}{{}};{4}\n",
                     alias, indent,
                     element_type(member, owner, row_expression(member.rows, field.array->index)),
                     member.name, comment_beside(field));
}

std::string declare_field(const Member& member, const Field& field, const std::string& owner,
                          const std::string& own_type, bool in_array, const Place& place) {
  const std::string row = fmt::format("{}U", member.rows[0]);
  std::string type = own_type;
  if (field.holds_address) {
    type = fmt::format("::pmu::describe::address_field<{}, {}>", owner, row);
  } else if (type.empty()) {
    // An array's element is instantiated after the whole header, when deferring gains nothing.
    type = in_array ? element_type(member, owner, row) : emit_number(owner + ", " + row, place);
  }
  // With `constexpr`, Clang would instantiate the field's type together with the register.
  return fmt::format("{}static inline const {} {};{}\n", place.indent, type, member.name,
                     field_comment(field));
}

/// The row of each element of a labelled array that gets `name_at`, and whether it is the first.
std::map<std::size_t, bool> labelled_rows(const std::vector<Field>& fields) {
  std::map<std::size_t, bool> found;
  for (const auto& rows : intact_arrays(fields)) {
    const bool is_even = even_stride(rows, fields).has_value();
    for (std::size_t i = 0; is_even && i < rows.size(); ++i) {
      found.emplace(rows[i], i == 0);
    }
  }
  return found;
}

}  // namespace

std::string field_comment(const Field& field) {
  const Number lsb = field.lsb.value_or(0);
  const Number msb = lsb + field.width.value_or(1) - 1;
  std::string text = fmt::format(" ///< [{}{}", msb == lsb ? "" : fmt::format("{}:", msb), lsb);
  if (!is_writable(field) || !is_readable(field)) {
    text += is_writable(field) ? ", write-only" : ", read-only";
  }
  return fmt::format(" {}]{}{}", text, field.description.empty() ? "" : " ",
                     summary(field.description));
}

FieldMembers emit_fields(const Register& reg, const std::string& type, const Place& place) {
  const std::string owner = template_name(reg, type, place);
  Scope scope(*place.block->diagnostics, {type});
  Names row_names(reg.fields.size());
  Members members;
  std::vector<NumberedArray> arrays;
  std::vector<NumberedArray> labelled;
  const auto elements =
      place.block->offers_choices ? labelled_rows(reg.fields) : std::map<std::size_t, bool>{};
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
    Place inner = place;
    const auto element = elements.find(member.rows[0]);
    inner.may_be_chosen = place.may_be_chosen || stride || element != elements.end();
    const std::string own_type =
        field.enumerations.empty() ? "" : with_values(member, reg, type, inner);
    members.text += values_comment(field, place);
    members.text += indexed ? declare_array(member, field, owner, own_type, place.indent)
                            : declare_field(member, field, owner, own_type, owner == type, place);
    if (!indexed) {
      members.names.push_back(member.name);
    } else if (stride) {
      arrays.push_back({member.name, element_type(member, owner, std::to_string(member.rows[0])),
                        field.array->index, member.rows.size(), *stride});
    }
    if (element != elements.end() && element->second) {
      labelled.push_back(labelled_array(
          *field.labelled, own_type.empty()
                               ? element_type(member, owner, std::to_string(member.rows[0]))
                               : own_type));
    }
  }
  arrays.insert(arrays.end(), labelled.begin(), labelled.end());
  for (const NumberedArray& array : arrays) {
    add_chooser(array, scope, place, members);
  }
  return {row_names, with_chosen_members(members, type, place)};
}

}  // namespace pmu::gen
