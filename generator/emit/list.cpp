// One tab-separated line a field, with arrays expanded.
#include <fmt/core.h>

#include <ostream>

#include "stages.hpp"

namespace pmu::gen {
namespace {

/// `prefix` is the start of each line, up to the register's own name.
void list_register(const Register& reg, const std::string& prefix, Number base, std::ostream& out) {
  for (Number i = 0; reg.offset && i < element_count(reg); ++i) {
    for (const Field& field : reg.fields) {
      out << fmt::format("{}{}\t0x{:X}\t{}\t{}\t{}\t{}\t{}\n", prefix, element_name(reg, i),
                         base + *reg.offset + element_offset(reg, i),
                         reg.properties.size.value_or(0), field.name, field.lsb.value_or(0),
                         field.width.value_or(0),
                         spelling(field.access.value_or(Access::read_write)));
    }
  }
}

void list_cluster(const Cluster& cluster, const Cluster& members, const std::string& prefix,
                  char separator, Number base, std::ostream& out) {
  for (Number i = 0; i < element_count(cluster); ++i) {
    const std::string inner_prefix = prefix + element_name(cluster, i) + separator;
    const Number address = base + cluster.offset.value_or(0) + element_offset(cluster, i);
    for (const Register& reg : members.registers) {
      list_register(reg, inner_prefix, address, out);
    }
    for (const Cluster& inner : members.clusters) {
      list_cluster(inner, inner, inner_prefix, '.', address, out);
    }
  }
}

}  // namespace

void emit_list(const Device& device, std::ostream& out) {
  const RegisterOwners owners(device);
  for (const Peripheral& peripheral : device.peripherals) {
    list_cluster(peripheral, owners.of(peripheral), "", '\t', 0, out);
  }
}

}  // namespace pmu::gen
