// TI's names, less what they only repeat.
#pragma once

#include <fmt/core.h>

#include <string>
#include <string_view>
#include <unordered_map>

#include "model/device.hpp"

namespace pmu::gen::targetdb {

/// The words with which all the names of a module's registers begin.
std::string_view shared_prefix(const std::vector<std::string_view>& names, std::string_view module);

/// `name` from the word at `start`, or from an earlier one if that begins with a digit.
std::string name_from(std::string_view name, std::size_t start);

/// The name of a field or a value, less that of what it belongs to, as written or as shortened.
std::string name_within(std::string_view name, std::string_view owner_id, std::string_view owner);

/// The GIC's fields have their position for a name, and their name for a description.
bool is_made_up(std::string_view name, Number lsb, Number width);
std::string name_in(std::string_view description);

bool is_reserved(std::string_view field, std::string_view description);

/// Items that share a name each gain their place, so that the bare name picks none by chance.
template <class Item>
void tell_apart(std::vector<Item>& items, const char* form, Diagnostics& diagnostics) {
  std::unordered_map<std::string, unsigned> uses;
  for (const Item& item : items) {
    ++uses[lower_case(item.name)];
  }
  if (uses.size() == items.size()) {
    return;
  }
  for (Item& item : items) {
    if (!item.name.empty() && uses[lower_case(item.name)] > 1 && place_of(item)) {
      item.name += fmt::format(fmt::runtime(form), *place_of(item));
      item.source.element += fmt::format(fmt::runtime(form), *place_of(item));
      diagnostics.note(item.source, "its name is shared, so it becomes {}", {item.name});
    }
  }
}

}  // namespace pmu::gen::targetdb
