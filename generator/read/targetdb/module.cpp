#include "read/targetdb/module.hpp"

#include <algorithm>
#include <iterator>
#include <map>
#include <utility>

#include "read/targetdb/names.hpp"
#include "read/targetdb/targetdb.hpp"
#include "read/values.hpp"

namespace pmu::gen::targetdb {
namespace {

void collect_names(const Element& owner, std::vector<std::string_view>& names) {
  for (const Element& child : owner.children) {
    if (child.tag == "register") {
      names.emplace_back(value_of(child, "id"));
    } else if (child.tag == "group") {
      collect_names(child, names);
    }
  }
}

std::string short_name(const Element& element, std::string_view prefix) {
  const std::string& id = value_of(element, "id");
  return name_from(id, id.rfind(prefix, 0) == 0 ? prefix.size() : 0);
}

void describe(Node& node, const Element& element, std::string name, const Source& parent) {
  node.name = std::move(name);
  node.source = source_within(parent, element, node.name.empty() ? element.tag : node.name);
  node.description = value_of(element, "description");
}

void read_array(const Element& element, Node& node) {
  if (value_of(element, "instances").empty()) {
    return;
  }
  const Number count = needed_number(element, "instances", node, "dim").value_or(1);
  if (count == 0) {
    node.defect = std::make_shared<Defect>(node.source, "the array has no elements", "dim");
  } else if (count > 1) {
    const auto stride = needed_number(element, "instaddr", node, "dimIncrement");
    node.dim = Dim{count, stride.value_or(0), {}};
    node.name += "%s";
  }
}

/// A register that is listed twice in one place has the fields of both lists. Others that share a
/// place are views of it, between which a mode chooses.
void join_views(std::vector<Register>& registers) {
  std::map<Number, std::map<std::string, Register*>> places;
  for (Register& reg : registers) {
    if (reg.offset) {
      places[*reg.offset].emplace(reg.name, &reg);
    }
  }
  for (Register& reg : registers) {
    if (!reg.offset) {
      continue;
    }
    const auto& views = places[*reg.offset];
    reg.alternate = views.size() > 1;
    Register& first = *views.at(reg.name);
    if (&first != &reg && first.properties.size == reg.properties.size) {
      std::move(reg.fields.begin(), reg.fields.end(), std::back_inserter(first.fields));
      reg.properties.size.reset();
    }
  }
  remove_where(registers, [](const Register& reg) { return !reg.properties.size; });
}

class ModuleReader {
 public:
  ModuleReader(const ModuleFile& file, Diagnostics& diagnostics)
      : resets_(form_of(file.evidence.resets, file.family->resets)),
        values_(form_of(file.evidence.values, file.family->values)),
        diagnostics_(&diagnostics) {}

  void read_members(const Element& owner, std::string_view prefix, const Source& source,
                    Cluster& cluster) const {
    cluster.registers.reserve(owner.children.size());
    for (const Element& child : owner.children) {
      if (child.tag == "register") {
        read_register(child, prefix, source, cluster.registers.emplace_back());
      } else if (child.tag == "group") {
        read_group(child, prefix, source, cluster.clusters.emplace_back());
      }
    }
    join_views(cluster.registers);
    tell_apart(cluster.registers, "_{:X}", *diagnostics_);
  }

 private:
  void read_group(const Element& element, std::string_view prefix, const Source& parent,
                  Cluster& cluster) const {
    describe(cluster, element, short_name(element, prefix), parent);
    cluster.offset = needed_number(element, "offset", cluster, "addressOffset");
    read_array(element, cluster);
    const std::string own = value_of(element, "id") + '_';
    std::vector<std::string_view> names;
    collect_names(element, names);
    const bool is_repeated = std::all_of(names.begin(), names.end(), [&](std::string_view name) {
      return remove_prefix(name, own);
    });
    read_members(element, is_repeated ? std::string_view(own) : prefix, cluster.source, cluster);
  }

  void read_register(const Element& element, std::string_view prefix, const Source& parent,
                     Register& reg) const {
    describe(reg, element, short_name(element, prefix), parent);
    reg.offset = needed_number(element, "offset", reg, "addressOffset");
    reg.properties.size = needed_number(element, "width", reg, "size").value_or(32);
    reg.fields.reserve(element.children.size());
    for (const Element& child : element.children) {
      if (child.tag == "bitfield") {
        read_field(child, value_of(element, "id"), reg);
      }
    }
    tell_apart(reg.fields, "_{}", *diagnostics_);
    read_array(element, reg);
  }

  /// The bits that no field covers stay unknown.
  void add_reset(const std::string& text, Bits bits, std::string_view field, Register& reg) const {
    const Readings readings = read_reset(text, bits);
    Properties& whole = reg.properties;
    if (const auto value = choose(readings, resets_)) {
      whole.reset_value = whole.reset_value.value_or(0) | (*value << bits.lsb);
      whole.reset_mask = whole.reset_mask.value_or(0) | (low_bits(bits.width) << bits.lsb);
    } else if (!text.empty()) {
      const bool is_open = resets_ == Form::unknown && readings.odd;
      reg.warnings.emplace_back(
          reg.source,
          fmt::format("the reset value '{}' of '{}' {}, so it is unknown", text, field,
                      is_open ? "may be decimal or hexadecimal" : "is no value of that field"),
          "reset");
    }
  }

  void read_field(const Element& element, const std::string& register_id, Register& reg) const {
    const std::string& id = value_of(element, "id");
    const std::string& description = value_of(element, "description");
    const auto bits = bits_of(element);
    std::string name = bits && is_made_up(id, bits->lsb, bits->width) ? name_in(description) : "";
    if (name.empty()) {
      name = name_within(id, register_id, reg.name);
    }
    if (bits) {
      add_reset(value_of(element, "resetval"), *bits, name, reg);
    }
    const std::string& access = value_of(element, "rwaccess");
    if (access == "N/A" || is_reserved(name, description)) {
      return;
    }
    Field& field = reg.fields.emplace_back();
    describe(field, element, std::move(name), reg.source);
    read_access(access, field);
    if (!bits) {
      field.defect = std::make_shared<Defect>(
          field.source, "its begin, end and width do not make a range of bits", "bitRange");
      return;
    }
    field.lsb = bits->lsb;
    field.width = bits->width;
    for (const Element& child : element.children) {
      if (child.tag == "bitenum") {
        add_value(child, id, *bits, field);
      }
    }
  }

  void add_value(const Element& element, const std::string& field_id, Bits bits,
                 Field& field) const {
    field.enumerations.resize(1);
    Enumerator& item = field.enumerations.front().values.emplace_back();
    describe(item, element, name_within(value_of(element, "id"), field_id, field.name),
             field.source);
    const auto written = needed_number(element, "value", item, "value");
    const Readings readings = read_value(written.value_or(0), bits);
    item.value = choose(readings, values_);
    if (!item.value) {
      const bool is_open = values_ == Form::unknown && readings.odd;
      item.defect = std::make_shared<Defect>(
          item.source,
          fmt::format("0x{:X} {}", *written,
                      is_open ? "may or may not be shifted" : "does not fit the field"),
          "value");
    }
  }

  Form resets_;
  Form values_;
  Diagnostics* diagnostics_;
};

}  // namespace

std::optional<Number> needed_number(const Element& element, std::string_view attribute, Node& item,
                                    std::string_view tag) {
  std::string cause;
  try {
    if (const std::string& text = value_of(element, attribute); !text.empty()) {
      return parse_number(text, item.source);
    }
    cause = fmt::format("it has no {}", attribute);
  } catch (const Defect& defect) {
    cause = defect.cause;
  }
  item.defect = std::make_shared<Defect>(item.source, cause, item.defect ? "" : tag);
  return std::nullopt;
}

void read_module(const ModuleFile& file, Peripheral& peripheral, Diagnostics& diagnostics) {
  const std::string& name = value_of(file.root, file.root.attribute("name") ? "name" : "id");
  std::vector<std::string_view> names;
  collect_names(file.root, names);
  ModuleReader(file, diagnostics)
      .read_members(file.root, shared_prefix(names, name), {file.source.file, 0, peripheral.name},
                    peripheral);
}

}  // namespace pmu::gen::targetdb
