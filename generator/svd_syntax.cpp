#include "svd_syntax.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>
#include <unordered_map>

#include "values.hpp"

namespace pmu::gen {
namespace {

Defect wrong_label_count(Number count, const Node& owner) {
  return {owner.source, fmt::format("dimIndex does not have {} entries", count)};
}

/// "3-6" or "A-D".
Names label_range(const Names& ends, Number count, const Node& owner, CopyBudget& budget) {
  const bool letters = std::all_of(ends.begin(), ends.end(), [](const std::string& end) {
    return end.size() == 1 && std::isalpha(static_cast<unsigned char>(end[0])) != 0;
  });
  const auto position = [&](const std::string& end) {
    return letters ? static_cast<unsigned char>(end[0]) : parse_number(end, owner.source);
  };
  const Number first = position(ends[0]);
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

Names read_labels(const std::string& text, Number count, const Node& owner, CopyBudget& budget) {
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
  std::optional<Number> found;
  for (const Element& child : element.children) {
    if (child.tag == tag) {
      const Source source = line_of(child, owner);
      const Number number = parse_number(child.text, source);
      if (found.value_or(number) != number) {
        throw Defect(source, fmt::format("it has two different values for {}", tag));
      }
      found = number;
    }
  }
  return found;
}

std::optional<Dim> dim_in(const Element& element, const Node& owner, CopyBudget& budget) {
  const auto count = number_in(element, "dim", owner);
  if (!count) {
    return std::nullopt;
  }
  if (*count == 0) {
    throw Defect(owner.source, "the array has no elements");
  }
  const auto stride = number_in(element, "dimIncrement", owner);
  if (!stride && *count > 1) {
    throw Defect(owner.source, "the array has no dimIncrement");
  }
  return Dim{*count, stride.value_or(0),
             read_labels(text_in(element, "dimIndex"), *count, owner, budget)};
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
