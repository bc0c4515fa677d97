// Narrows a device to one core, for C, which cannot refuse at compile time what the core lacks.
#include <algorithm>

#include "stages.hpp"

namespace pmu::gen {
namespace {

bool has(const Names& names, const std::string& name) {
  return std::find(names.begin(), names.end(), name) != names.end();
}

void narrow(Peripheral& peripheral, const Core& core) {
  const auto is_absent = [&](const auto& item) {
    return !std::all_of(item.needs.begin(), item.needs.end(),
                        [&](const std::string& feature) { return has(core.features, feature); });
  };
  remove_where(peripheral.registers, is_absent);
  for (Register& reg : peripheral.registers) {
    remove_where(reg.fields, is_absent);
    if (reg.dim && reg.system) {
      reg.dim->count = std::min(reg.dim->count, core.counters);
    }
    for (Field& field : reg.fields) {
      if (field.per_element) {
        field.width = std::min(field.width.value_or(0), core.counters);
      }
    }
  }
}

}  // namespace

void keep_only_core(const std::string& name, Device& device, Catalog& catalog) {
  const Core* core = find_named(catalog.cores, name);
  if (core == nullptr) {
    throw Failure(whole_file("--core"), "no side file declares a core called " + name);
  }
  Core complete = *core;
  for (const Feature& feature : catalog.features) {
    if (feature.is_default && !has(core->lacks, feature.name)) {
      complete.features.push_back(feature.name);
    }
  }
  for (Peripheral& peripheral : device.peripherals) {
    narrow(peripheral, complete);
  }
  remove_where(catalog.events, [&](const Event& event) { return !event.belongs_to(name); });
}

}  // namespace pmu::gen
