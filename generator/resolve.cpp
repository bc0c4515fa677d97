// Derivation runs from the top of the tree down, one kind of item at a time, so that a dotted path
// can lead through a peripheral or cluster that is itself derived.
#include <fmt/core.h>

#include <set>
#include <type_traits>
#include <unordered_map>
#include <utility>

#include "stages.hpp"

namespace pmu::gen {
namespace {

template <class T>
void inherit(std::optional<T>& own, const std::optional<T>& base) {
  if (!own) {
    own = base;
  }
}

void inherit(Properties& own, const Properties& base) {
  inherit(own.size, base.size);
  inherit(own.access, base.access);
  inherit(own.reset_value, base.reset_value);
  inherit(own.reset_mask, base.reset_mask);
}

void inherit(Behaviour& own, const Behaviour& base) {
  inherit(own.write_effect, base.write_effect);
  inherit(own.read_action, base.read_action);
  inherit(own.write_constraint, base.write_constraint);
}

/// Adds the members of `base` that `own` does not redefine.
template <class Items>
void inherit_members(Items& own, const Items& base) {
  std::set<std::string> redefined;
  for (const auto& item : own) {
    redefined.insert(item.name);
  }
  for (const auto& item : base) {
    if (redefined.count(item.name) == 0) {
      own.push_back(item);
    }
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
  inherit(own.offset, base.offset);
  inherit(own.properties, base.properties);
  inherit(own.behaviour, base.behaviour);
  inherit_members(own.fields, base.fields);
}

void derive(Cluster& own, const Cluster& base) {
  inherit(own.offset, base.offset);
  inherit(own.properties, base.properties);
  inherit_members(own.registers, base.registers);
  inherit_members(own.clusters, base.clusters);
}

void derive(Peripheral& own, const Peripheral& base) {
  const auto keeps = [&](auto property) {
    return !(own.properties.*property) || own.properties.*property == base.properties.*property;
  };
  if (own.registers.empty() && own.clusters.empty() && keeps(&Properties::size) &&
      keeps(&Properties::access) && keeps(&Properties::reset_value) &&
      keeps(&Properties::reset_mask)) {
    own.same_registers_as = base.same_registers_as.empty() ? base.name : base.same_registers_as;
  }
  derive(static_cast<Cluster&>(own), base);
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

template <class Item>
class Derivation {
 public:
  void run(Device& device) {
    std::vector<Item*> items;
    for (Peripheral& peripheral : device.peripherals) {
      walk<Item>(peripheral, "", [&](Item& item, std::string scope) {
        items.push_back(&item);
        by_path_.emplace(scope + item.name, &item);
        // An enumeration may be named from any scope around it.
        while (std::is_same_v<Item, Enumeration> && !scope.empty()) {
          scope = enclosing(scope);
          by_path_.emplace(scope + item.name, &item);
        }
      });
    }
    for (Item* item : items) {
      complete(*item);
    }
  }

 private:
  Item& base_of(const Item& item) const {
    for (std::string scope = item.source.element; !scope.empty();) {
      scope = enclosing(scope);
      if (const auto found = by_path_.find(scope + item.derived_from); found != by_path_.end()) {
        return *found->second;
      }
    }
    throw Failure(item.source,
                  fmt::format("it is derived from {}, which does not exist", item.derived_from));
  }

  void complete(Item& item) {
    if (!unfinished_.insert(&item).second) {
      throw Failure(item.source, "its derivation leads back to itself");
    }
    if (!item.derived_from.empty()) {
      Item& base = base_of(item);
      complete(base);
      if (item.description.empty()) {
        item.description = base.description;
      }
      if (item.name.find("%s") != std::string::npos) {
        inherit(item.dim, base.dim);
      }
      derive(item, base);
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

  std::unordered_map<std::string, Item*> by_path_;
  std::set<const Item*> unfinished_;
};

/// Replaces each array for which `wanted` holds by its elements.
template <class Item, class Wanted>
void unroll(std::vector<Item>& items, std::optional<Number> Item::* place, Wanted wanted) {
  std::vector<Item> result;
  for (Item& item : items) {
    if (!item.dim || !wanted(*item.dim)) {
      result.push_back(std::move(item));
      continue;
    }
    [[maybe_unused]] const auto first = first_index(*item.dim);
    for (Number i = 0; i < element_count(item); ++i) {
      Item& element = result.emplace_back(item);
      element.name = element_name(item, i);
      element.dim.reset();
      if constexpr (std::is_same_v<Item, Field>) {
        element.array = first ? std::optional(ArrayPlace{item.name, *first + i}) : std::nullopt;
      }
      if (auto& position = element.*place) {
        *position += element_offset(item, i);
      }
    }
  }
  items = std::move(result);
}

void hand_down(Cluster& cluster, const Properties& outer) {
  inherit(cluster.properties, outer);
  for (Register& reg : cluster.registers) {
    inherit(reg.properties, cluster.properties);
    for (Field& field : reg.fields) {
      inherit(field.access, reg.properties.access);
      inherit(field.behaviour, reg.behaviour);
      inherit(field.width, std::optional<Number>(1));
    }
    unroll(reg.fields, &Field::lsb, [](const Dim&) { return true; });
  }
  unroll(cluster.registers, &Register::offset, [](const Dim& dim) { return !first_index(dim); });
  for (Cluster& inner : cluster.clusters) {
    hand_down(inner, cluster.properties);
  }
}

}  // namespace

void resolve(Device& device) {
  Derivation<Peripheral>().run(device);
  Derivation<Cluster>().run(device);
  Derivation<Register>().run(device);
  Derivation<Field>().run(device);
  Derivation<Enumeration>().run(device);

  inherit(device.properties, {32, Access::read_write, std::nullopt, ~Number{0}});
  for (Peripheral& peripheral : device.peripherals) {
    hand_down(peripheral, device.properties);
  }
}

}  // namespace pmu::gen
