// CMSIS-SVD to the model, as written: nothing is inherited or checked here.
#include <fmt/core.h>

#include <algorithm>
#include <cctype>
#include <map>

#include "stages.hpp"
#include "xml.hpp"

namespace pmu::gen {
namespace {

constexpr Number max_dim = 65536;

std::string text_in(const Element& element, std::string_view tag) {
  const Element* child = element.child(tag);
  return child != nullptr ? child->text : "";
}

Source line_of(const Element& element, const Node& owner) {
  return {owner.source.file, element.line, owner.source.element};
}

std::optional<Number> number_in(const Element& element, std::string_view tag, const Node& owner) {
  const Element* child = element.child(tag);
  if (child == nullptr) {
    return std::nullopt;
  }
  return parse_number(child->text, line_of(*child, owner));
}

/// "A,B,C", "3-6" or "A-D".
Names read_labels(const std::string& text, const Node& owner) {
  const Names ends = split(text, "- ");
  if (text.find('-') == std::string::npos || ends.size() != 2) {
    return split(text, ", ");
  }
  const bool letters = std::isalpha(static_cast<unsigned char>(ends[0][0])) != 0;
  const auto position = [&](const std::string& end) {
    return letters ? static_cast<unsigned char>(end[0]) : parse_number(end, owner.source);
  };
  Names labels;
  for (Number i = position(ends[0]), last = position(ends[1]);
       i <= last && labels.size() <= max_dim; ++i) {
    labels.push_back(letters ? std::string(1, static_cast<char>(i)) : std::to_string(i));
  }
  return labels;
}

std::optional<Dim> read_dim(const Element& element, const Node& owner) {
  const auto count = number_in(element, "dim", owner);
  if (!count) {
    return std::nullopt;
  }
  if (*count == 0 || *count > max_dim) {
    throw Failure(owner.source, fmt::format("dim must be 1 to {}, not {}", max_dim, *count));
  }
  Dim dim{*count, number_in(element, "dimIncrement", owner).value_or(0),
          read_labels(text_in(element, "dimIndex"), owner)};
  if (!dim.labels.empty() && dim.labels.size() != dim.count) {
    throw Failure(owner.source, fmt::format("dimIndex does not have {} entries", dim.count));
  }
  Number position = 0;
  if (std::all_of(dim.labels.begin(), dim.labels.end(),
                  [&](const std::string& label) { return label == std::to_string(position++); })) {
    dim.labels.clear();
  }
  return dim;
}

template <class Item>
Item read_node(const Element& element, const Source& parent) {
  Item item;
  item.name = text_in(element, "name");
  item.source = source_within(parent, element, item.name.empty() ? element.tag : item.name);
  item.description = text_in(element, "description");
  item.derived_from = element.attribute("derivedFrom").value_or("");
  item.dim = read_dim(element, item);
  return item;
}

/// The children called `tag` of `element`, which may be absent.
std::vector<const Element*> all(const Element* element, std::string_view tag) {
  std::vector<const Element*> found;
  if (element != nullptr) {
    for (const Element& child : element->children) {
      if (child.tag == tag) {
        found.push_back(&child);
      }
    }
  }
  return found;
}

Enumerator read_enumerator(const Element& element, const Source& parent) {
  auto item = read_node<Enumerator>(element, parent);
  std::string value = text_in(element, "value");
  if (value.empty()) {
    return item;
  }
  if (value[0] == '#' || value.rfind("0b", 0) == 0) {
    for (char& digit : value) {
      const bool ignored = digit == 'x' || digit == 'X';
      item.dont_care = (item.dont_care << 1U) | (ignored ? 1U : 0U);
      digit = ignored ? '0' : digit;
    }
  }
  item.value = parse_number(value, item.source);
  return item;
}

Enumeration read_enumeration(const Element& element, const Source& parent) {
  auto item = read_node<Enumeration>(element, parent);
  const std::string usage = text_in(element, "usage");
  item.usage = access_spelled(usage == "read-write" ? usage : usage + "-only");
  for (const Element* value : all(&element, "enumeratedValue")) {
    item.values.push_back(read_enumerator(*value, parent));
  }
  return item;
}

std::optional<WriteConstraint> read_constraint(const Element& element, const Node& owner) {
  using Kind = WriteConstraint::Kind;
  const auto is_set = [&](std::string_view tag) {
    return text_in(element, tag) == "true" || text_in(element, tag) == "1";
  };
  if (const Element* range = element.child("range")) {
    return WriteConstraint{Kind::range, number_in(*range, "minimum", owner).value_or(0),
                           number_in(*range, "maximum", owner).value_or(~Number{0})};
  }
  if (is_set("useEnumeratedValues")) {
    return WriteConstraint{Kind::enumerated};
  }
  return is_set("writeAsRead") ? std::optional(WriteConstraint{Kind::as_read}) : std::nullopt;
}

class Reader {
 public:
  explicit Reader(Diagnostics& diagnostics) : diagnostics_(&diagnostics) {}

  Device read_device(const Element& element, const Source& file) {
    auto device = read_node<Device>(element, file);
    device.properties = read_properties(element, device);
    for (const Element* child : all(element.child("peripherals"), "peripheral")) {
      device.peripherals.push_back(read_peripheral(*child, file));
    }
    if (device.peripherals.empty()) {
      throw Failure(device.source, "the device has no peripherals");
    }
    return device;
  }

 private:
  std::optional<Access> read_access(const Element& element, const Node& owner) {
    const Element* child = element.child("access");
    if (child == nullptr) {
      return std::nullopt;
    }
    const auto access = access_spelled(child->text);
    if (!access) {
      diagnostics_->warn(
          line_of(*child, owner),
          fmt::format("'{}' is not a kind of access, so it is ignored", child->text));
    }
    return access;
  }

  Properties read_properties(const Element& element, const Node& owner) {
    return {number_in(element, "size", owner), read_access(element, owner),
            number_in(element, "resetValue", owner), number_in(element, "resetMask", owner)};
  }

  Behaviour read_behaviour(const Element& element, const Node& owner) {
    static const std::map<std::string_view, WriteEffect> effects{
        {"oneToClear", WriteEffect::one_acts},  {"oneToSet", WriteEffect::one_acts},
        {"oneToToggle", WriteEffect::one_acts}, {"zeroToClear", WriteEffect::zero_acts},
        {"zeroToSet", WriteEffect::zero_acts},  {"zeroToToggle", WriteEffect::zero_acts},
        {"clear", WriteEffect::any_acts},       {"set", WriteEffect::any_acts},
        {"modify", WriteEffect::stores}};
    Behaviour behaviour;
    if (const Element* child = element.child("modifiedWriteValues")) {
      if (const auto effect = effects.find(child->text); effect != effects.end()) {
        behaviour.write_effect = effect->second;
      } else {
        diagnostics_->warn(
            line_of(*child, owner),
            fmt::format("'{}' is not a kind of write, so it is ignored", child->text));
      }
    }
    if (const Element* child = element.child("readAction")) {
      behaviour.read_action = child->text;
    }
    if (const Element* child = element.child("writeConstraint")) {
      behaviour.write_constraint = read_constraint(*child, owner);
    }
    return behaviour;
  }

  Field read_field(const Element& element, const Source& parent) {
    auto field = read_node<Field>(element, parent);
    if (const Element* range = element.child("bitRange")) {
      parse_bits(range->text, field);
    } else if (element.child("lsb") != nullptr && element.child("msb") != nullptr) {
      parse_bits(text_in(element, "msb") + ':' + text_in(element, "lsb"), field);
    } else {
      field.lsb = number_in(element, "bitOffset", field);
      field.width = number_in(element, "bitWidth", field);
    }
    field.access = read_access(element, field);
    field.behaviour = read_behaviour(element, field);
    for (const Element* child : all(&element, "enumeratedValues")) {
      field.enumerations.push_back(read_enumeration(*child, field.source));
    }
    return field;
  }

  Register read_register(const Element& element, const Source& parent) {
    auto reg = read_node<Register>(element, parent);
    reg.offset = number_in(element, "addressOffset", reg);
    reg.properties = read_properties(element, reg);
    reg.behaviour = read_behaviour(element, reg);
    for (const Element* child : all(element.child("fields"), "field")) {
      reg.fields.push_back(read_field(*child, reg.source));
    }
    return reg;
  }

  void read_members(const Element* members, Cluster& owner) {
    for (const Element* child : all(members, "register")) {
      owner.registers.push_back(read_register(*child, owner.source));
    }
    for (const Element* child : all(members, "cluster")) {
      Cluster& cluster = owner.clusters.emplace_back(read_node<Cluster>(*child, owner.source));
      cluster.offset = number_in(*child, "addressOffset", cluster);
      cluster.properties = read_properties(*child, cluster);
      read_members(child, cluster);
    }
  }

  Peripheral read_peripheral(const Element& element, const Source& file) {
    auto peripheral = read_node<Peripheral>(element, file);
    peripheral.offset = number_in(element, "baseAddress", peripheral);
    peripheral.properties = read_properties(element, peripheral);
    read_members(element.child("registers"), peripheral);
    for (const Element* child : all(&element, "interrupt")) {
      auto interrupt = read_node<Interrupt>(*child, peripheral.source);
      if (const auto number = number_in(*child, "value", interrupt)) {
        interrupt.number = *number;
        peripheral.interrupts.push_back(interrupt);
      } else {
        diagnostics_->warn(interrupt.source, "the interrupt has no value, so it is left out");
      }
    }
    return peripheral;
  }

  Diagnostics* diagnostics_;
};

}  // namespace

Device read_svd(const std::string& path, Diagnostics& diagnostics) {
  const Source file = whole_file(path);
  return Reader(diagnostics).read_device(parse_xml(file, "device"), file);
}

}  // namespace pmu::gen
