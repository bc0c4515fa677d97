#include "resolve/inherit.hpp"

#include <algorithm>
#include <iterator>
#include <set>
#include <unordered_map>

namespace pmu::gen {
namespace {

/// Makes `own`, which says too little to stand alone, a change to `base`.
template <class Item>
void amend(Item& own, const Item& base) {
  derive(own, base);
  own.derived_from = base.derived_from;
}

void restate(Field& own, const Field& base) {
  if (shorten(own, base) && own.derived_from.empty() && own.enumerations.empty()) {
    amend(own, base);
  }
}

void restate(Register& own, const Register& base) {
  shorten(own, base);
  if (own.fields.empty() && own.derived_from.empty()) {
    amend(own, base);
  }
}

/// Adds the members of `base` whose names and places are free.
template <class Items>
void add_missing(Items& own, const Items& base) {
  std::set<std::string> names;
  std::set<std::optional<Number>> places;
  for (const auto& item : own) {
    names.insert(item.name);
    places.insert(item.offset);
  }
  for (const auto& item : base) {
    if (names.count(item.name) == 0 && places.count(item.offset) == 0) {
      own.push_back(item);
    }
  }
}

void restate(Cluster& own, const Cluster& base) {
  const bool is_shorter = shorten(own, base);
  if (!own.derived_from.empty() || (has_registers(own) && !is_shorter)) {
    return;
  }
  if (has_registers(own)) {
    inherit(own.offset, base.offset);
    const std::size_t stated = own.registers.size();
    add_missing(own.registers, base.registers);
    add_missing(own.clusters, base.clusters);
    for (std::size_t i = stated; i < own.registers.size(); ++i) {
      inherit(own.registers[i].properties, base.properties);
    }
    return;
  }
  if (base.dim) {
    inherit_dim(own.dim, *base.dim);
  }
  amend(own, base);
}

void restate(Enumerator& /*own*/, const Enumerator& /*base*/) {}

/// Adds the members of `base` that `own` does not restate.
template <class Items>
void inherit_members(Items& own, const Items& base) {
  std::unordered_map<std::string, typename Items::value_type*> restated;
  for (auto& item : own) {
    restated.emplace(item.name, &item);
  }
  Items added;
  for (const auto& item : base) {
    if (const auto found = restated.find(item.name); found != restated.end()) {
      restate(*found->second, item);
    } else {
      added.push_back(item);
    }
  }
  own.insert(own.end(), std::make_move_iterator(added.begin()),
             std::make_move_iterator(added.end()));
}

}  // namespace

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

}  // namespace pmu::gen
