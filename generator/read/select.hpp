// Finds the items that a row of a side file names, and renames or removes them.
#pragma once

#include <set>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include "read/name_index.hpp"
#include "read/pattern.hpp"
#include "read/side_file.hpp"

namespace pmu::gen {

/// How a word fits an item.
struct Fit {
  Names parts;            ///< What its `*` and `?` stand for.
  bool by_array = false;  ///< It fits the name of the array that a field was unrolled from.
};

/// An array fits by its own name, or by those of all its elements. Only some of them is an error.
std::optional<Fit> fit(const Row& row, const Pattern& word, const Node& item);
std::optional<Fit> fit(const Row& row, const Pattern& word, const Field& field);

void rename(const Row& row, const Fit& how, Node& item);
void rename(const Row& row, const Fit& how, Field& field);

/// The words of the attribute, of which there must be some.
Names words_to_find(const Row& row, std::string_view attribute);

template <class Parent, class Item>
struct Match : Fit {
  Parent* parent;
  Item* item;
};

template <class Parent, class Items>
Names names_in(const std::vector<Parent*>& parents, Items Parent::* members) {
  Names known;
  for (const Parent* parent : parents) {
    for (const auto& item : parent->*members) {
      known.push_back(item.name);
    }
  }
  return known;
}

/// The `members` of any of `parents` that the attribute, such as "fields", names. Each of its
/// words must fit at least one. A word that is an item's very name means only that item.
template <class Parent, class Items, class Index = NameIndex,
          class Item = typename Items::value_type>
std::vector<Match<Parent, Item>> select(const Row& row, std::string_view attribute,
                                        const std::vector<Parent*>& parents,
                                        Items Parent::* members, Index&& index = {}) {
  std::vector<Match<Parent, Item>> matches;
  std::set<const Item*> seen;
  for (const std::string& word : words_to_find(row, attribute)) {
    const Pattern pattern(word);
    bool found = false;
    for (Parent* parent : parents) {
      Item* const exact = index.find(parent->*members, word);
      for (Item* item :
           exact != nullptr ? std::vector{exact} : index.candidates(parent->*members, word)) {
        auto how = fit(row, pattern, *item);
        found |= how.has_value();
        if (how && seen.insert(item).second) {
          matches.push_back({std::move(*how), parent, item});
        }
      }
    }
    if (!found) {
      const std::string_view plural = attribute == "name" ? "peripherals" : attribute;
      row.fail_to_find(plural.substr(0, plural.size() - 1), word, names_in(parents, members));
    }
  }
  return matches;
}

template <class Parent, class Item>
std::vector<Item*> items_of(const std::vector<Match<Parent, Item>>& matches) {
  std::vector<Item*> items;
  items.reserve(matches.size());
  for (const auto& match : matches) {
    items.push_back(match.item);
  }
  return items;
}

/// Applies the `name` and `description` that any <amend> may have.
template <class Parent, class Item, class Items, class Index = NameIndex>
void amend_names(const Row& row, const std::vector<Match<Parent, Item>>& matches,
                 Items Parent::* members, Index&& index = {}) {
  for (const auto& match : matches) {
    if (row.has("description")) {
      match.item->description = row.text("description");
    }
    if (row.has("name")) {
      rename(row, match, *match.item);
      index.add_new_name(&(match.parent->*members), *match.item);
    }
  }
  if (!row.has("name")) {
    return;
  }
  for (const auto& match : matches) {
    if (index.find(match.parent->*members, match.item->name, match.item) != nullptr) {
      row.fail("the name " + match.item->name + " is already taken");
    }
  }
}

template <class Parent, class Item, class Items>
void remove_matches(const std::vector<Match<Parent, Item>>& matches, Items Parent::* members) {
  std::set<const Item*> unwanted;
  std::set<Parent*> parents;
  for (const auto& match : matches) {
    unwanted.insert(match.item);
    parents.insert(match.parent);
  }
  for (Parent* parent : parents) {
    remove_where(parent->*members, [&](const Item& item) { return unwanted.count(&item) != 0; });
  }
}

}  // namespace pmu::gen
