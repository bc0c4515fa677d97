// CMSIS-SVD to the model, as written: nothing is inherited or checked here.
#include <fmt/core.h>

#include <map>

#include "emit/names.hpp"
#include "read/svd_syntax.hpp"
#include "read/values.hpp"
#include "stages.hpp"

namespace pmu::gen {
namespace {

void read_value(const Element& element, Enumerator& item) {
  std::string value = lower_case(text_in(element, "value"));
  if (value.empty() && flag_in(element, "isDefault")) {
    return;
  }
  if (value.empty()) {
    throw Defect(item.source, "it has no value");
  }
  if (value[0] == '#' || value.rfind("0b", 0) == 0) {
    for (char& digit : value) {
      item.dont_care = (item.dont_care << 1U) | (digit == 'x' ? 1U : 0U);
      digit = digit == 'x' ? '0' : digit;
    }
  }
  item.value = parse_number(value, item.source);
}

/// A field may state its bits in several ways, provided that they agree.
void read_bits(const Element& element, Field& field) {
  field.lsb = number_in(element, "bitOffset", field);
  field.width = number_in(element, "bitWidth", field);
  const auto also = [&](const std::string& range) {
    const auto lsb = field.lsb;
    const auto width = field.width;
    parse_bits(range, field);
    if ((lsb && lsb != field.lsb) || (width && width != field.width)) {
      throw Defect(field.source, "it gives two different bit ranges");
    }
  };
  const Element* range = sole_child(element, "bitRange", field);
  const Element* lsb = sole_child(element, "lsb", field);
  const Element* msb = sole_child(element, "msb", field);
  if (range != nullptr) {
    also(range->text);
  }
  if (lsb != nullptr && msb != nullptr) {
    also(msb->text + ':' + lsb->text);
  } else if (lsb != nullptr || msb != nullptr) {
    throw Defect(field.source, "it has only one of lsb and msb");
  }
}

std::optional<WriteConstraint> read_constraint(const Element& element, const Node& owner) {
  using Kind = WriteConstraint::Kind;
  if (const Element* range = element.child("range")) {
    const WriteConstraint limits{Kind::range, number_in(*range, "minimum", owner).value_or(0),
                                 number_in(*range, "maximum", owner).value_or(~Number{0})};
    if (limits.minimum > limits.maximum) {
      throw Defect(line_of(*range, owner), "the range runs backwards");
    }
    return limits;
  }
  if (flag_in(element, "useEnumeratedValues")) {
    return WriteConstraint{Kind::enumerated};
  }
  return flag_in(element, "writeAsRead") ? std::optional(WriteConstraint{Kind::as_read})
                                         : std::nullopt;
}

WriteEffect read_effect(const Element& element, const Node& owner) {
  static const std::map<std::string, WriteEffect> effects{
      {"onetoclear", WriteEffect::one_acts},  {"onetoset", WriteEffect::one_acts},
      {"onetotoggle", WriteEffect::one_acts}, {"zerotoclear", WriteEffect::zero_acts},
      {"zerotoset", WriteEffect::zero_acts},  {"zerototoggle", WriteEffect::zero_acts},
      {"clear", WriteEffect::any_acts},       {"set", WriteEffect::any_acts},
      {"modify", WriteEffect::stores}};
  const auto effect = effects.find(lower_case(element.text));
  if (effect == effects.end()) {
    throw Defect(line_of(element, owner), fmt::format("'{}' is not a kind of write", element.text));
  }
  return effect->second;
}

class Reader {
 public:
  explicit Reader(Diagnostics& diagnostics) : diagnostics_(&diagnostics) {}

  Device read_device(const Element& element, const Source& file) {
    auto device = read_item<Device>(element, file);
    if (device.defect) {
      throw Failure(device.defect->source, device.defect->cause);
    }
    for (const Element* child : items_in(element, "peripheral", "peripherals")) {
      device.peripherals.push_back(read_item<Peripheral>(*child, file));
      device.peripherals.back().serial = device.peripherals.size();
    }
    if (device.peripherals.empty()) {
      throw Failure(device.source, "the device has no peripherals");
    }
    report_misplaced(element, file, *diagnostics_);
    return device;
  }

 private:
  /// A defective item stays in the model for now, since a derivation may name it or lead through
  /// it.
  template <class Item>
  Item read_item(const Element& element, const Source& parent) {
    Item item;
    item.name = text_in(element, "name");
    item.source = source_within(parent, element, item.name.empty() ? element.tag : item.name);
    item.description = text_in(element, "description");
    item.derived_from = base_named_by(element);
    try {
      read(element, item);
      item.dim = dim_in(element, item, budget_);
    } catch (const Defect& defect) {
      item.defect = std::make_shared<Defect>(defect);
    }
    return item;
  }

  template <class Items>
  void read_all(const std::vector<const Element*>& elements, const Source& parent, Items& items) {
    for (const Element* element : elements) {
      items.push_back(read_item<typename Items::value_type>(*element, parent));
    }
  }

  /// For a child that its item can do without. Returns whether it is sound.
  template <class Read>
  bool read_optional(const Element& element, std::string_view tag, const Node& owner,
                     Read read_child) {
    try {
      if (const Element* child = sole_child(element, tag, owner)) {
        read_child(*child);
      }
      return true;
    } catch (const Defect& defect) {
      diagnostics_->warn(defect.source, fmt::format("{}, so its {} is ignored", defect.cause, tag));
      return false;
    }
  }

  void read_access(const Element& element, const Node& owner, std::optional<Access>& access) {
    read_optional(element, "access", owner, [&](const Element& child) {
      access = parse_access(child.text, line_of(child, owner));
    });
  }

  Properties read_properties(const Element& element, const Node& owner) {
    Properties properties;
    read_access(element, owner, properties.access);
    const auto read_reset = [&](std::string_view tag, std::optional<Number>& number) {
      return read_optional(element, tag, owner,
                           [&](const Element&) { number = number_in(element, tag, owner); });
    };
    const bool mask_is_sound = read_reset("resetMask", properties.reset_mask);
    if (!read_reset("resetValue", properties.reset_value) || !mask_is_sound) {
      properties.reset_mask = 0;  // Unknown, where an inherited value would be wrong.
    }
    properties.size = number_in(element, "size", owner);
    return properties;
  }

  Behaviour read_behaviour(const Element& element, const Node& owner) {
    Behaviour behaviour;
    behaviour.read_acts = !text_in(element, "readAction").empty();
    read_optional(element, "modifiedWriteValues", owner, [&](const Element& child) {
      behaviour.write_effect = read_effect(child, owner);
    });
    read_optional(element, "writeConstraint", owner, [&](const Element& child) {
      behaviour.write_constraint = read_constraint(child, owner);
    });
    return behaviour;
  }

  static void read(const Element& element, Enumerator& item) { read_value(element, item); }

  void read(const Element& element, Enumeration& item) {
    Source field = item.source;  // Its values are named after the field.
    field.element.resize(field.element.size() -
                         (item.name.empty() ? element.tag : item.name).size() - 1);
    read_all(items_in(element, "enumeratedValue"), field, item.values);
    read_optional(element, "usage", item, [&](const Element& child) {
      item.usage = parse_access(child.text, line_of(child, item));
    });
  }

  void read(const Element& element, Field& field) {
    read_all(items_in(element, "enumeratedValues"), field.source, field.enumerations);
    read_access(element, field, field.access);
    field.behaviour = read_behaviour(element, field);
    read_bits(element, field);
  }

  void read(const Element& element, Register& reg) {
    read_all(items_in(element, "field", "fields"), reg.source, reg.fields);
    reg.alternate =
        element.child("alternateRegister") != nullptr || element.child("alternateGroup") != nullptr;
    reg.alternate_group = text_in(element, "alternateGroup");
    reg.behaviour = read_behaviour(element, reg);
    reg.properties = read_properties(element, reg);
    reg.offset = number_in(element, "addressOffset", reg);
    if (reg.properties.reset_value > low_bits(reg.properties.size.value_or(64))) {
      diagnostics_->warn(reg.source,
                         "its resetValue is wider than it is, so the top bits are ignored");
    }
  }

  void read(const Element& element, Cluster& cluster, std::string_view place = "addressOffset") {
    read_all(items_in(element, "register", "registers"), cluster.source, cluster.registers);
    read_all(items_in(element, "cluster", "registers"), cluster.source, cluster.clusters);
    cluster.alternate = element.child("alternateCluster") != nullptr;
    cluster.properties = read_properties(element, cluster);
    cluster.offset = number_in(element, place, cluster);
  }

  static void read(const Element& element, Interrupt& interrupt) {
    const auto number = number_in(element, "value", interrupt);
    if (!number) {
      throw Defect(interrupt.source, "the interrupt has no value");
    }
    interrupt.number = *number;
  }

  void read(const Element& element, Peripheral& peripheral) {
    read_all(items_in(element, "interrupt"), peripheral.source, peripheral.interrupts);
    read(element, peripheral, "baseAddress");
    if (!peripheral.offset && !peripheral.derived_from.empty()) {
      diagnostics_->warn(peripheral.source, "it has no baseAddress, so it shares that of its base");
    }
  }

  void read(const Element& element, Device& device) {
    device.properties = read_properties(element, device);
    if (number_in(element, "addressUnitBits", device).value_or(8) != 8) {
      diagnostics_->warn(device.source,
                         "its addressUnitBits is not 8, but addresses are used as bytes");
    }
  }

  Diagnostics* diagnostics_;
  CopyBudget budget_;
};

}  // namespace

Device read_svd(const std::string& path, Diagnostics& diagnostics) {
  const Source file = whole_file(path);
  return Reader(diagnostics).read_device(parse_xml(file, "device"), file);
}

}  // namespace pmu::gen
