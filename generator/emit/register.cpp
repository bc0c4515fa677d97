// One register's facts, in the vocabulary of <pmu/register/layout.hpp>.
#include <fmt/format.h>

#include "emit/cpp.hpp"
#include "validate/writes.hpp"

namespace pmu::gen {
namespace {

using Constraint = WriteConstraint::Kind;

bool is_constrained(const Field& field, Constraint kind) {
  return field.behaviour.write_constraint && field.behaviour.write_constraint->kind == kind;
}

const char* traits(WriteEffect effect) {
  switch (effect) {
    case WriteEffect::stores: break;
    case WriteEffect::one_clears: return " | one_acts";
    case WriteEffect::one_sets: return " | one_acts | write_sets";
    case WriteEffect::one_toggles: return " | one_acts | write_toggles";
    case WriteEffect::zero_clears: return " | zero_acts";
    case WriteEffect::zero_sets: return " | zero_acts | write_sets";
    case WriteEffect::zero_toggles: return " | zero_acts | write_toggles";
    case WriteEffect::clears: return " | any_write_acts";
    case WriteEffect::sets: return " | any_write_acts | write_sets";
  }
  return "";
}

const char* traits(ReadEffect effect) {
  switch (effect) {
    case ReadEffect::none: break;
    case ReadEffect::clears: return " | read_clears";
    case ReadEffect::sets: return " | read_sets";
    case ReadEffect::modifies: return " | read_modifies";
  }
  return "";
}

/// Empty where the elements are numbered.
std::string labels_of(const Dim& dim) {
  return first_index(dim) ? "" : fmt::format("{}", fmt::join(dim.labels, " "));
}

std::string traits(const Field& field) {
  std::string text = "read_write";
  if (!is_writable(field)) {
    text = "read_only";
  } else if (!is_readable(field)) {
    text = "write_only";
  }
  const bool once = field.access == Access::write_once || field.access == Access::read_write_once;
  text += traits(field.behaviour.write_effect.value_or(WriteEffect::stores));
  text += field.behaviour.effect_is_inferred ? " | inferred" : "";
  text += once ? " | write_once" : "";
  text += traits(field.behaviour.read_effect);
  text += is_constrained(field, Constraint::enumerated) ? " | named_values_only" : "";
  text += is_constrained(field, Constraint::as_read) ? " | write_as_read" : "";
  text += field.is_signed ? " | twos_complement" : "";
  text += field.system_only ? " | system_only" : "";
  text += field.per_element ? " | per_element" : "";
  return text;
}

std::string crm_and_op2(Number crm, Number op2, bool is_array) {
  const std::string n = op2 == 0 ? "N" : fmt::format("({} + N)", op2);
  return is_array ? fmt::format("{0} + {1} / 8, {1} % 8", crm, n) : fmt::format("{}, {}", crm, op2);
}

std::string system_view(const SystemView& view, bool is_array) {
  return fmt::format("system_view system{{{}, {}, {}, {}, {}, {}}}", view.op0, view.op1, view.crn,
                     crm_and_op2(view.crm, view.op2, is_array), view.lowest_reader,
                     view.lowest_writer);
}

std::string coprocessor_view(const CoprocessorView& view, const Register& reg) {
  Number absent = 0;
  for (const Field& field : reg.fields) {
    absent |= field.aarch64_only ? low_bits(field.width.value_or(0)) << field.lsb.value_or(0) : 0;
  }
  return fmt::format("coprocessor_view coprocessor{{{}, {}, {}, {}, 0x{:X}}}", view.opc1, view.crn,
                     crm_and_op2(view.crm, view.opc2, reg.dim.has_value()), view.bits, absent);
}

/// The fields by row, so that a compiler prints a name where it would print a number.
std::string field_enumerators(const Names& names, Diagnostics& diagnostics) {
  Scope scope(diagnostics);
  Names enumerators(names.size());
  // An array's element, such as pin<0>, gives way to a field that is really called pin_0.
  for (const bool elements : {false, true}) {
    for (std::size_t row = 0; row < names.size(); ++row) {
      if ((names[row].back() == '>') == elements) {
        enumerators[row] = scope.claim_quietly(names[row].substr(0, names[row].find('>')));
      }
    }
  }
  return fmt::format("{}", fmt::join(enumerators, ", "));
}

/// The members of `Layout` that differ from the defaults, less the field table.
std::string layout_facts(const Register& reg, const Place& place) {
  std::string text;
  const auto add = [&](const std::string& fact) {
    text += fmt::format("{}  static constexpr {};\n", place.indent, fact);
  };
  const Number size = reg.properties.size.value_or(0);
  add("const char* name = " + string_literal(place.path + with_label(reg.name, "<n>")));
  if (reg.dim) {
    add("int element = N");
  }
  if (reg.dim && !labels_of(*reg.dim).empty()) {
    add("const char* labels = " + string_literal(labels_of(*reg.dim)));
  }
  if (place.arrays > 0) {
    add(fmt::format("::pmu::describe::array_element clusters[{}] = {{{}}}", place.arrays,
                    place.elements));
  }
  if (reg.offset) {
    const Number offset = place.offset + *reg.offset;
    add(fmt::format("memory_view memory{{0x{:03X}{}{}{}, {}}}", offset,
                    offset > low_bits(30) ? "ULL" : "", place.strides,
                    reg.dim ? stride_term(*reg.dim, "N") : "", size));
  }
  if (reg.system) {
    add(system_view(*reg.system, reg.dim.has_value()));
  }
  if (reg.coprocessor) {
    add(coprocessor_view(*reg.coprocessor, reg));
  }
  const Number known = reg.properties.reset_mask.value_or(0) & low_bits(size);
  if (reg.properties.reset_value && known != 0) {
    add(fmt::format("reset_value reset{{0x{:X}, 0x{:X}}}", *reg.properties.reset_value & known,
                    known));
  }
  if (const Number bits = bits_without_default(reg); bits != 0) {
    add(fmt::format("::std::uint64_t no_default = 0x{:X}", bits));
  }
  if (!reg.needs.empty()) {
    add("::std::uint64_t needs = " + bit_set("feature_bit", reg.needs));
  }
  return text;
}

}  // namespace

std::string array_element(const Dim& dim, const std::string& index) {
  return fmt::format("{{{}, {}, {}}}", index, dim.stride, string_literal(labels_of(dim)));
}

std::string field_facts(const Field& field) {
  std::string rest;
  if (is_constrained(field, Constraint::range)) {
    const WriteConstraint& range = *field.behaviour.write_constraint;
    rest = fmt::format(", {}, 0x{:X}, 0x{:X}", bit_set("feature_bit", field.needs), range.minimum,
                       range.maximum);
  } else if (!field.needs.empty()) {
    rest = ", " + bit_set("feature_bit", field.needs);
  }
  return fmt::format("{}, {}{}", field.width.value_or(0), traits(field), rest);
}

std::string emit_register(const Register& reg, const std::string& type, const Place& place) {
  const FieldMembers fields = emit_fields(reg, type, place);
  std::string table;
  for (std::size_t row = 0; row < reg.fields.size(); ++row) {
    const Field& field = reg.fields[row];
    table += fmt::format("{}      {{\"{}\", {}, {}}},\n", place.indent, fields.names[row],
                         field.lsb.value_or(0), field_facts(field));
  }
  const char* row_type = template_name(reg, type, place) == type ? "field_facts" : "facts_on<Use>";
  // Clang cannot always index a template's table unless its length is spelled out.
  return fmt::format(
      "{0}struct Layout : ::pmu::describe::layout<Block, {1}> {{\n"
      "{2}"
      "{0}  enum class Field {{ {6} }};\n"
      "{0}  static constexpr {7} fields[{3}] = {{\n{4}{0}  }};\n"
      "{0}}};\n"
      "{5}",
      place.indent, value_bits(reg), layout_facts(reg, place), reg.fields.size(), table,
      fields.text, field_enumerators(fields.names, *place.block->diagnostics), row_type);
}

}  // namespace pmu::gen
