#include "model/device.hpp"

#include <strings.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <charconv>
#include <cstddef>
#include <iterator>
#include <set>
#include <utility>

namespace pmu::gen {
namespace {

constexpr std::array<const char*, 5> access_spellings{"read-only", "write-only", "read-write",
                                                      "writeOnce", "read-writeOnce"};

}  // namespace

RegisterOwners::RegisterOwners(const Device& device) {
  for (const Peripheral& peripheral : device.peripherals) {
    by_serial_.emplace(peripheral.serial, &peripheral);
  }
}

const Peripheral& RegisterOwners::of(const Peripheral& peripheral) const {
  return *by_serial_.at(peripheral.same_registers_as.value_or(peripheral.serial));
}

std::string_view spelling(Access access) {
  return access_spellings.at(static_cast<std::size_t>(access));
}

std::optional<Access> access_spelled(const std::string& text) {
  for (std::size_t i = 0; i < access_spellings.size(); ++i) {
    if (strcasecmp(access_spellings.at(i), text.c_str()) == 0) {
      return static_cast<Access>(i);
    }
  }
  return std::nullopt;
}

Number value_bits(const Register& reg) { return reg.system ? 64 : reg.properties.size.value_or(0); }

Number known_at_reset(const Register& reg) {
  return reg.properties.reset_value ? reg.properties.reset_mask.value_or(0) : 0;
}

bool stores_writes(const Field& field) {
  return field.behaviour.write_effect.value_or(WriteEffect::stores) == WriteEffect::stores &&
         is_writable(field);
}

Number bits_of(const Field& field) {
  return low_bits(field.width.value_or(0)) << field.lsb.value_or(0);
}

Number bits_at_reset(const Register& reg) {
  return reg.properties.reset_value.value_or(0) & reg.properties.reset_mask.value_or(0);
}

bool has_registers(const Cluster& cluster) {
  return !cluster.registers.empty() ||
         std::any_of(cluster.clusters.begin(), cluster.clusters.end(), has_registers);
}

Field implied_field(const Register& reg) {
  Field field;
  field.name = "value";
  field.source = reg.source;
  field.lsb = 0;
  field.width = value_bits(reg);
  field.access = reg.properties.access;
  field.behaviour = reg.behaviour;
  field.is_implied = true;
  return field;
}

Number low_bits(Number count) { return count >= 64 ? ~Number{0} : (Number{1} << count) - 1; }

bool is_readable(const Field& field) {
  return field.access != Access::write_only && field.access != Access::write_once;
}

bool is_writable(const Field& field) { return field.access != Access::read_only; }

std::optional<Number> first_index(const Dim& dim) {
  Number first = 0;
  for (std::size_t i = 0; i < dim.labels.size(); ++i) {
    const std::string& label = dim.labels[i];
    if (i == 0 && label.size() < 10) {
      std::from_chars(label.data(), label.data() + label.size(), first);
    }
    if (label != std::to_string(first + i)) {
      return std::nullopt;
    }
  }
  return first;
}

bool is_one_letter(std::string_view label) {
  return label.size() == 1 && std::isalpha(static_cast<unsigned char>(label[0])) != 0;
}

std::optional<Numbering> numbering_of(const Dim& dim) {
  Dim tried = dim;
  const auto is_gap = [](const std::string& a, const std::string& b) { return a[0] + 1 != b[0]; };
  for (const bool is_downwards : {false, true}) {
    Names& labels = tried.labels;
    if (const auto first = first_index(tried)) {
      return Numbering{*first, is_downwards};
    }
    if (std::all_of(labels.begin(), labels.end(), is_one_letter) &&
        std::adjacent_find(labels.begin(), labels.end(), is_gap) == labels.end()) {
      return Numbering{0, is_downwards};
    }
    std::reverse(labels.begin(), labels.end());
  }
  return std::nullopt;
}

Number element_count(const Node& node) { return node.dim ? node.dim->count : 1; }

Number element_offset(const Node& node, Number position) {
  return node.dim ? position * node.dim->stride : 0;
}

std::string element_name(const Node& node, Number position) {
  if (!node.dim) {
    return node.name;
  }
  const Names& labels = node.dim->labels;
  return with_label(node.name, labels.empty() ? std::to_string(position) : labels.at(position));
}

std::vector<const Interrupt*> distinct_interrupts(const Device& device) {
  std::set<std::pair<std::string_view, Number>> seen;
  std::vector<const Interrupt*> found;
  for (const Peripheral& peripheral : device.peripherals) {
    for (const Interrupt& item : peripheral.interrupts) {
      if (seen.emplace(item.name, item.number).second) {
        found.push_back(&item);
      }
    }
  }
  return found;
}

void settle(Node& node, std::string_view tag) {
  remove_where(node.warnings, [&](const Defect& warning) { return warning.tag == tag; });
  if (node.defect && node.defect->tag == tag) {
    node.defect.reset();
  }
}

bool has_placeholder(std::string_view name) { return name.find("%s") != std::string_view::npos; }

std::string with_label(std::string name, std::string_view label) {
  for (const std::string_view placeholder : {"[%s]", "%s"}) {
    if (const auto at = name.find(placeholder); at != std::string::npos) {
      return name.replace(at, placeholder.size(), label);
    }
  }
  return name;
}

}  // namespace pmu::gen
