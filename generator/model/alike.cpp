#include "model/alike.hpp"

#include <set>
#include <tuple>

namespace pmu::gen {
namespace {

auto values_of(const Field& field) {
  std::set<std::tuple<Access, std::string_view, std::optional<Number>, Number>> values;
  for (const Enumeration& list : field.enumerations) {
    for (const Enumerator& item : list.values) {
      values.emplace(list.usage.value_or(Access::read_write), item.name, item.value,
                     item.dont_care);
    }
  }
  return values;
}

auto facts_of(const Behaviour& behaviour) {
  const WriteConstraint limits = behaviour.write_constraint.value_or(WriteConstraint{});
  return std::tuple(behaviour.write_effect.value_or(WriteEffect::stores), behaviour.read_effect,
                    limits.kind, limits.minimum, limits.maximum);
}

auto shape_of(const Node& node) {
  const Dim dim = node.dim.value_or(Dim{});
  return std::tuple(dim.count, dim.stride, dim.labels);
}

template <class Items, class Place>
std::string difference_of_members(const Items& ours, const Items& theirs, Place place) {
  for (const auto& other : theirs) {
    if (find_named(ours, other.name) == nullptr) {
      return "having " + other.name;
    }
  }
  for (const auto& item : ours) {
    const auto* other = find_named(theirs, item.name);
    if (other == nullptr) {
      return "having " + item.name;
    }
    const auto* own = find_named(ours, item.name);  // A name may repeat.
    const bool same_place = own->*place == other->*place && shape_of(*own) == shape_of(*other);
    if (const std::string what = same_place ? difference(*own, *other) : "the place";
        !what.empty()) {
      return what + (what.rfind("having", 0) == 0 ? " in " : " of ") + item.name;
    }
  }
  return {};
}

}  // namespace

bool have_same_values(const Field& a, const Field& b) { return values_of(a) == values_of(b); }

std::string difference(const Field& a, const Field& b) {
  if (a.width != b.width) {
    return "the width";
  }
  if (a.access != b.access) {
    return "the access";
  }
  if (facts_of(a.behaviour) != facts_of(b.behaviour) ||
      std::tie(a.is_signed, a.needs) != std::tie(b.is_signed, b.needs)) {
    return "the behaviour";
  }
  return have_same_values(a, b) ? "" : "the enumerated values";
}

std::string difference(const Register& a, const Register& b) {
  if (a.properties.size != b.properties.size) {
    return "the size";
  }
  if (a.system || b.system || a.coprocessor || b.coprocessor || a.needs != b.needs) {
    return "the encoding or needs";
  }
  const auto fields_of = [](const Register& reg) {
    return reg.fields.empty() ? std::vector{implied_field(reg)} : reg.fields;
  };
  return difference_of_members(fields_of(a), fields_of(b), &Field::lsb);
}

std::string difference(const Cluster& a, const Cluster& b) {
  const std::string what = difference_of_members(a.registers, b.registers, &Register::offset);
  return what.empty() ? difference_of_members(a.clusters, b.clusters, &Cluster::offset) : what;
}

}  // namespace pmu::gen
