// CMSIS-SVD to the model, as written: nothing is inherited or checked here.
#include <fmt/core.h>

#include <list>
#include <type_traits>
#include <utility>

#include "read/svd_syntax.hpp"
#include "read/values.hpp"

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

/// Reads what an item cannot do without. After a defect the rest is still read, since a side file
/// may put `tag` right.
template <class Read>
void read_needed(Node& item, std::string_view tag, Read read_part) {
  try {
    read_part();
  } catch (const Defect& defect) {
    const Defect& first = item.defect ? *item.defect : defect;
    item.defect = std::make_shared<Defect>(first.source, first.cause, item.defect ? "" : tag);
  }
}

/// For a child that its item can do without. Returns whether it is sound.
template <class Read>
bool read_optional(const Element& element, std::string_view tag, Node& owner, Read read_child) {
  try {
    if (const Element* child = sole_child(element, tag, owner)) {
      read_child(*child);
    }
    return true;
  } catch (const Defect& defect) {
    owner.warnings.emplace_back(defect.source,
                                fmt::format("{}, so its {} is ignored", defect.cause, tag), tag);
    return false;
  }
}

void read_access(const Element& element, Node& owner, std::optional<Access>& access) {
  read_optional(element, "access", owner, [&](const Element& child) {
    access = parse_access(child.text, line_of(child, owner));
  });
}

Properties read_properties(const Element& element, Node& owner) {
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
  read_needed(owner, "size", [&] { properties.size = number_in(element, "size", owner); });
  return properties;
}

Behaviour read_behaviour(const Element& element, Node& owner) {
  Behaviour behaviour;
  behaviour.read_effect = parse_read_effect(text_in(element, "readAction"));
  read_optional(element, "modifiedWriteValues", owner, [&](const Element& child) {
    behaviour.write_effect = parse_effect(child.text, line_of(child, owner));
  });
  read_optional(element, "writeConstraint", owner, [&](const Element& child) {
    behaviour.write_constraint = read_constraint(child, owner);
  });
  return behaviour;
}

class SvdReader {
 public:
  explicit SvdReader(Diagnostics& diagnostics) : diagnostics_(&diagnostics) {}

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
    read(element, item);
    read_needed(item, "", [&] { item.dim = dim_in(element, item, budget_); });
    return item;
  }

  template <class Items>
  void read_all(const std::vector<const Element*>& elements, const Source& parent, Items& items) {
    if constexpr (!std::is_same_v<Items, std::list<Cluster>>) {
      items.reserve(elements.size());
    }
    for (const Element* element : elements) {
      items.push_back(read_item<typename Items::value_type>(*element, parent));
    }
  }

  static void read(const Element& element, Enumerator& item) {
    read_needed(item, "value", [&] { read_value(element, item); });
  }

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
    read_needed(field, "bitRange", [&] { read_bits(element, field); });
  }

  void read(const Element& element, Register& reg) {
    read_all(items_in(element, "field", "fields"), reg.source, reg.fields);
    reg.alternate =
        element.child("alternateRegister") != nullptr || element.child("alternateGroup") != nullptr;
    reg.alternate_group = text_in(element, "alternateGroup");
    reg.behaviour = read_behaviour(element, reg);
    reg.properties = read_properties(element, reg);
    read_needed(reg, "addressOffset",
                [&] { reg.offset = number_in(element, "addressOffset", reg); });
    if (reg.properties.reset_value > low_bits(reg.properties.size.value_or(64))) {
      reg.warnings.emplace_back(
          reg.source, "its resetValue is wider than it is, so the top bits are ignored", "reset");
    }
  }

  void read(const Element& element, Cluster& cluster, std::string_view place = "addressOffset") {
    read_all(items_in(element, "register", "registers"), cluster.source, cluster.registers);
    read_all(items_in(element, "cluster", "registers"), cluster.source, cluster.clusters);
    cluster.alternate = element.child("alternateCluster") != nullptr;
    cluster.properties = read_properties(element, cluster);
    read_needed(cluster, place, [&] { cluster.offset = number_in(element, place, cluster); });
  }

  static void read(const Element& element, Interrupt& interrupt) {
    read_needed(interrupt, "value", [&] {
      const auto number = number_in(element, "value", interrupt);
      if (!number) {
        throw Defect(interrupt.source, "the interrupt has no value");
      }
      interrupt.number = *number;
    });
  }

  /// Some vendors run several together, as a name and a value for each.
  void read_interrupts(const Element& element, Peripheral& peripheral) {
    const auto whole = read_item<Interrupt>(element, peripheral.source);
    const auto names = items_in(element, "name");
    const auto values = items_in(element, "value");
    const auto descriptions = items_in(element, "description");
    if (names.size() < 2 || names.size() != values.size()) {
      peripheral.interrupts.push_back(whole);
      if (names.size() > 1 && names.back()->text != whole.name) {
        peripheral.interrupts.back().warnings.emplace_back(
            whole.source, "its names and values do not pair up, so only the first name counts",
            "value");
      }
      return;
    }
    for (std::size_t i = 0; i < names.size(); ++i) {
      Element one{element.tag, {}, names[i]->line, {}, {*names[i], *values[i]}};
      if (i < descriptions.size() && (i == 0 || descriptions.size() == names.size())) {
        one.children.push_back(*descriptions[i]);
      }
      auto interrupt = read_item<Interrupt>(one, peripheral.source);
      if (i > 0 && (interrupt.name != whole.name || whole.defect)) {
        interrupt.warnings.emplace_back(
            interrupt.source, "it shares one <interrupt> with " + whole.name + "; both are kept",
            "value");
      }
      peripheral.interrupts.push_back(std::move(interrupt));
    }
  }

  void read(const Element& element, Peripheral& peripheral) {
    for (const Element* interrupt : items_in(element, "interrupt")) {
      read_interrupts(*interrupt, peripheral);
    }
    read(element, peripheral, "baseAddress");
    if (!peripheral.offset && !peripheral.defect && !peripheral.derived_from.empty()) {
      peripheral.warnings.emplace_back(
          peripheral.source, "it has no baseAddress, so it shares that of its base", "baseAddress");
    }
  }

  void read(const Element& element, Device& device) {
    device.properties = read_properties(element, device);
    for (const Defect& warning : device.warnings) {
      diagnostics_->warn(warning.source, warning.cause);
    }
    const Element* cpu = element.child("cpu");
    const Element* endian = cpu == nullptr ? nullptr : cpu->child("endian");
    device.may_be_big_endian = endian != nullptr && lower_case(endian->text) != "little";
    if (number_in(element, "addressUnitBits", device).value_or(8) != 8) {
      diagnostics_->warn(device.source,
                         "its addressUnitBits is not 8, but addresses are used as bytes");
    }
  }

  Diagnostics* diagnostics_;
  CopyBudget budget_;
};

}  // namespace

Device read_svd(const Element& root, const Source& file, Diagnostics& diagnostics) {
  return SvdReader(diagnostics).read_device(root, file);
}

}  // namespace pmu::gen
