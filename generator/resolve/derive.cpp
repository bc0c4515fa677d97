// Derivation runs from the top of the tree down, one kind of item at a time, so that a dotted path
// can lead through a peripheral or cluster that is itself derived.
#include <fmt/core.h>

#include <set>
#include <tuple>
#include <type_traits>
#include <unordered_map>

#include "model/limits.hpp"
#include "resolve/inherit.hpp"
#include "stages.hpp"

namespace pmu::gen {
namespace {

/// Whether `own` is only another instance of `base`.
bool changes_no_register(const Peripheral& own, const Peripheral& base, const Properties& device) {
  Properties theirs = base.properties;
  inherit(theirs, device);
  Properties ours = own.properties;
  inherit(ours, theirs);
  const auto tied = [](const Properties& p) {
    return std::tie(p.size, p.access, p.reset_value, p.reset_mask);
  };
  return own.registers.empty() && own.clusters.empty() && tied(ours) == tied(theirs);
}

/// Calls `visit(item, scope)` for `item` and everything below it, down to the kind `Wanted`.
/// A scope is a dotted path that ends in a dot.
template <class Wanted, class Item, class Visit>
void walk(Item& item, const std::string& scope, const Visit& visit) {
  const auto descend = [&](auto& children) {
    const std::string inner = scope + item.name + '.';
    for (auto& child : children) {
      walk<Wanted>(child, inner, visit);
    }
  };
  if constexpr (std::is_same_v<Item, Wanted>) {
    visit(item, scope);
  }
  if constexpr (std::is_base_of_v<Cluster, Item>) {
    descend(item.clusters);
    if constexpr (!std::is_base_of_v<Cluster, Wanted>) {
      descend(item.registers);
    }
  } else if constexpr (std::is_same_v<Item, Register> && !std::is_same_v<Wanted, Register>) {
    descend(item.fields);
  } else if constexpr (std::is_same_v<Item, Field> && !std::is_same_v<Wanted, Field>) {
    descend(item.enumerations);
  }
}

/// "A.B.C" and "A.B.C." both give "A.B.".
std::string enclosing(const std::string& path) {
  return path.size() < 2 ? "" : path.substr(0, path.rfind('.', path.size() - 2) + 1);
}

constexpr Number most_named_elements = 64;

/// An array may be named with or without its "%s", and a short one by any element.
std::string without_placeholders(std::string path) {
  while (path.find("%s") != std::string::npos) {
    path = with_label(path, "");
  }
  return path;
}

template <class Item>
class Derivation {
 public:
  Derivation(Device& device, CopyBudget& budget)
      : device_(&device), owners_(device), budget_(&budget) {}

  void run() {
    std::vector<Item*> derived;
    for_each_item([&](Item& item, const std::string&) {
      if (!item.derived_from.empty()) {
        derived.push_back(&item);
      }
    });
    if (derived.empty()) {
      return;
    }
    for_each_item([&](Item& item, const std::string& scope) { index(item, scope); });
    for (const Peripheral& peripheral : device_->peripherals) {
      if (peripheral.same_registers_as) {
        instances_.emplace(peripheral.name, owners_.of(peripheral).name);
      }
    }
    for (Item* item : derived) {
      complete(*item);
    }
  }

 private:
  template <class Visit>
  void for_each_item(const Visit& visit) {
    for (Peripheral& peripheral : device_->peripherals) {
      walk<Item>(peripheral, "", visit);
    }
  }

  void index(Item& item, std::string scope) {
    by_path_.emplace(scope + item.name, &item);
    by_plain_path_.emplace(without_placeholders(scope + item.name), &item);
    if (item.dim && item.dim->count <= most_named_elements) {
      budget_->spend(item.dim->count, 2 * (sizeof(std::string) + scope.size() + item.name.size()),
                     item.source);
      for (Number i = 0; i < item.dim->count; ++i) {
        by_plain_path_.emplace(scope + element_name(item, i), &item);
      }
    }
    // An enumeration may be named from any scope around it, or by the end of its path.
    if (std::is_same_v<Item, Enumeration> && !item.name.empty()) {
      const std::string path = without_placeholders(scope + item.name);
      for (auto dot = path.find('.'); dot < path.rfind('.'); dot = path.find('.', dot + 1)) {
        by_ending_[path.substr(dot + 1)].push_back(&item);
      }
    }
    while (std::is_same_v<Item, Enumeration> && !scope.empty() && item.name != item.derived_from) {
      scope = enclosing(scope);
      by_path_.emplace(scope + item.name, &item);
    }
  }

  Item* find(std::string path) const {
    const auto dot = path.find('.');
    if (const auto instance = instances_.find(path.substr(0, dot));
        dot != std::string::npos && instance != instances_.end()) {
      path.replace(0, dot, instance->second);
    }
    for (const auto* paths : {&by_path_, &by_plain_path_}) {
      if (const auto found = paths->find(path); found != paths->end()) {
        return found->second;
      }
    }
    return nullptr;
  }

  /// The only item whose path ends as `item` says, within the nearest scope that has any.
  Item* find_by_ending(const Item& item) const {
    const auto found = by_ending_.find(without_placeholders(item.derived_from));
    for (std::string scope = item.source.element; found != by_ending_.end() && !scope.empty();) {
      scope = enclosing(scope);
      Item* only = nullptr;
      for (Item* other : found->second) {
        if (other == &item || other->source.element.compare(0, scope.size(), scope) != 0) {
          continue;
        }
        // The copies that derivation made of one item count as that item.
        if (only != nullptr && only->source.element != other->source.element) {
          throw Failure(item.source, fmt::format("it is derived from {}, which could be {} or {}",
                                                 item.derived_from, only->source.element,
                                                 other->source.element));
        }
        only = only != nullptr ? only : other;
      }
      if (only != nullptr) {
        return only;
      }
    }
    return nullptr;
  }

  /// The nearest other item of that name; the item itself only if there is none.
  Item& base_of(const Item& item) const {
    Item* base = nullptr;
    for (std::string scope = item.source.element; !scope.empty() && (!base || base == &item);) {
      scope = enclosing(scope);
      Item* found = find(scope + item.derived_from);
      base = found != nullptr ? found : base;
    }
    if (Item* other = base == nullptr || base == &item ? find_by_ending(item) : nullptr) {
      return *other;
    }
    if (base == nullptr) {
      throw Failure(item.source,
                    fmt::format("it is derived from {}, which does not exist", item.derived_from));
    }
    return *base;
  }

  void copy(Item& item, const Item& base) {
    budget_->spend(1, footprint(base), item.source);
    derive(item, base);
  }

  void take_from(const Item& base, Item& item) {
    budget_->spend(1, base.description.size(), item.source);
    if (item.description.empty()) {
      item.description = base.description;
    }
    if (item.name.find("%s") != std::string::npos && base.dim) {
      budget_->spend(base.dim->labels.size(), sizeof(std::string), item.source);
      if constexpr (!std::is_same_v<Item, Enumeration>) {
        shorten(item, base);
      }
      inherit_dim(item.dim, *base.dim);
    }
    if (base.defect && !item.defect) {
      item.defect = std::make_shared<Defect>(
          item.source, fmt::format("it is derived from {}, which has a defect", base.name),
          base.defect->tag);
    }
    if constexpr (std::is_same_v<Item, Peripheral>) {
      inherit(item.offset, base.offset);
      const Peripheral& owner = owners_.of(base);
      const bool survives = owner.offset && !owner.defect && !with_label(owner.name, "").empty();
      if (survives && changes_no_register(item, owner, device_->properties)) {
        item.same_registers_as = owner.serial;
      } else {
        copy(item, owner);
      }
    } else {
      copy(item, base);
    }
  }

  void check_chain(std::size_t length, const Item& item) const {
    if (length > max_derivation_chain) {
      throw Failure(item.source,
                    fmt::format("its chain of derivations is longer than the limit of {}",
                                max_derivation_chain));
    }
  }

  void complete(Item& item) {
    check_chain(unfinished_.size(), item);
    if (!unfinished_.insert(&item).second) {
      throw Failure(item.source, "its derivation leads back to itself");
    }
    if (!item.derived_from.empty()) {
      Item& base = base_of(item);
      complete(base);
      const std::size_t length = chain_lengths_[&base] + 1;
      check_chain(length, item);
      chain_lengths_[&item] = length;
      take_from(base, item);
      item.derived_from.clear();
    }
    // A cluster is copied whole, so what it holds must be complete first.
    if constexpr (std::is_same_v<Item, Cluster>) {
      for (Cluster& inner : item.clusters) {
        complete(inner);
      }
    }
    unfinished_.erase(&item);
  }

  Device* device_;
  RegisterOwners owners_;
  CopyBudget* budget_;
  std::unordered_map<std::string, std::string> instances_;
  std::unordered_map<std::string, Item*> by_path_;
  std::unordered_map<std::string, Item*> by_plain_path_;
  std::unordered_map<std::string, std::vector<Item*>> by_ending_;
  std::unordered_map<const Item*, std::size_t> chain_lengths_;
  std::set<const Item*> unfinished_;
};

}  // namespace

void follow_derivations(Device& device, CopyBudget& budget) {
  Derivation<Peripheral>(device, budget).run();
  Derivation<Cluster>(device, budget).run();
  Derivation<Register>(device, budget).run();
  Derivation<Field>(device, budget).run();
  Derivation<Enumeration>(device, budget).run();
}

}  // namespace pmu::gen
