// One register's facts, in the vocabulary of <pmu/register/layout.hpp>.
#include <fmt/format.h>

#include <utility>

#include <pmu/register/layout.hpp>

#include "emit/cpp.hpp"
#include "validate/writes.hpp"

namespace pmu::gen {
namespace {

namespace in_row = describe::in_row;
using trait = describe::field_traits;
using Constraint = WriteConstraint::Kind;

bool is_constrained(const Field& field, Constraint kind) {
  return field.behaviour.write_constraint && field.behaviour.write_constraint->kind == kind;
}

unsigned traits(WriteEffect effect) {
  switch (effect) {
    case WriteEffect::stores: break;
    case WriteEffect::one_clears: return trait::one_acts;
    case WriteEffect::one_sets: return trait::one_acts | trait::write_sets;
    case WriteEffect::one_toggles: return trait::one_acts | trait::write_toggles;
    case WriteEffect::zero_clears: return trait::zero_acts;
    case WriteEffect::zero_sets: return trait::zero_acts | trait::write_sets;
    case WriteEffect::zero_toggles: return trait::zero_acts | trait::write_toggles;
    case WriteEffect::clears: return trait::any_write_acts;
    case WriteEffect::sets: return trait::any_write_acts | trait::write_sets;
  }
  return 0;
}

unsigned traits(ReadEffect effect) {
  switch (effect) {
    case ReadEffect::none: break;
    case ReadEffect::clears: return trait::read_clears;
    case ReadEffect::sets: return trait::read_sets;
    case ReadEffect::modifies: return trait::read_modifies;
  }
  return 0;
}

/// Empty where the elements are numbered.
std::string labels_of(const Dim& dim) {
  return first_index(dim) ? "" : fmt::format("{}", fmt::join(dim.labels, " "));
}

unsigned traits(const Field& field) {
  const auto when = [](bool holds, unsigned bits) { return holds ? bits : 0; };
  const bool once = field.access == Access::write_once || field.access == Access::read_write_once;
  return when(is_readable(field) || !is_writable(field), trait::read_only) |
         when(is_writable(field), trait::write_only) |
         traits(field.behaviour.write_effect.value_or(WriteEffect::stores)) |
         when(field.behaviour.effect_is_inferred, trait::inferred) | when(once, trait::write_once) |
         traits(field.behaviour.read_effect) |
         when(is_constrained(field, Constraint::enumerated), trait::named_values_only) |
         when(is_constrained(field, Constraint::as_read), trait::write_as_read) |
         when(field.is_signed, trait::twos_complement) |
         when(field.system_only, trait::system_only) |
         when(field.aarch64_only, trait::aarch64_only) |
         when(field.per_element, trait::per_element);
}

/// The members of a `field_limits`, or nothing for the default.
std::string limits_of(const Names& needs, const Field* field = nullptr) {
  if (field != nullptr && is_constrained(*field, Constraint::range)) {
    const WriteConstraint range = field->behaviour.write_constraint.value_or(WriteConstraint{});
    return fmt::format("{}, 0x{:X}, 0x{:X}", bit_set("feature_bit", needs), range.minimum,
                       range.maximum);
  }
  return needs.empty() ? "" : bit_set("feature_bit", needs);
}

/// Their place in the block's table, to which they are added if they are new.
Number index_of(const std::string& limits, BlockState& block) {
  if (limits.empty()) {
    return 0;
  }
  const auto [at, added] = block.limit_indexes.try_emplace(limits, block.limit_indexes.size() + 1);
  if (added) {
    block.limits += fmt::format("      {{{}}},\n", limits);
  }
  return at->second;
}

/// Builds one of the numbers that `describe::layout` unpacks.
class Packed {
 public:
  explicit Packed(const Register& reg) : reg_(&reg) {}

  Packed& add(Number part, unsigned first, unsigned end) {
    if (part > low_bits(end - first)) {
      throw Failure(reg_->source, "this register has more facts than a header can hold");
    }
    bits_ |= part << first;
    return *this;
  }

  [[nodiscard]] std::string text() const { return fmt::format("0x{:X}", bits_); }

 private:
  const Register* reg_;
  Number bits_ = 0;
};

/// An array's elements follow each other in op2, and carry into CRm, which lies just above it.
std::string packed_views(const Register& reg, BlockState& block) {
  using namespace describe::in_views;
  Packed views(reg);
  Number step = 0;
  views.add(value_bits(reg), bits, memory_bits)
      .add(reg.offset ? reg.properties.size.value_or(0) : 0, memory_bits, op2)
      .add(index_of(limits_of(reg.needs), block), limits, end);
  if (const auto& view = reg.system) {
    views.add(view->op2, op2, crm).add(view->crm, crm, crn).add(view->crn, crn, op1);
    views.add(view->op1, op1, op0).add(view->op0, op0, reader);
    views.add(view->lowest_reader, reader, writer).add(view->lowest_writer, writer, cp_opc2);
    step |= Number{1} << op2;
  }
  if (const auto& view = reg.coprocessor) {
    views.add(view->opc2, cp_opc2, cp_crm).add(view->crm, cp_crm, cp_crn);
    views.add(view->crn, cp_crn, cp_opc1).add(view->opc1, cp_opc1, cp_words);
    views.add(view->bits / 32, cp_words, limits);
    step |= Number{1} << cp_opc2;
  }
  return views.text() + (reg.dim && step != 0 ? fmt::format(" + 0x{:X}ULL * N", step) : "");
}

std::string offset_of(const Register& reg, const Place& place) {
  if (!reg.offset) {
    return "0";
  }
  const Number offset = place.offset + *reg.offset;
  return fmt::format("0x{:03X}{}{}{}", offset, offset > low_bits(30) ? "ULL" : "", place.strides,
                     reg.dim ? stride_term(*reg.dim, "N") : "");
}

/// The reset value, and which of its bits are known. RES1 bits count, so that a write sets them.
std::string reset_of(const Register& reg) {
  const Number known = known_at_reset(reg) & low_bits(reg.properties.size.value_or(0));
  const Number res1 = reg.system ? reg.system->res1 : 0;
  return fmt::format("0x{:X}, 0x{:X}", (reg.properties.reset_value.value_or(0) & known) | res1,
                     known | res1);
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

/// The members of `Layout` that differ from `layout_defaults`.
std::string layout_facts(const Register& reg, const Place& place) {
  std::string text;
  const auto add = [&](const std::string& fact) {
    text += fmt::format("{}  static constexpr {};\n", place.indent, fact);
  };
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
  if (const Number bits = bits_without_default(reg); bits != 0) {
    add(fmt::format("::std::uint64_t no_default = 0x{:X}", bits));
  }
  if (reg.system && !reg.system->isb.empty()) {
    add("auto isb = ::pmu::describe::isb::" + reg.system->isb);
  }
  if (reg.unlike_reset != 0) {
    add(fmt::format("::std::uint64_t unlike_reset = 0x{:X}", reg.unlike_reset));
  }
  return text;
}

}  // namespace

std::string array_element(const Dim& dim, const std::string& index) {
  return fmt::format("{{{}, {}, {}}}", index, dim.stride, string_literal(labels_of(dim)));
}

bool differ_only_in_place(const Field& one, const Field& other) {
  return one.width == other.width && traits(one) == traits(other) &&
         limits_of(one.needs, &one) == limits_of(other.needs, &other);
}

namespace {

/// The struct of the register's facts, under the name `self`. It may be a template of `parameter`.
std::string emit_layout(const Register& reg, const std::string& self, std::string_view parameter,
                        const Names& fields, const Place& place) {
  const std::string name = without_direction_marks(place.path + with_label(reg.name, "<n>"));
  std::string names = string_literal(name);
  names.pop_back();
  std::size_t length = name.size() + 1;
  std::string rows;
  for (std::size_t row = 0; row < reg.fields.size(); ++row) {
    const Field& field = reg.fields[row];
    rows +=
        (row == 0 ? "" : ", ") + Packed(reg)
                                     .add(field.lsb.value_or(0), in_row::lsb, in_row::width)
                                     .add(field.width.value_or(0), in_row::width, in_row::traits)
                                     .add(traits(field), in_row::traits, in_row::name)
                                     .add(length, in_row::name, in_row::limits)
                                     .add(index_of(limits_of(field.needs, &field), *place.block),
                                          in_row::limits, in_row::end)
                                     .text();
    names += "\\0" + fields[row];  // No name begins with a digit.
    length += fields[row].size() + 1;
  }
  return fmt::format(
      "{0}struct {1} : ::pmu::describe::layout<Block, {1}{2}, {11}U> {{\n"
      "{7}"
      "{0}  static constexpr typename {1}::Packed packed{{{8}\",\n"
      "{0}      {3}, {4}, {5}, {{{6}}}}};\n"
      "{9}"
      "{0}  enum class Field {{ {10} }};\n"
      "{0}}};\n",
      place.indent, self, parameter, packed_views(reg, *place.block), offset_of(reg, place),
      reset_of(reg), rows, parameter == "<N>" ? "  using Layout = " + self + ";\n" : "", names,
      layout_facts(reg, place), field_enumerators(fields, *place.block->diagnostics),
      reg.fields.size());
}

}  // namespace

std::string emit_plain_register(const Register& reg, const std::string& type, const Place& place) {
  const std::string facts = template_name(reg, type, place);
  const Field& field = reg.fields.front();
  if (facts == type || reg.fields.size() > 1 || !field.is_implied || !field.enumerations.empty() ||
      field.holds_address) {
    return {};
  }
  ValueSets& sets = place.block->value_sets;
  if (!std::exchange(sets.has_plain, true)) {
    const std::string number = emit_number("Plain, 0U", place);
    sets.declarations += fmt::format(
        "template <class Facts>\nstruct Plain : ::pmu::describe::any_register {{\n"
        "  using Layout = Facts;\n  static inline const {} value;\n}};\n",
        number);
  }
  return fmt::format(
      "\n{0}{1}template <class Use = void>\n{2}{1}using {3} = Values::Plain<{4}<>>;{5}\n",
      comment_above(reg, place.indent), place.indent,
      emit_layout(reg, facts, "<Use>", {"value"}, place), type, facts, field_comment(field));
}

std::string emit_register(const Register& reg, const std::string& type, const Place& place) {
  const FieldMembers fields = emit_fields(reg, type, place);
  if (!reg.dim || place.block->offers_choices || !place.path.empty()) {
    return emit_layout(reg, "Layout", "", fields.names, place) + fields.text;
  }
  // An array of system registers is reached through a switch over every element. That needs only
  // their layouts, and GCC would instantiate all the fields with a nested one.
  Place outside = place;
  outside.indent.clear();
  const std::string self = upper_case(type.substr(0, 1)) + type.substr(1);
  place.block->layouts +=
      "template <unsigned N>\n" + emit_layout(reg, self, "<N>", fields.names, outside);
  return fmt::format("{}using Layout = Layouts::{}<N>;\n{}", place.indent, self, fields.text);
}

}  // namespace pmu::gen
