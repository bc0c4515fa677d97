#include "model/alike.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <tuple>
#include <unordered_map>
#include <utility>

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

/// All that like peripherals have in common, as text, and their registers in the order of that.
class Layout {
 public:
  explicit Layout(Peripheral& peripheral) : prefix_(with_label(peripheral.name, "") + '_') {
    add_members(peripheral);
  }

  std::string text;
  std::vector<Register*> registers;
  bool is_in_memory = true;

 private:
  /// Some vendors begin a register's name with its peripheral's.
  [[nodiscard]] std::string_view short_name(const Node& node) const {
    std::string_view name = node.name;
    remove_prefix(name, prefix_);
    return name;
  }

  template <class Items, class Item = typename Items::value_type>
  std::vector<Item*> in_order(Items& items) const {
    std::vector<Item*> sorted;
    sorted.reserve(items.size());
    for (Item& item : items) {
      sorted.push_back(&item);
    }
    std::sort(sorted.begin(), sorted.end(), [&](const Item* a, const Item* b) {
      return std::tuple(a->offset, short_name(*a), a) < std::tuple(b->offset, short_name(*b), b);
    });
    return sorted;
  }

  /// The XML reader leaves no tab in a name.
  template <class... Numbers>
  void add(char kind, std::string_view name, Numbers... numbers) {
    text.append(1, kind).append(name) += '\t';
    ((text.append(fmt::format_int(static_cast<Number>(numbers)).c_str()) += ' '), ...);
  }

  template <class Item>
  void add_place(char kind, const Item& item) {
    const auto [count, stride, labels] = shape_of(item);
    add(kind, short_name(item), item.offset.value_or(0), count, stride);
    for (const std::string& label : labels) {
      add('L', label);
    }
  }

  void add_field(const Field& field) {
    const auto [write, read, limit, least, most] = facts_of(field.behaviour);
    add('F', field.name, field.lsb.value_or(0), field.width.value_or(0),
        field.access.value_or(Access::read_write), write, read, limit, least, ~most,
        field.is_signed, field.holds_address);
    for (const auto& [usage, name, value, dont_care] : values_of(field)) {
      add('V', name, usage, value.has_value(), value.value_or(0), dont_care);
    }
  }

  void add_members(Cluster& cluster) {
    for (Register* reg : in_order(cluster.registers)) {
      registers.push_back(reg);
      is_in_memory = is_in_memory && !reg->system && !reg->coprocessor;
      add_place('R', *reg);
      add('S', "", reg->properties.size.value_or(0));
      for (const Field& field : reg->fields) {
        add_field(field);
      }
    }
    for (Cluster* inner : in_order(cluster.clusters)) {
      add_place('{', *inner);
      add_members(*inner);
      text += '}';
    }
  }

  std::string prefix_;
};

/// The fields and reserved bits in which the reset value of one may not be written to the other.
Number unlike_reset(const Register& a, const Register& b) {
  Number reserved = (bits_at_reset(a) ^ bits_at_reset(b)) | a.disputed_reset | b.disputed_reset;
  const Number differing = reserved | (known_at_reset(a) ^ known_at_reset(b));
  Number fields = 0;
  for (const Field& field : a.fields) {
    const Number bits = bits_of(field);
    fields |= stores_writes(field) && (bits & differing) != 0 ? bits : 0;
    reserved &= ~bits;
  }
  return fields | (reserved & low_bits(a.properties.size.value_or(0)));
}

struct Relative {
  Peripheral* peripheral;
  std::vector<Register*> registers;
};

void join(const std::vector<Relative>& family) {
  const Relative& first = family.front();
  bool resets_differ = false;
  for (std::size_t i = 0; i < first.registers.size(); ++i) {
    Number unlike = 0;
    for (const Relative& member : family) {
      unlike |= unlike_reset(*first.registers[i], *member.registers[i]);
    }
    for (const Relative& member : family) {
      member.registers[i]->unlike_reset = unlike;
    }
    resets_differ = resets_differ || unlike != 0;
  }
  for (const Relative& member : family) {
    member.peripheral->family = first.peripheral->serial;
    member.peripheral->resets_differ = resets_differ;
  }
}

}  // namespace

void merge_resets(Register& array, const Register& element) {
  array.disputed_reset |= element.disputed_reset | (bits_at_reset(array) ^ bits_at_reset(element));
  Properties& ours = array.properties;
  const Properties& theirs = element.properties;
  const Number agreed =
      ours.reset_value && theirs.reset_value ? ~(*ours.reset_value ^ *theirs.reset_value) : 0;
  ours.reset_mask = ours.reset_mask.value_or(0) & theirs.reset_mask.value_or(0) & agreed;
  array.unlike_reset |= element.unlike_reset;
}

void find_like_peripherals(Device& device) {
  std::unordered_map<std::string, std::vector<Relative>> families;
  for (Peripheral& peripheral : device.peripherals) {
    if (Layout layout(peripheral);
        layout.is_in_memory && !layout.registers.empty() && !peripheral.extent) {
      families[std::move(layout.text)].push_back({&peripheral, std::move(layout.registers)});
    }
  }
  for (const auto& [layout, family] : families) {
    if (family.size() > 1) {
      join(family);
    }
  }
}

bool have_same_values(const Field& a, const Field& b) { return values_of(a) == values_of(b); }

std::string difference(const Field& a, const Field& b) {
  if (a.width != b.width) {
    return "the width";
  }
  if (a.access != b.access) {
    return "the access";
  }
  if (facts_of(a.behaviour) != facts_of(b.behaviour) ||
      std::tie(a.is_signed, a.holds_address, a.needs) !=
          std::tie(b.is_signed, b.holds_address, b.needs)) {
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
