// What a side file does to fields and their enumerated values.
#include <algorithm>
#include <utility>

#include "model/unroll.hpp"
#include "read/amend.hpp"

namespace pmu::gen {
namespace {

ReadEffect parse_read_action(const Row& row) {
  const std::string word = lower_case(row.text("readAction"));
  static const Names actions = split("none clear set modify modifyexternal");
  if (std::find(actions.begin(), actions.end(), word) == actions.end()) {
    row.fail("readAction is clear, set, modify, modifyExternal or none");
  }
  return word == "none" ? ReadEffect::none : parse_read_effect(word);
}

std::optional<WriteConstraint> parse_constraint(const Row& row) {
  using Kind = WriteConstraint::Kind;
  const std::string text = row.text("writeConstraint");
  if (text == "none") {
    return std::nullopt;
  }
  if (text == "writeAsRead" || text == "useEnumeratedValues") {
    return WriteConstraint{text == "writeAsRead" ? Kind::as_read : Kind::enumerated};
  }
  const Names ends = split(text, "- ");
  if (ends.size() != 2) {
    row.fail("writeConstraint is a range such as 2-9, useEnumeratedValues, writeAsRead or none");
  }
  const WriteConstraint range{Kind::range, parse_scaled(ends[0], row.source()),
                              parse_scaled(ends[1], row.source())};
  if (range.minimum > range.maximum) {
    row.fail("the range runs backwards");
  }
  return range;
}

/// `distance` is that of the field from the element whose bits the row gives.
void amend_bits(const Row& row, Field& field, Number distance) {
  const bool has_range = row.has("bitRange") || row.has("bits");
  const bool has_offset = row.has("bitOffset");
  const bool has_width = row.has("bitWidth");
  if (!has_range && !has_offset && !has_width) {
    return;
  }
  if (has_range && (has_offset || has_width || row.has("bitRange") == row.has("bits"))) {
    row.fail("it gives its bits in two ways");
  }
  field.source.file = row.source().file;
  field.source.line = row.source().line;
  field.is_implied = false;
  if (has_range) {
    parse_bits(row.text(row.has("bits") ? "bits" : "bitRange"), field);
  }
  field.lsb = has_offset ? row.number("bitOffset") : field.lsb;
  field.width = has_width ? row.number("bitWidth") : field.width;
  if (has_range || has_offset) {
    field.lsb = checked_sum(field.lsb.value_or(0), distance, field);
  }
  if (has_range || (has_offset && has_width)) {
    settle(field, "bitRange");
  }
}

void amend_field(const Row& row, Field& field, const Catalog& catalog) {
  const Stated stated = amend_behaviour(row, field, field.access, field.behaviour);
  field.stated.access |= stated.access;
  field.stated.write_effect |= stated.write_effect;
  field.stated.read_action |= stated.read_action;
  if (row.has("writeConstraint")) {
    field.behaviour.write_constraint = parse_constraint(row);
    settle(field, "writeConstraint");
  }
  row.add_features("needs", catalog, field.needs);
  field.is_signed = row.flag("signed", field.is_signed);
  field.holds_address = row.flag("holdsAddress", field.holds_address);
  field.system_only = row.flag("systemOnly", field.system_only);
  field.aarch64_only = row.flag("aarch64Only", field.aarch64_only);
  field.per_element = row.flag("perElement", field.per_element);
}

void add_value(const Row& row, Field& field, CopyBudget& budget) {
  const Access usage =
      row.has("usage") ? parse_access(row.text("usage"), row.source()) : Access::read_write;
  auto list = std::find_if(
      field.enumerations.begin(), field.enumerations.end(),
      [&](const Enumeration& other) { return other.usage.value_or(Access::read_write) == usage; });
  if (list == field.enumerations.end()) {
    list = field.enumerations.emplace(list);
    list->source = field.source;
    list->usage = usage;
  }
  Enumerator item = row.declare(list->values);
  item.value = row.number("value");
  budget.spend(1, footprint(item), row.source());
  list->values.push_back(std::move(item));
}

void read_value_row(const Element& element, const Source& scope, const std::vector<Field*>& fields,
                    CopyBudget& budget) {
  if (element.tag == "enumeratedValue") {
    const Row row(element, scope, {"name", "value", "usage"});
    for (Field* field : fields) {
      add_value(row, *field, budget);
    }
    return;
  }
  const Row row = element.tag == "remove"
                      ? Row(element, scope, {"enumeratedValues"})
                      : Row(element, scope, {"enumeratedValues", "name", "description", "value"});
  std::vector<Enumeration*> lists;
  for (Field* field : fields) {
    for (Enumeration& list : field->enumerations) {
      lists.push_back(&list);
    }
  }
  const auto matches = select(row, "enumeratedValues", lists, &Enumeration::values);
  if (element.tag == "remove") {
    remove_matches(matches, &Enumeration::values);
    for (Field* field : fields) {
      remove_where(field->enumerations,
                   [](const Enumeration& list) { return list.values.empty(); });
    }
    return;
  }
  amend_names(row, matches, &Enumeration::values);
  for (Enumerator* item : items_of(matches)) {
    if (row.has("value")) {
      item->value = correction(row, "value", *item);
      item->dont_care = 0;
      item->source = row.source();
    }
  }
}

void add_field(const Row& row, Register& reg, Amending& amending) {
  remove_where(reg.fields, [](const Field& other) { return other.is_implied; });
  Field field = row.declare(reg.fields);
  field.width = 1;
  amend_bits(row, field, 0);
  if (!field.lsb) {
    row.fail("the attribute bitRange is missing");
  }
  field.access = reg.properties.access;
  if (!row.has("bits")) {  // With `bits`, a field takes only its register's access.
    field.behaviour.write_effect = reg.behaviour.write_effect;
    field.behaviour.read_effect = reg.behaviour.read_effect;
  }
  if (row.flag("oneActs")) {
    field.behaviour.write_effect = WriteEffect::one_clears;
    field.stated.write_effect = true;
  }
  amend_field(row, field, *amending.catalog);
  if (row.has("dim") || row.has("dimIncrement")) {
    field.dim = Dim{row.number("dim"), row.number("dimIncrement"), {}};
    if (field.dim->count == 0 || field.dim->count > 64 || !has_placeholder(field.name)) {
      row.fail("an array of fields has 1 to 64 elements, and a %s in its name");
    }
  }
  for (const Element& child : row.children()) {
    read_value_row(child, field.source, {&field}, *amending.budget);
  }
  amending.budget->spend(1, footprint(field), row.source());
  reg.fields.push_back(std::move(field));
  unroll_fields(reg, *amending.budget);
}

/// A register with no fields has the one that `list` shows.
auto select_fields(const Row& row, const std::vector<Register*>& registers) {
  for (Register* reg : registers) {
    if (reg->fields.empty()) {
      reg->fields.push_back(implied_field(*reg));
    }
  }
  return select(row, "fields", registers, &Register::fields);
}

void amend_fields(const Element& element, const Source& scope,
                  const std::vector<Register*>& registers, Amending& amending) {
  const Row row(element, scope,
                {"fields", "name", "description", "bitRange", "bits", "bitOffset", "bitWidth",
                 "access", "modifiedWriteValues", "readAction", "writeConstraint", "signed",
                 "needs", "systemOnly", "aarch64Only", "perElement", "holdsAddress"},
                {"enumeratedValue", "amend", "remove"});
  const auto matches = select_fields(row, registers);
  amend_names(row, matches, &Register::fields);
  for (const auto& match : matches) {
    Field& field = *match.item;
    amend_bits(row, field, field.array && match.by_array ? field.array->distance : 0);
    amend_field(row, field, *amending.catalog);
  }
  for (const Element& child : element.children) {
    read_value_row(child, scope, items_of(matches), *amending.budget);
  }
  for (Register* reg : registers) {
    unroll_fields(*reg, *amending.budget);  // An array whose bits were defective is still whole.
  }
}

}  // namespace

Stated amend_behaviour(const Row& row, Node& item, std::optional<Access>& access,
                       Behaviour& behaviour) {
  const Stated stated{row.has("access"), row.has("modifiedWriteValues"), row.has("readAction")};
  if (stated.access) {
    access = parse_access(row.text("access"), row.source());
    settle(item, "access");
  }
  if (stated.write_effect) {
    behaviour.write_effect = parse_effect(row.text("modifiedWriteValues"), row.source());
    settle(item, "modifiedWriteValues");
  }
  if (stated.read_action) {
    behaviour.read_effect = parse_read_action(row);
    settle(item, "readAction");
  }
  return stated;
}

void read_field_row(const Element& element, const Source& scope,
                    const std::vector<Register*>& registers, Amending& amending) {
  if (element.tag == "field") {
    const Row row(element, scope,
                  {"name", "bitRange", "bits", "bitOffset", "bitWidth", "dim", "dimIncrement",
                   "access", "modifiedWriteValues", "oneActs", "readAction", "writeConstraint",
                   "signed", "needs", "systemOnly", "aarch64Only", "perElement", "holdsAddress"},
                  {"enumeratedValue"});
    for (Register* reg : registers) {
      add_field(row, *reg, amending);
    }
  } else if (element.tag == "remove") {
    remove_matches(select_fields(Row(element, scope, {"fields"}), registers), &Register::fields);
  } else if (element.tag == "gather") {
    gather_fields(element, scope, registers);
  } else {
    amend_fields(element, scope, registers, amending);
  }
}

}  // namespace pmu::gen
