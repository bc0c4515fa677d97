// One register, in the vocabulary of <pmu/register/describe.hpp>.
#include <fmt/core.h>

#include "emit_cpp.hpp"

namespace pmu::gen {
namespace {

void warn_of_unenforced(const Field& field, Diagnostics& diagnostics) {
  const auto warn_if = [&](bool present, std::string_view rule) {
    if (present) {
      diagnostics.warn(field.source, fmt::format("the header does not enforce its {}", rule));
    }
  };
  warn_if(field.access == Access::write_once || field.access == Access::read_write_once,
          "write-once access");
  warn_if(field.behaviour.write_effect == WriteEffect::any_acts, "modifiedWriteValues");
  warn_if(field.behaviour.read_action.has_value(), "readAction");
  warn_if(field.behaviour.write_constraint.has_value(), "writeConstraint");
  for (const Enumeration& enumeration : field.enumerations) {
    warn_if(enumeration.usage.value_or(Access::read_write) != Access::read_write,
            "enumeration's usage");
  }
}

std::string traits(const Field& field) {
  std::string text = "read_write";
  if (field.access == Access::read_only) {
    text = "read_only";
  } else if (field.access == Access::write_only || field.access == Access::write_once) {
    text = "write_only";
  }
  text += field.behaviour.write_effect == WriteEffect::one_acts ? " | one_acts" : "";
  text += field.behaviour.write_effect == WriteEffect::zero_acts ? " | zero_acts" : "";
  text += field.system_only ? " | system_only" : "";
  text += field.per_element ? " | per_element" : "";
  return text;
}

std::string table_row(const Field& field, const std::string& name) {
  return fmt::format("        {{\"{}\", {}, {}, {}{}}},\n", name, field.lsb.value_or(0),
                     field.width.value_or(0), traits(field),
                     field.needs.empty() ? "" : ", " + bit_set("feature_bit", field.needs));
}

/// `owner` is the register's type and the field's row, as template arguments.
std::string field_member(const Field& field, const std::string& name, const std::string& owner,
                         Diagnostics& diagnostics) {
  Scope scope(diagnostics, {name + "_t"});
  std::string values;
  for (const Enumeration& enumeration : field.enumerations) {
    for (const Enumerator& item : enumeration.values) {
      if (!item.value || item.dont_care != 0) {
        diagnostics.warn(item.source, "it stands for no single value, so the header leaves it out");
        continue;
      }
      values +=
          fmt::format("    static constexpr ::pmu::describe::enumerator<{}, 0x{:X}> {}{{}};{}\n",
                      owner, *item.value, scope.claim(item), comment_beside(item));
    }
  }
  const std::string type = fmt::format("::pmu::describe::field<{}>", owner);
  if (values.empty()) {
    return fmt::format("  static constexpr {} {}{{}};{}\n", type, name, comment_beside(field));
  }
  return fmt::format("  struct {0}_t : {1} {{\n{2}  }};\n  static constexpr {0}_t {0}{{}};{3}\n",
                     name, type, values, comment_beside(field));
}

std::string system_view(const SystemView& view, bool is_array) {
  std::string crm_op2 = fmt::format("{}, {}", view.crm, view.op2);
  if (is_array) {
    const std::string n = view.op2 == 0 ? "N" : fmt::format("({} + N)", view.op2);
    crm_op2 = fmt::format("{0} + {1} / 8, {1} % 8", view.crm, n);
  }
  return fmt::format("system_view system{{{}, {}, {}, {}, {}, {}}}", view.op0, view.op1, view.crn,
                     crm_op2, view.lowest_reader, view.lowest_writer);
}

/// The members of `Layout` that differ from the defaults, less the field table.
std::string layout_facts(const Register& reg) {
  std::string text;
  const auto add = [&text](const std::string& fact) {
    text += "    static constexpr " + fact + ";\n";
  };
  const Number size = reg.properties.size.value_or(0);
  add("const char* name = " + string_literal(with_label(reg.name, "<n>")));
  if (reg.dim) {
    add("int element = N");
  }
  if (reg.offset) {
    add(fmt::format("memory_view memory{{0x{:03X}{}, {}}}", *reg.offset,
                    reg.dim ? fmt::format(" + {} * N", reg.dim->stride) : "", size));
  }
  if (reg.system) {
    add(system_view(*reg.system, reg.dim.has_value()));
  }
  const Number known = reg.properties.reset_mask.value_or(0) & low_bits(size);
  if (reg.properties.reset_value && known != 0) {
    add(fmt::format("reset_value reset{{0x{:X}, 0x{:X}}}", *reg.properties.reset_value & known,
                    known));
  }
  if (!reg.needs.empty()) {
    add("::std::uint64_t needs = " + bit_set("feature_bit", reg.needs));
  }
  return text;
}

}  // namespace

std::string emit_register(const Register& reg, Scope& scope, Diagnostics& diagnostics) {
  const std::string name = scope.claim_with_type(reg);
  const std::string type = name + "_t";

  Scope members(diagnostics, {type});
  std::string table;
  std::string fields;
  for (std::size_t row = 0; row < reg.fields.size(); ++row) {
    const Field& field = reg.fields[row];
    warn_of_unenforced(field, diagnostics);
    const std::string member =
        field.enumerations.empty() ? members.claim(field) : members.claim_with_type(field);
    table += table_row(field, member);
    fields += field_member(field, member, fmt::format("{}, {}", type, row), diagnostics);
  }

  const std::string head = reg.dim ? "template <unsigned N>\n" : "";
  std::string text = comment_above(reg) + fmt::format("{}struct {} {{\n", head, type);
  if (reg.dim) {
    const std::string refusal = fmt::format("{} exists only for n from 0 to {}.",
                                            with_label(reg.name, "<n>"), reg.dim->count - 1);
    text += fmt::format("  static_assert(N < {}, {});\n", reg.dim->count, string_literal(refusal));
  }
  // Clang cannot always index a template's table unless its length is spelled out.
  text += fmt::format(
      "  struct Layout : ::pmu::describe::layout<Block, {}> {{\n"
      "{}"
      "    static constexpr field_facts fields[{}] = {{\n{}    }};\n"
      "  }};\n"
      "{}}};\n",
      value_bits(reg), layout_facts(reg), reg.fields.size(), table, fields);
  return text +
         fmt::format("{}inline constexpr {}{} {}{{}};\n", head, type, reg.dim ? "<N>" : "", name);
}

}  // namespace pmu::gen
