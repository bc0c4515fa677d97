// Makes an array of items that a vendor has numbered one by one.
#include <algorithm>
#include <map>
#include <utility>

#include "model/alike.hpp"
#include "read/amend.hpp"

namespace pmu::gen {
namespace {

/// The number that `name` has where `word` has its "%s".
std::optional<Number> index_in(const Pattern& word, const std::string& name, const Row& row) {
  const auto parts = word.match(name);
  if (!parts || parts->front().empty() || parts->front().size() > 9 ||
      parts->front().find_first_not_of("0123456789") != std::string::npos) {
    return std::nullopt;
  }
  return parse_number(parts->front(), row.source());
}

/// Items that are alike, numbered without a gap, and evenly spaced.
template <class Item>
struct Run {
  std::vector<Item*> items;
  Number first = 0;
  Number stride = 0;

  [[nodiscard]] Dim dim() const {
    Dim dim{items.size(), stride, {}};
    for (Number i = 0; first != 0 && i < items.size(); ++i) {
      dim.labels.push_back(std::to_string(first + i));
    }
    return dim;
  }
};

/// Empty if `word` fits none of `items`.
template <class Items, class Item = typename Items::value_type>
Run<Item> find_run(const Row& row, const std::string& word, Items& items) {
  const Pattern pattern(with_label(word, "*"));
  std::multimap<Number, Item*> numbered;
  for (Item& item : items) {
    if (const auto index = index_in(pattern, item.name, row)) {
      numbered.emplace(*index, &item);
    }
  }
  Run<Item> run;
  for (const auto& [index, item] : numbered) {
    if (item->defect || !place_of(*item)) {
      row.fail(item->name + " has a defect, so amend it first");
    }
    if (run.items.empty()) {
      run = {{item}, index, 0};
      continue;
    }
    const Item& previous = *run.items.back();
    if (index != run.first + run.items.size()) {
      row.fail("the numbers do not run on from " + previous.name + " to " + item->name);
    }
    const Number step = place_of(*item).value_or(0) - place_of(previous).value_or(0);
    if (place_of(*item) <= place_of(previous) || (run.stride != 0 && step != run.stride)) {
      row.fail("the places do not rise in even steps from " + previous.name + " to " + item->name);
    }
    if (const std::string what = difference(previous, *item); !what.empty()) {
      row.fail(previous.name + " and " + item->name + " differ in " + what);
    }
    run.stride = step;
    run.items.push_back(item);
  }
  return run;
}

/// Calls `gather(word, parent)`, which returns whether it found anything, for each of both.
template <class Parent, class Gather>
void for_each_word(const Row& row, std::string_view attribute, const std::vector<Parent*>& parents,
                   Gather gather) {
  for (const std::string& word : words_to_find(row, attribute)) {
    if (!has_placeholder(word) || word.find_first_of("*?") != std::string::npos) {
      row.fail(word + " needs a %s for the number, and no * or ?");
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

/// The array's reset value is known in the bits on which all its elements agree.
void merge(Register& array, const Register& element) {
  array.disputed_reset |= element.disputed_reset | (bits_at_reset(array) ^ bits_at_reset(element));
  Properties& ours = array.properties;
  const Properties& theirs = element.properties;
  const Number agreed =
      ours.reset_value && theirs.reset_value ? ~(*ours.reset_value ^ *theirs.reset_value) : 0;
  ours.reset_mask = ours.reset_mask.value_or(0) & theirs.reset_mask.value_or(0) & agreed;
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
  array.dim = run.dim();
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
    for (std::size_t i = 0; i < run.items.size(); ++i) {
      run.items[i]->array = ArrayPlace{name, run.first + i, i * run.stride, true};
      run.items[i]->name = with_label(name, std::to_string(run.first + i));
    }
    const auto in_array = std::count_if(reg.fields.begin(), reg.fields.end(), [&](const Field& f) {
      return f.array && f.array->name == name;
    });
    if (!run.items.empty() && static_cast<std::size_t>(in_array) != run.items.size()) {
      row.fail("the name " + name + " is already taken");
    }
    return !run.items.empty();
  });
}

}  // namespace pmu::gen
