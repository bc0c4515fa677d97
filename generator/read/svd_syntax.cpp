#include "read/svd_syntax.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>
#include <unordered_map>

#include "read/values.hpp"

namespace pmu::gen {
namespace {

Defect wrong_label_count(Number count, const Node& owner) {
  return {owner.source, fmt::format("dimIndex does not have {} entries", count)};
}

/// "3-6" or "A-D".
Names label_range(const Names& ends, Number& count, const Node& owner, CopyBudget& budget) {
  const bool letters = std::all_of(ends.begin(), ends.end(), [](const std::string& end) {
    return end.size() == 1 && std::isalpha(static_cast<unsigned char>(end[0])) != 0;
  });
  const auto position = [&](const std::string& end) {
    return letters ? static_cast<unsigned char>(end[0]) : parse_number(end, owner.source);
  };
  const Number first = position(ends[0]);
  count = count == 0 ? position(ends[1]) - first + 1 : count;
  if (position(ends[1]) < first || position(ends[1]) - first != count - 1) {
    throw wrong_label_count(count, owner);
  }
  Names labels;
  if (first != 0) {
    budget.spend(count, 2 * sizeof(std::string), owner.source);
    for (Number i = 0; i < count; ++i) {
      labels.push_back(letters ? std::string(1, static_cast<char>(first + i))
                               : std::to_string(first + i));
    }
  }
  return labels;
}

/// A `count` of 0 becomes the number of labels.
Names read_labels(const std::string& text, Number& count, const Node& owner, CopyBudget& budget) {
  if (text.empty()) {
    return {};
  }
  budget.spend(text.size(), sizeof(std::string), owner.source);
  if (const Names ends = split(text, "- "); text.find('-') != std::string::npos &&
                                            text.find(',') == std::string::npos &&
                                            ends.size() == 2) {
    return label_range(ends, count, owner, budget);
  }
  Names labels = split(text, ", ");
  count = count == 0 ? labels.size() : count;
  if (labels.size() != count) {
    throw wrong_label_count(count, owner);
  }
  Number position = 0;
  const bool from_zero = std::all_of(labels.begin(), labels.end(), [&](const std::string& label) {
    return label == std::to_string(position++);
  });
  return from_zero ? Names{} : labels;
}

}  // namespace

const std::string& text_in(const Element& element, std::string_view tag) {
  static const std::string nothing;
  const Element* child = element.child(tag);
  return child != nullptr ? child->text : nothing;
}

bool flag_in(const Element& element, std::string_view tag) {
  const std::string& text = text_in(element, tag);
  return text == "true" || text == "True" || text == "TRUE" || text == "1";
}

std::optional<Number> number_in(const Element& element, std::string_view tag, const Node& owner) {
  const Element* child = sole_child(element, tag, owner);
  return child != nullptr ? std::optional(parse_scaled(child->text, line_of(*child, owner)))
                          : std::nullopt;
}

std::optional<Dim> dim_in(const Element& element, const Node& owner, CopyBudget& budget) {
  const auto count = number_in(element, "dim", owner);
  const auto stride = number_in(element, "dimIncrement", owner);
  const std::string& index = text_in(element, "dimIndex");
  if (count == 0U) {
    throw Defect(owner.source, "the array has no elements");
  }
  if (!count && (owner.derived_from.empty() || (!stride && index.empty()))) {
    return std::nullopt;
  }
  Dim dim{count.value_or(0), stride.value_or(0), {}, stride.has_value(), !index.empty()};
  dim.labels = read_labels(index, dim.count, owner, budget);
  return dim;
}

const Element* sole_child(const Element& element, std::string_view tag, const Node& owner) {
  const Element* found = nullptr;
  for (const Element& child : element.children) {
    if (child.tag == tag && (!child.text.empty() || !child.children.empty())) {
      if (found != nullptr && found->text != child.text) {
        throw Defect(line_of(child, owner), fmt::format("it has two different values for {}", tag));
      }
      found = &child;
    }
  }
  return found;
}

std::string base_named_by(const Element& element) {
  for (const Element::Attribute& attribute : element.attributes) {
    if (lower_case(attribute.name) == "derivedfrom") {
      return attribute.value;
    }
  }
  return text_in(element, "derivedFrom");
}

std::vector<const Element*> items_in(const Element& element, std::string_view tag,
                                     std::string_view wrapper) {
  std::vector<const Element*> found;
  for (const Element& child : element.children) {
    if (child.tag == tag) {
      found.push_back(&child);
    } else if (child.tag == wrapper) {
      const auto inner = items_in(child, tag);
      found.insert(found.end(), inner.begin(), inner.end());
    }
  }
  return found;
}

void report_misplaced(const Element& element, const Source& file, Diagnostics& diagnostics) {
  static const std::unordered_map<std::string_view, Names> parents{
      {"device", {}},
      {"peripherals", {"device"}},
      {"peripheral", {"peripherals", "device"}},
      {"interrupt", {"peripheral"}},
      {"registers", {"peripheral", "cluster"}},
      {"cluster", {"registers", "peripheral", "cluster"}},
      {"register", {"registers", "peripheral", "cluster"}},
      {"fields", {"register"}},
      {"field", {"fields", "register"}},
      {"enumeratedValues", {"field"}},
      {"enumeratedValue", {"enumeratedValues", "dimArrayIndex"}}};
  for (const Element& child : element.children) {
    if (child.children.empty() || child.tag == "vendorExtensions") {
      continue;
    }
    const auto allowed = parents.find(child.tag);
    if (allowed == parents.end() ||
        std::count(allowed->second.begin(), allowed->second.end(), element.tag) != 0) {
      report_misplaced(child, file, diagnostics);
    } else {
      diagnostics.warn(
          source_within(file, child, text_in(child, "name")),
          fmt::format("<{}> does not belong in <{}>, so it is left out", child.tag, element.tag));
    }
  }
}

Source line_of(const Element& element, const Node& owner) {
  return {owner.source.file, element.line, owner.source.element};
}

}  // namespace pmu::gen
