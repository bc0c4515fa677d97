// Makes an array of items that a vendor has numbered one by one.
#include <algorithm>
#include <map>
#include <memory>
#include <utility>

#include "model/alike.hpp"
#include "read/amend.hpp"

namespace pmu::gen {
namespace {

/// The items that have a number where `word` has its "%s", by that number. Failing that, those that
/// have a letter there, by its code.
template <class Item>
struct Indexed {
  std::multimap<Number, Item*> items;
  bool by_letter = false;

  [[nodiscard]] std::string label(Number index) const {
    return by_letter ? std::string(1, static_cast<char>(index)) : std::to_string(index);
  }
};

template <class Items, class Item = typename Items::value_type>
Indexed<Item> find_indexed(const Row& row, const std::string& word, Items& items) {
  const Pattern pattern(with_label(word, "*"));
  Indexed<Item> numbered;
  Indexed<Item> lettered{{}, true};
  for (Item& item : items) {
    const auto parts = pattern.match(item.name);
    const std::string label = parts ? parts->front() : "";
    if (is_one_letter(label)) {
      lettered.items.emplace(static_cast<unsigned char>(label[0]), &item);
    } else if (!label.empty() && label.size() <= 9 &&
               label.find_first_not_of("0123456789") == std::string::npos) {
      numbered.items.emplace(parse_number(label, row.source()), &item);
    }
  }
  // One letter alone is only the end of a word, as in MODER.
  return numbered.items.empty() && lettered.items.size() > 1 ? lettered : numbered;
}

/// Items that are alike, numbered without a gap, and evenly spaced, from the lowest place up.
template <class Item>
struct Run {
  std::vector<Item*> items;
  Dim dim;
};

/// Checks the next element against the steps so far, sets `stride`, and returns whether it is
/// lower.
template <class Item>
bool check_step(const Row& row, const Item& previous, const Item& next, bool falls,
                Number& stride) {
  const Number from = place_of(previous).value_or(0);
  const Number to = place_of(next).value_or(0);
  const Number step = std::max(from, to) - std::min(from, to);
  if (step == 0 || (stride != 0 && (step != stride || falls != (to < from)))) {
    row.fail(std::string("the places do not ") + (falls ? "fall" : "rise") +
             " in even steps from " + previous.name + " to " + next.name);
  }
  if (const std::string what = difference(previous, next); !what.empty()) {
    row.fail(previous.name + " and " + next.name + " differ in " + what);
  }
  stride = step;
  return to < from;
}

/// Empty if `word` fits none of `items`.
template <class Items, class Item = typename Items::value_type>
Run<Item> find_run(const Row& row, const std::string& word, Items& items) {
  const Indexed<Item> indexed = find_indexed(row, word, items);
  Run<Item> run;
  bool falls = false;
  for (const auto& [index, item] : indexed.items) {
    if (item->defect || !place_of(*item)) {
      row.fail(item->name + " has a defect, so amend it first");
    }
    if (!run.items.empty()) {
      const Item& previous = *run.items.back();
      if (index != indexed.items.begin()->first + run.items.size()) {
        row.fail(std::string(indexed.by_letter ? "the letters" : "the numbers") +
                 " do not run on from " + previous.name + " to " + item->name);
      }
      falls = check_step(row, previous, *item, falls, run.dim.stride);
    }
    run.items.push_back(item);
    run.dim.labels.push_back(indexed.label(index));
  }
  run.dim.count = run.items.size();
  if (falls) {
    std::reverse(run.items.begin(), run.items.end());
    std::reverse(run.dim.labels.begin(), run.dim.labels.end());
  }
  if (first_index(run.dim) == 0U) {
    run.dim.labels.clear();
  }
  return run;
}

/// Calls `gather(word, parent)`, which returns whether it found anything, for each of both.
template <class Parent, class Gather>
void for_each_word(const Row& row, std::string_view attribute, const std::vector<Parent*>& parents,
                   Gather gather) {
  for (const std::string& word : words_to_find(row, attribute)) {
    if (!has_placeholder(word) || Pattern(word).has_wildcards()) {
      row.fail(word + " needs a %s for the number, and no *, ? or [...]");
    }
    bool found = false;
    for (Parent* parent : parents) {
      found |= gather(word, *parent);
    }
    if (!found) {
      row.fail("there are no " + std::string(attribute) + " numbered as " + word);
    }
  }
}

std::string array_name(const Row& row, std::string_view attribute, const std::string& otherwise) {
  const std::string name = row.has(attribute) ? row.text(attribute) : otherwise;
  if (!has_placeholder(name) || name.size() > max_name_bytes) {
    row.fail("the name of an array needs a %s, and has at most 256 bytes");
  }
  return name;
}

void merge(Register& array, const Register& element) {
  merge_resets(array, element);
  array.alternate |= element.alternate;
  array.warnings.insert(array.warnings.end(), element.warnings.begin(), element.warnings.end());
}

void merge(Cluster& array, const Cluster& element) {
  for (Register& reg : array.registers) {
    merge(reg, *find_named(element.registers, reg.name));
  }
  for (Cluster& inner : array.clusters) {
    merge(inner, *find_named(element.clusters, inner.name));
  }
}

/// Takes the run out of `items`, as one array.
template <class Items, class Item>
Item take(const Run<Item>& run, Items& items) {
  Item array = *run.items.front();
  array.dim = run.dim;
  std::for_each(run.items.begin() + 1, run.items.end(),
                [&](const Item* element) { merge(array, *element); });
  const std::set<const Item*> taken(run.items.begin(), run.items.end());
  remove_where(items, [&](const Item& item) { return taken.count(&item) != 0; });
  return array;
}

template <class Items, class Item>
void put(const Row& row, Item item, Items& items) {
  if (find_named(items, item.name) != nullptr) {
    row.fail("the name " + item.name + " is already taken");
  }
  items.push_back(std::move(item));
}

template <class Items>
void gather_arrays(const Row& row, std::string_view attribute,
                   const std::vector<Cluster*>& clusters, Items Cluster::* members,
                   Amending& amending) {
  for_each_word(row, attribute, clusters, [&](const std::string& word, Cluster& cluster) {
    const auto run = find_run(row, word, cluster.*members);
    if (!run.items.empty()) {
      auto array = take(run, cluster.*members);
      array.name = array_name(row, "name", word);
      put(row, std::move(array), cluster.*members);
      amending.changed.insert(&cluster);
    }
    return !run.items.empty();
  });
}

/// In the cluster S%s, S%sCR and S%s_CR become CR. CCR%s becomes CCR.
std::string member_name(const std::string& word, const std::string& cluster) {
  const std::string marked = with_label(word, "%s");
  std::string_view rest = marked;
  if (remove_prefix(rest, with_label(cluster, "%s"))) {
    remove_prefix(rest, "_");
  }
  return with_label(rest.empty() ? marked : std::string(rest), "");
}

void gather_cluster(const Row& row, const std::vector<Cluster*>& clusters, Amending& amending) {
  const std::string name = array_name(row, "cluster", "");
  std::map<Cluster*, Cluster> gathered;
  for_each_word(row, "registers", clusters, [&](const std::string& word, Cluster& outer) {
    const auto run = find_run(row, word, outer.registers);
    if (run.items.empty()) {
      return false;
    }
    Register reg = take(run, outer.registers);
    reg.name = member_name(word, name);
    const Dim dim = std::exchange(reg.dim, std::nullopt).value_or(Dim{});
    Cluster& cluster = gathered[&outer];
    const Dim others = cluster.dim.value_or(dim);
    if (others.count != dim.count || others.stride != dim.stride || others.labels != dim.labels) {
      row.fail(word + " is not numbered and spaced as the registers before it are");
    }
    cluster.dim = dim;
    cluster.offset = std::min(cluster.offset.value_or(~Number{0}), reg.offset.value_or(0));
    put(row, std::move(reg), cluster.registers);
    return true;
  });
  for (auto& [outer, cluster] : gathered) {
    cluster.name = name;
    cluster.source = row.source();
    cluster.properties = outer->properties;
    for (Register& reg : cluster.registers) {
      reg.offset = reg.offset.value_or(0) - cluster.offset.value_or(0);
    }
    put(row, std::move(cluster), outer->clusters);
    amending.changed.insert(outer);
  }
}

}  // namespace

void gather_members(const Element& element, const Source& scope,
                    const std::vector<Cluster*>& clusters, Amending& amending) {
  if (element.attribute("clusters")) {
    gather_arrays(Row(element, scope, {"clusters", "name"}), "clusters", clusters,
                  &Cluster::clusters, amending);
  } else if (element.attribute("cluster")) {
    gather_cluster(Row(element, scope, {"registers", "cluster"}), clusters, amending);
  } else {
    gather_arrays(Row(element, scope, {"registers", "name"}), "registers", clusters,
                  &Cluster::registers, amending);
  }
}

void gather_fields(const Element& element, const Source& scope,
                   const std::vector<Register*>& registers) {
  const Row row(element, scope, {"fields", "name"});
  for_each_word(row, "fields", registers, [&](const std::string& word, Register& reg) {
    const auto run = find_run(row, word, reg.fields);
    const std::string name = array_name(row, "name", word);
    const auto array = std::make_shared<Node>();
    array->name = name;
    array->dim = run.dim;
    const auto first = first_index(run.dim);
    for (std::size_t i = 0; i < run.items.size(); ++i) {
      Field& field = *run.items[i];
      field.name = element_name(*array, i);
      field.labelled = first ? nullptr : array;
      field.array.reset();
      if (first) {
        field.array = ArrayPlace{name, *first + i, i * run.dim.stride, true};
      }
    }
    const auto in_array = std::count_if(reg.fields.begin(), reg.fields.end(), [&](const Field& f) {
      return first ? f.array && f.array->name == name : f.labelled && f.labelled->name == name;
    });
    if (!run.items.empty() && static_cast<std::size_t>(in_array) != run.items.size()) {
      row.fail("the name " + name + " is already taken");
    }
    return !run.items.empty();
  });
}

}  // namespace pmu::gen
