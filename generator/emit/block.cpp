// A peripheral's registers and clusters. Each is a type and an object; an array is a template.
#include <fmt/core.h>

#include "emit/cpp.hpp"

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

std::string declare(const Declaration& item, const std::string& members,
                    const std::string& indent) {
  const Node& node = *item.node;
  const std::string head =
      node.dim ? fmt::format("{}template <unsigned {}>\n", indent, item.index) : "";
  std::string text =
      fmt::format("\n{}{}{}struct {} {{\n", comment_above(node, indent), head, indent, item.type);
  if (node.dim) {
    text += indent + "  " + range_check(node, item.index);
  }
  text += members;
  text += indent + "};\n";

  const std::string storage = indent + (indent.empty() ? "inline" : "static") + " constexpr";
  if (!node.dim || first_index(*node.dim)) {
    return text + fmt::format("{}{} {}{} {}{{}};\n", head, storage, item.type,
                              node.dim ? '<' + item.index + '>' : "", item.objects.front());
  }
  for (std::size_t i = 0; i < item.objects.size(); ++i) {
    text += fmt::format("{} {}<{}> {}{{}};\n", storage, item.type, i, item.objects[i]);
  }
  return text;
}

Place place_within(const Cluster& cluster, const std::string& index, const Place& outer) {
  Place place = outer;
  place.indent += "  ";
  place.path += with_label(cluster.name, "") + (cluster.dim ? "[]." : ".");
  place.offset += cluster.offset.value_or(0);
  if (cluster.dim) {
    place.strides += stride_term(*cluster.dim, index);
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

/// `own_type` is the name of the struct that holds the members, if any does.
std::string emit_members(const Cluster& owner, const std::string& own_type, const Place& place,
                         Diagnostics& diagnostics) {
  Scope scope(diagnostics, {own_type});
  std::vector<Declaration> items;
  items.reserve(owner.registers.size() + owner.clusters.size());
  for (const Register& reg : owner.registers) {
    items.push_back({&reg, claim_objects(reg, scope), {}, "N"});
  }
  for (const Cluster& cluster : owner.clusters) {
    items.push_back(
        {&cluster, claim_objects(cluster, scope), {}, fmt::format("C{}", place.arrays + 1)});
  }
  for (Declaration& item : items) {
    item.type = scope.claim_type(item.objects.front());
  }

  std::string text;
  auto item = items.begin();
  for (const Register& reg : owner.registers) {
    text += declare(*item, emit_register(reg, item->type, place, diagnostics), place.indent);
    ++item;
  }
  for (const Cluster& cluster : owner.clusters) {
    const Place inner = place_within(cluster, item->index, place);
    text += declare(*item, emit_members(cluster, item->type, inner, diagnostics), place.indent);
    ++item;
  }
  return own_type.empty() ? text + register_list(items, owner.registers.size()) : text;
}

}  // namespace

std::string stride_term(const Dim& dim, std::string_view index) {
  const Number first = first_index(dim).value_or(0);
  const bool wide = dim.stride * dim.count > low_bits(31) || dim.stride > low_bits(31);
  return fmt::format(" + {}{} * {}", dim.stride, wide ? "ULL" : "",
                     first == 0 ? std::string(index) : fmt::format("({} - {})", index, first));
}

std::string emit_block(const Peripheral& peripheral, Diagnostics& diagnostics) {
  return "struct Block : ::pmu::describe::block<Block> {};\n" +
         emit_members(peripheral, "", {}, diagnostics);
}

}  // namespace pmu::gen
