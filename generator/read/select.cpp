#include "read/select.hpp"

namespace pmu::gen {
namespace {

std::string new_name(const Row& row, const Fit& how, const std::string& old, bool is_array) {
  const auto name = fill_in(row.text("name"), how.parts);
  if (!name) {
    row.fail("the new name has more * and ? than the word that found " + old);
  }
  if (with_label(*name, "").empty() || name->size() > max_name_bytes) {
    row.fail("the new name of " + old + " is empty or too long");
  }
  if (has_placeholder(*name) != is_array) {
    row.fail(old + (is_array ? " is an array, so its name needs a %s"
                             : " is not an array, so its name cannot have a %s"));
  }
  return *name;
}

}  // namespace

std::optional<Fit> fit(const Row& row, const Pattern& word, const Node& item) {
  if (auto parts = word.match(item.name)) {
    return Fit{std::move(*parts)};
  }
  if (!item.dim || item.defect) {
    return std::nullopt;
  }
  Number fitting = 0;
  for (Number i = 0; i < item.dim->count; ++i) {
    fitting += word.match(element_name(item, i)) ? 1U : 0U;
  }
  if (fitting != 0 && fitting != item.dim->count) {
    row.fail("this names only a part of the array " + item.name + ", whose elements are all alike");
  }
  return fitting != 0 ? std::optional(Fit{}) : std::nullopt;
}

std::optional<Fit> fit(const Row& row, const Pattern& word, const Field& field) {
  if (auto parts = field.array ? word.match(field.array->name) : std::nullopt) {
    return Fit{std::move(*parts), true};
  }
  return fit(row, word, static_cast<const Node&>(field));
}

void rename(const Row& row, const Fit& how, Node& item) {
  item.name = new_name(row, how, item.name, item.dim.has_value());
  settle(item, "name");
}

void rename(const Row& row, const Fit& how, Field& field) {
  if (field.array && how.by_array) {
    field.array->name = new_name(row, how, field.array->name, true);
    field.name = with_label(field.array->name, std::to_string(field.array->index));
    settle(field, "name");
  } else {
    field.array.reset();
    rename(row, how, static_cast<Node&>(field));
  }
  field.is_implied = false;
}

Names words_to_find(const Row& row, std::string_view attribute) {
  Names words = split(row.text(attribute));
  if (words.empty()) {
    row.fail("the attribute " + std::string(attribute) + " names nothing");
  }
  for (const std::string& word : words) {
    if (word.size() > max_name_bytes) {
      row.fail("a name is longer than the limit of " + std::to_string(max_name_bytes) + " bytes");
    }
  }
  return words;
}

}  // namespace pmu::gen
