// Keeps the time that a row of a side file takes from growing with the size of the device.
#pragma once

#include <algorithm>
#include <map>
#include <string>
#include <type_traits>
#include <vector>

#include "model/device.hpp"

namespace pmu::gen {

/// It points at registers and peripherals, so whatever adds, removes or moves any must `clear` it.
class NameIndex {
 public:
  void clear() { lists_.clear(); }

  /// In the order of `items`, at least all that `word` fits, or all that have it as their name.
  template <class Items, class Item = typename Items::value_type>
  std::vector<Item*> candidates(Items& items, const std::string& word) {
    std::vector<Item*> found;
    constexpr bool is_long = std::is_same_v<Item, Register> || std::is_same_v<Item, Peripheral>;
    // A list that changes after each search is not worth sorting.
    if (!is_long || lists_[&items].searches++ < 2) {
      for (Item& item : items) {
        found.push_back(&item);
      }
      return found;
    }
    auto& by_stem = lists_[&items].by_stem;
    if (by_stem.empty()) {
      for (Item& item : items) {
        by_stem.emplace(stem(item.name), &item);
      }
    }
    const auto add = [&](auto range) {
      std::for_each(range.first, range.second,
                    [&](const auto& entry) { found.push_back(static_cast<Item*>(entry.second)); });
    };
    // An array is filed under the start of its elements' names.
    const std::string start = stem(word);
    for (std::size_t length = 0; length <= start.size(); ++length) {
      add(by_stem.equal_range(start.substr(0, length)));
    }
    if (start != word) {
      add(std::pair(by_stem.upper_bound(start), by_stem.lower_bound(start + '\xFF')));
    }
    std::sort(found.begin(), found.end());
    found.erase(std::unique(found.begin(), found.end()), found.end());
    return found;
  }

  /// The first of `items` with this name, apart from `other`.
  template <class Items, class Item = typename Items::value_type>
  Item* find(Items& items, const std::string& name, const Node* other = nullptr) {
    for (Item* item : candidates(items, name)) {
      if (item != other && item->name == name) {
        return item;
      }
    }
    return nullptr;
  }

  /// The entry for its old name stays, and is only a candidate too many.
  void add_new_name(const void* items, Node& item) {
    if (const auto list = lists_.find(items);
        list != lists_.end() && !list->second.by_stem.empty()) {
      list->second.by_stem.emplace(stem(item.name), &item);
    }
  }

 private:
  struct List {
    std::size_t searches = 0;
    std::multimap<std::string, Node*> by_stem;
  };

  static std::string stem(const std::string& name) {
    return name.substr(0, name.find_first_of("*?[%"));
  }

  std::map<const void*, List> lists_;
};

}  // namespace pmu::gen
