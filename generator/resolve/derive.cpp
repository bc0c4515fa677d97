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

void derive(Register& own, const Register& base);

/// Adds the members of `base` that `own` does not redefine. A register that is restated without
/// fields only amends the base's.
template <class Items>
void inherit_members(Items& own, const Items& base) {
  std::unordered_map<std::string, std::size_t> redefined;
  std::size_t position = 0;
  for (const auto& item : own) {
    redefined.emplace(item.name, position++);
  }
  for (const auto& item : base) {
    const auto found = redefined.find(item.name);
    if (found == redefined.end()) {
      own.push_back(item);
    } else if constexpr (std::is_same_v<Items, std::vector<Register>>) {
      if (Register& restated = own[found->second];
          restated.fields.empty() && restated.derived_from.empty()) {
        derive(restated, item);
        restated.derived_from = item.derived_from;
      }
    }
  }
}

void inherit_dim(std::optional<Dim>& own, const Dim& base) {
  if (!own) {
    own = base;
  }
  if (own->count == 0) {
    own->count = base.count;
    own->labels = base.labels;
  }
  if (!own->has_stride) {
    own->stride = base.stride;
    own->has_stride = base.has_stride;
  }
}

void derive(Enumeration& own, const Enumeration& base) {
  inherit(own.usage, base.usage);
  inherit_members(own.values, base.values);
}

void derive(Field& own, const Field& base) {
  inherit(own.lsb, base.lsb);
  inherit(own.width, base.width);
  inherit(own.access, base.access);
  inherit(own.behaviour, base.behaviour);
  if (own.enumerations.empty()) {
    own.enumerations = base.enumerations;
  }
}

void derive(Register& own, const Register& base) {
  own.alternate |= !own.offset && base.alternate;
  inherit(own.offset, base.offset);
  inherit(own.properties, base.properties);
  inherit(own.behaviour, base.behaviour);
  inherit_members(own.fields, base.fields);
}

void derive(Cluster& own, const Cluster& base) {
  own.alternate |= !own.offset && base.alternate;
  inherit(own.offset, base.offset);
  inherit(own.properties, base.properties);
  inherit_members(own.registers, base.registers);
  inherit_members(own.clusters, base.clusters);
}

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
    // An enumeration may be named from any scope around it.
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

  /// The nearest other item of that name; the item itself only if there is none.
  Item& base_of(const Item& item) const {
    Item* base = nullptr;
    for (std::string scope = item.source.element; !scope.empty() && (!base || base == &item);) {
      scope = enclosing(scope);
      Item* found = find(scope + item.derived_from);
      base = found != nullptr ? found : base;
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
