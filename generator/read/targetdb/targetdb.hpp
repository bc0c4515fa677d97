// The parts of the reader of TI's targetdb: a device file, and a module file for each peripheral.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "model/device.hpp"
#include "read/xml.hpp"

namespace pmu::gen::targetdb {

/// Whether this <device> is a targetdb device file, where it could also be CMSIS-SVD.
bool is_device_file(const Element& root);
Device read_device(const Element& root, const Source& file, const std::string& cpu,
                   Diagnostics& diagnostics);

/// The peripherals as `cpu` sees them. It may be empty if all CPUs that see any see the same.
std::vector<const Element*> view_of(const Element& root, const Source& file,
                                    const std::string& cpu);

/// Gives the field the rule that TI's word stands for, or else a safe one and a warning.
void read_access(const std::string& word, Field& field);
/// Holds back a warning if the field's description contradicts its rule.
void check_description(Field& field);

/// Empty if there is no such attribute.
inline const std::string& value_of(const Element& element, std::string_view attribute) {
  static const std::string none;
  const auto* found = find_named(element.attributes, attribute);
  return found != nullptr ? found->value : none;
}

template <class Visit>
void each_register(Cluster& cluster, const Visit& visit) {
  for (Register& reg : cluster.registers) {
    visit(reg);
  }
  for (Cluster& inner : cluster.clusters) {
    each_register(inner, visit);
  }
}

}  // namespace pmu::gen::targetdb
