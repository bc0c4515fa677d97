#include "model/limits.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace pmu::gen {
namespace {

template <class Item>
Number own_footprint(const Item& item) {
  Number bytes = sizeof(Item) + item.name.size() + item.description.size() +
                 item.derived_from.size() + item.source.element.size();
  for (const Defect& warning : item.warnings) {
    bytes += sizeof(Defect) + warning.cause.size() + warning.source.element.size();
  }
  if (item.dim) {
    for (const std::string& label : item.dim->labels) {
      bytes += sizeof(std::string) + label.size();
    }
  }
  return bytes;
}

template <class Items>
Number footprint_of_all(const Items& items) {
  Number bytes = 0;
  for (const auto& item : items) {
    bytes += footprint(item);
  }
  return bytes;
}

Failure past_64_bits(const Node& node) {
  return {node.source, "its position does not fit in 64 bits"};
}

Number checked_total(Number total, const Node& node) {
  if (total > max_expanded_fields) {
    throw Failure(node.source, fmt::format("its arrays expand to more than the limit of {} fields",
                                           max_expanded_fields));
  }
  return total;
}

/// An element with nothing in it still takes time, so it counts as one.
Number in_all_elements(Number fields, const Node& node) {
  return checked_total(
      checked_total(std::max<Number>(fields, 1), node) * checked_total(element_count(node), node),
      node);
}

Number fields_in_one_element(const Cluster& cluster, std::size_t depth) {
  if (depth > max_cluster_depth) {
    throw Failure(cluster.source,
                  fmt::format("clusters nest deeper than the limit of {}", max_cluster_depth));
  }
  Number total = 0;
  for (const Register& reg : cluster.registers) {
    Number fields = 0;
    for (const Field& field : reg.fields) {
      fields += in_all_elements(1, field);
    }
    total += in_all_elements(fields, reg);
  }
  for (const Cluster& inner : cluster.clusters) {
    total += in_all_elements(fields_in_one_element(inner, depth + 1), inner);
  }
  return total;
}

}  // namespace

void CopyBudget::spend(Number copies, Number bytes_each, const Source& source) {
  if (bytes_each != 0 && copies > left_ / bytes_each) {
    throw Failure(source, fmt::format("derivations and arrays copy more than the limit of {} MiB",
                                      max_copied_mebibytes));
  }
  left_ -= copies * bytes_each;
}

Number footprint(const Enumerator& item) { return own_footprint(item); }

Number footprint(const Enumeration& item) {
  return own_footprint(item) + footprint_of_all(item.values);
}

Number footprint(const Field& item) {
  return own_footprint(item) + footprint_of_all(item.enumerations);
}

Number footprint(const Register& item) {
  return own_footprint(item) + item.alternate_group.size() + footprint_of_all(item.fields);
}

Number footprint(const Cluster& item) {
  return own_footprint(item) + footprint_of_all(item.registers) + footprint_of_all(item.clusters);
}

Number checked_sum(Number a, Number b, const Node& node) {
  if (a + b < a) {
    throw past_64_bits(node);
  }
  return a + b;
}

Number check_last_element(Number first, const Node& node) {
  Number span = 0;
  if (node.dim && __builtin_mul_overflow(node.dim->count - 1, node.dim->stride, &span)) {
    throw past_64_bits(node);
  }
  return checked_sum(first, span, node);
}

void check_expansion(const Device& device) {
  const RegisterOwners owners(device);
  Number total = 0;
  for (const Peripheral& peripheral : device.peripherals) {
    total = checked_total(
        total + in_all_elements(fields_in_one_element(owners.of(peripheral), 0), peripheral),
        peripheral);
  }
}

}  // namespace pmu::gen
