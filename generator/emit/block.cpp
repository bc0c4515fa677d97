// A peripheral's registers and clusters. Each is a type and an object; an array is a template.
#include <fmt/core.h>

#include <algorithm>

#include "emit/cpp.hpp"
#include "model/alike.hpp"

namespace pmu::gen {
namespace {

/// An array has one template if it is numbered, and otherwise one object an element.
Names claim_objects(const Node& node, Scope& scope) {
  if (!node.dim || first_index(*node.dim)) {
    return {scope.claim(node)};
  }
  return scope.claim_elements(node);
}

std::string range_check(const Node& node, const std::string& index) {
  const Number first = first_index(*node.dim).value_or(0);
  const Number end = first + node.dim->count;
  const std::string sentence = fmt::format("{} exists only for n from {} to {}.",
                                           with_label(node.name, "<n>"), first, end - 1);
  return fmt::format("static_assert({}{} < {}, {});\n",
                     first == 0 ? "" : fmt::format("{} >= {} && ", index, first), index, end,
                     string_literal(sentence));
}

struct Declaration {
  const Node* node;
  Names objects;
  std::string type;
  std::string index;  ///< An array's template parameter.
};

void claim_names(std::vector<Declaration>& items, Scope& scope) {
  for (Declaration& item : items) {
    item.objects = claim_objects(*item.node, scope);
  }
  for (Declaration& item : items) {
    item.type = scope.claim_type(item.objects.front());
  }
}

std::string template_head(const Declaration& item, const std::string& indent) {
  return item.node->dim ? fmt::format("{}template <unsigned {}>\n", indent, item.index) : "";
}

/// `own` is the name of the struct, for which the item's type may be an alias.
std::string declare_type(const Declaration& item, const std::string& own, std::string_view base,
                         const std::string& members, const std::string& indent) {
  const Node& node = *item.node;
  const bool aliased = own != item.type;
  std::string text =
      fmt::format("\n{}{}{}struct {}{} {{\n", comment_above(node, indent),
                  aliased ? indent + "template <class Use = void>\n" : template_head(item, indent),
                  indent, own, base);
  if (node.dim) {
    text += indent + "  " + range_check(node, item.index);
  }
  text += members;
  text += indent + "};\n";
  return aliased ? text + fmt::format("{}using {} = {}<>;\n", indent, item.type, own) : text;
}

/// How objects are declared. Each form is the one that takes a compiler least time in its place.
struct Storage {
  std::string indent;
  std::string_view words;
  std::string_view braces;
};

Storage storage_in(const Place& place) {
  return place.indent.empty() ? Storage{"", "inline constexpr", ""}
                              : Storage{place.indent, "static constexpr", "{}"};
}

std::string declare_objects(const Declaration& item, const Storage& form) {
  const Node& node = *item.node;
  const auto& [indent, words, braces] = form;
  const std::string storage = indent + std::string(words);
  if (!node.dim || first_index(*node.dim)) {
    return fmt::format("{}{} {}{} {}{};\n", template_head(item, indent), storage, item.type,
                       node.dim ? '<' + item.index + '>' : "", item.objects.front(), braces);
  }
  std::string text;
  for (std::size_t i = 0; i < item.objects.size(); ++i) {
    text += fmt::format("{} {}<{}> {}{};\n", storage, item.type, i, item.objects[i], braces);
  }
  return text;
}

bool has_chooser(const Node& node, const Place& place) {
  return place.block->offers_choices && node.dim && numbering_of(*node.dim);
}

Place place_of_members(const Node& node, const Place& outer) {
  Place place = outer;
  place.indent += "  ";
  place.may_be_chosen = outer.may_be_chosen || has_chooser(node, outer);
  return place;
}

Place place_within(const Cluster& cluster, const std::string& index, const Place& outer) {
  Place place = place_of_members(cluster, outer);
  place.path += with_label(cluster.name, "") + (cluster.dim ? "[]." : ".");
  place.offset += cluster.offset.value_or(0);
  if (cluster.dim) {
    place.strides += stride_term(*cluster.dim, index);
    place.elements += (place.arrays == 0 ? "" : ", ") + array_element(*cluster.dim, index);
    ++place.arrays;
  }
  return place;
}

/// Its name has a capital, so no register can take it.
std::string register_list(const std::vector<Declaration>& items, std::size_t registers) {
  std::string types;
  for (std::size_t i = 0; i < registers; ++i) {
    const Node& node = *items[i].node;
    types += fmt::format("{}\n    {}{}", i == 0 ? "" : ",", items[i].type,
                         node.dim ? fmt::format("<{}>", first_index(*node.dim).value_or(0)) : "");
  }
  return fmt::format("\nusing All = ::pmu::describe::list<{}>;\n", types);
}

std::string declare_register(const Register& reg, const Declaration& item, const Place& place) {
  if (std::string plain = emit_plain_register(reg, item.type, place); !plain.empty()) {
    return plain;
  }
  return declare_type(item, template_name(reg, item.type, place),
                      " : ::pmu::describe::any_register",
                      emit_register(reg, item.type, place_of_members(reg, place)), place.indent);
}

/// An array that was unrolled has a type for each element, and one more for `name_at`.
void add_unrolled_choosers(const std::vector<Register>& registers, Scope& scope, const Place& place,
                           Members& members) {
  for (const auto& elements : intact_arrays(registers)) {
    Register array = registers[elements.front()];
    array.name = array.labelled->name;
    array.dim = array.labelled->dim;
    for (const std::size_t at : elements) {
      merge_resets(array, registers[at]);
    }
    const Declaration item{
        &array, {}, scope.claim_type(lower_case(with_label(array.name, "")) + "_at"), "N"};
    members.text += declare_register(array, item, place);
    add_chooser(labelled_array(array, item.type + "<0>"), scope, place, members);
  }
}

void add_choosers(const Cluster& owner, const std::vector<Declaration>& items, Scope& scope,
                  const Place& place, Members& members) {
  for (const Declaration& item : items) {
    const auto& dim = item.node->dim;
    if (const auto first = dim ? first_index(*dim) : std::nullopt) {
      add_chooser({item.objects.front(), fmt::format("{}<{}>", item.type, *first), *first,
                   dim->count, dim->stride},
                  scope, place, members);
    }
  }
  // These come second, so that they give way to a numbered array of the same name.
  for (const Declaration& item : items) {
    if (const auto& dim = item.node->dim; dim && !first_index(*dim) && numbering_of(*dim)) {
      add_chooser(labelled_array(*item.node, item.type + "<0>"), scope, place, members);
    }
  }
  add_unrolled_choosers(owner.registers, scope, place, members);
}

/// `own_type` is the name of the struct that holds the members, if any does.
std::string emit_members(const Cluster& owner, const std::string& own_type, const Place& place) {
  Scope scope(*place.block->diagnostics, {own_type});
  std::vector<Declaration> items;
  items.reserve(owner.registers.size() + owner.clusters.size());
  for (const Register& reg : owner.registers) {
    items.push_back({&reg, {}, {}, "N"});
  }
  for (const Cluster& cluster : owner.clusters) {
    items.push_back({&cluster, {}, {}, fmt::format("C{}", place.arrays + 1)});
  }
  claim_names(items, scope);

  Members members;
  auto item = items.begin();
  for (const Register& reg : owner.registers) {
    members.text += declare_register(reg, *item, place);
    members.text += declare_objects(*item++, storage_in(place));
  }
  for (const Cluster& cluster : owner.clusters) {
    const Place inner = place_within(cluster, item->index, place);
    members.text +=
        declare_type(*item, item->type, "", emit_members(cluster, item->type, inner), place.indent);
    members.text += declare_objects(*item++, storage_in(place));
  }
  for (const Declaration& declared : items) {
    if (const auto& dim = declared.node->dim; !dim || !first_index(*dim)) {
      members.names.insert(members.names.end(), declared.objects.begin(), declared.objects.end());
    }
    if (own_type.empty()) {
      place.block->types.push_back(declared.type);
      place.block->regs += declare_objects(declared, {"  ", "static inline const", ""});
    }
  }
  if (place.block->offers_choices) {
    add_choosers(owner, items, scope, place, members);
  }
  return own_type.empty() ? members.text + register_list(items, owner.registers.size())
                          : with_chosen_members(members, own_type, place);
}

bool has_system_registers(const Peripheral& peripheral) {
  return std::any_of(peripheral.registers.begin(), peripheral.registers.end(),
                     [](const Register& reg) { return reg.system || reg.coprocessor; });
}

std::string nested(std::string_view name, const std::string& body) {
  return body.empty() ? ""
                      : fmt::format("\nnamespace {0} {{\n{1}}}  // namespace {0}\n", name, body);
}

}  // namespace

std::string template_name(const Register& reg, const std::string& type, const Place& place) {
  // No name from a description has a capital.
  return reg.dim || place.arrays != 0 ? type : upper_case(type.substr(0, 1)) + type.substr(1);
}

std::string stride_term(const Dim& dim, std::string_view index) {
  const Number first = first_index(dim).value_or(0);
  const bool wide = dim.stride * dim.count > low_bits(31) || dim.stride > low_bits(31);
  return fmt::format(" + {}{} * {}", dim.stride, wide ? "ULL" : "",
                     first == 0 ? std::string(index) : fmt::format("({} - {})", index, first));
}

bool is_placed(const Peripheral& peripheral) {
  return peripheral.offset.value_or(0) != 0 || !peripheral.interrupts.empty() ||
         !has_system_registers(peripheral);
}

BlockText emit_block(const Peripheral& peripheral, const std::string& name,
                     const std::string& facts, SharedEnums& shared_enums,
                     Diagnostics& diagnostics) {
  // Which elements of a system register's array exist depends on the core: see `counter_at`.
  const bool in_memory = !has_system_registers(peripheral);
  BlockState block{&diagnostics,
                   &shared_enums,
                   name,
                   in_memory,
                   Scope(diagnostics),
                   {},
                   {Scope(diagnostics), {}, {}, {}}};
  find_reworded(peripheral, block.value_sets);
  Place place;
  place.block = &block;
  const std::string members = emit_members(peripheral, "", place);
  const std::string limits =
      block.limits.empty()
          ? ""
          : "  static constexpr ::pmu::describe::field_limits limits[] = {\n      {},\n" +
                block.limits + "  };\n";
  const bool has_regs = is_placed(peripheral);
  // The fields' types are defined last, or GCC would instantiate each with its register.
  return {block.common_enums,
          fmt::format(
              "struct Block : ::pmu::describe::block<Block> {{\n{}{}{}}};\n{}{}{}{}{}{}",
              has_regs ? "  template <class> struct Regs;\n" : "", facts, limits,
              nested("Layouts", block.layouts), nested("Enums", block.enums),
              nested("Values", block.value_sets.declarations), members,
              has_regs ? "\ntemplate <class>\nstruct Block::Regs {\n" + block.regs + "};\n" : "",
              nested("Values", block.value_sets.definitions)) +
              (peripheral.extent ? emit_shape(peripheral, block.types) : "")};
}

}  // namespace pmu::gen
