// A defect costs only the item that has it.
#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>
#include <tuple>
#include <type_traits>

#include "model/alike.hpp"
#include "model/limits.hpp"
#include "stages.hpp"

namespace pmu::gen {
namespace {

/// Removes, with a warning, each item for which `defect_of` names a defect.
template <class Items, class Check>
void drop_defective(Items& items, Diagnostics& diagnostics, Check defect_of) {
  remove_where(items, [&](const auto& item) {
    for (const Defect& warning : item.warnings) {
      diagnostics.warn(warning.source, warning.cause);
    }
    if (item.defect) {
      diagnostics.warn(item.defect->source, item.defect->cause + ", so it is left out");
      return true;
    }
    const bool needs_name = !std::is_same_v<typename Items::value_type, Enumeration>;
    const std::string defect = needs_name && item.name.empty() ? "it has no name" : defect_of(item);
    if (!defect.empty()) {
      diagnostics.warn(item.source, defect + ", so it is left out");
    }
    return !defect.empty();
  });
}

std::string field_defect(const Field& field, Number bits) {
  const Number width = field.width.value_or(0);
  if (!field.lsb || width == 0) {
    return "its bit range is missing or empty";
  }
  if (width > bits || *field.lsb > bits - width) {
    return fmt::format("bits {}:{} lie outside the {}-bit register", *field.lsb + width - 1,
                       *field.lsb, bits);
  }
  if (field.holds_address && (field.array || field.is_signed || !field.enumerations.empty() ||
                              field.behaviour.write_constraint)) {
    return "an address cannot be an array, be signed, or have named values or a writeConstraint";
  }
  return {};
}

std::string register_defect(const Register& reg) {
  const Number size = reg.properties.size.value_or(0);
  if (size > 64) {
    return fmt::format("its size is {} bits, which is more than 64", size);
  }
  if (!reg.offset && !reg.system && !reg.coprocessor) {
    return "it has no addressOffset";
  }
  if (element_count(reg) == 0) {
    return "the array has no elements";
  }
  constexpr Number crm_op2_values = 128;
  const Number first =
      std::max(reg.system ? (reg.system->crm * 8) + reg.system->op2 : 0,
               reg.coprocessor ? (reg.coprocessor->crm * 8) + reg.coprocessor->opc2 : 0);
  if ((reg.system || reg.coprocessor) && element_count(reg) > crm_op2_values - first) {
    return "the array runs past the last value of CRm:op2";
  }
  return {};
}

void validate_values(Field& field, Diagnostics& diagnostics) {
  const Number width = field.width.value_or(0);
  drop_defective(field.enumerations, diagnostics, [](const Enumeration&) { return ""; });
  for (Enumeration& enumeration : field.enumerations) {
    drop_defective(enumeration.values, diagnostics, [&](const Enumerator& item) {
      const Number value = item.value.value_or(0);
      return value > low_bits(width) ? fmt::format("{} does not fit the {}-bit field", value, width)
                                     : "";
    });
    for (Enumerator& item : enumeration.values) {
      item.dont_care &= low_bits(width);
    }
  }
  auto& constraint = field.behaviour.write_constraint;
  if (constraint && constraint->kind == WriteConstraint::Kind::enumerated &&
      field.enumerations.empty()) {
    diagnostics.note(field.source, "it has no enumerated values, so any value may be written");
    constraint.reset();
  }
}

/// A header gives all elements of an array the values and the sign of the first.
void part_unlike_elements(Register& reg, Diagnostics& diagnostics) {
  std::map<std::string, const Field*> first_of;
  std::set<std::string> unlike;
  for (const Field& field : reg.fields) {
    if (field.array) {
      const Field& first = *first_of.emplace(field.array->name, &field).first->second;
      if (field.array->distance != 0 &&
          (first.is_signed != field.is_signed || !have_same_values(first, field)) &&
          unlike.insert(field.array->name).second) {
        diagnostics.note(field.source, "its elements differ, so each has a name of its own");
      }
    }
  }
  for (Field& field : reg.fields) {
    if (field.array && unlike.count(field.array->name) != 0) {
      field.array.reset();
    }
  }
}

/// Bits may be one field to a read and another to a write, so each direction is checked alone.
void report_overlaps(const Register& reg, Diagnostics& diagnostics) {
  const auto end_of = [](const Field* field) {
    return field == nullptr ? 0 : field->lsb.value_or(0) + field->width.value_or(0);
  };
  const Field* highest_read = nullptr;
  const Field* highest_written = nullptr;
  for (const Field& field : reg.fields) {
    const Field* read = is_readable(field) ? highest_read : nullptr;
    const Field* written = is_writable(field) ? highest_written : nullptr;
    const Field* other = end_of(written) > end_of(read) ? written : read;
    if (other != nullptr && field.lsb < end_of(other)) {
      diagnostics.warn(field.source, "it overlaps " + other->name);
    }
    if (is_readable(field) && end_of(&field) > end_of(read)) {
      highest_read = &field;
    }
    if (is_writable(field) && end_of(&field) > end_of(written)) {
      highest_written = &field;
    }
  }
}

void validate_fields(Register& reg, Diagnostics& diagnostics) {
  drop_defective(reg.fields, diagnostics,
                 [&](const Field& field) { return field_defect(field, value_bits(reg)); });
  if (reg.fields.empty()) {
    reg.fields.push_back(implied_field(reg));
  }
  std::sort(reg.fields.begin(), reg.fields.end(), [](const Field& a, const Field& b) {
    return std::tie(a.lsb, a.source.line, a.name) < std::tie(b.lsb, b.source.line, b.name);
  });
  for (Field& field : reg.fields) {
    validate_values(field, diagnostics);
  }
  report_overlaps(reg, diagnostics);
  part_unlike_elements(reg, diagnostics);
}

/// Gives the register a size that a bus can access. A size of 0 says nothing, so `usual` counts.
void fit_size(Register& reg, Number usual, Diagnostics& diagnostics) {
  const Number stated = reg.properties.size.value_or(0);
  reg.properties.size = stated != 0 ? stated : usual;
  if (reg.fields.empty()) {
    reg.fields.push_back(implied_field(reg));
  } else if (reg.fields[0].is_implied) {
    reg.fields[0].width = value_bits(reg);
  }
  Number size = 8;
  while (size < reg.properties.size) {
    size *= 2;
  }
  reg.properties.size = size;
  if (size != stated) {
    diagnostics.warn(reg.source, fmt::format("its size is {} bit{}, so it is accessed as {}",
                                             stated, stated == 1 ? "" : "s", size));
  }
}

void validate_members(Cluster& cluster, Diagnostics& diagnostics) {
  drop_defective(cluster.registers, diagnostics, register_defect);
  const Number usual = cluster.properties.size.value_or(0);
  for (Register& reg : cluster.registers) {
    fit_size(reg, usual == 0 || usual > 64 ? 32 : usual, diagnostics);
    validate_fields(reg, diagnostics);
    check_writes(reg, diagnostics);
  }
  drop_defective(cluster.clusters, diagnostics, [](const Cluster& inner) {
    if (element_count(inner) == 0) {
      return "the array has no elements";
    }
    return inner.offset ? "" : "it has no addressOffset";
  });
  for (Cluster& inner : cluster.clusters) {
    validate_members(inner, diagnostics);
  }
}

}  // namespace

void validate(Device& device, Diagnostics& diagnostics) {
  drop_defective(device.peripherals, diagnostics,
                 [](const Peripheral& item) { return item.offset ? "" : "it has no baseAddress"; });
  for (Peripheral& peripheral : device.peripherals) {
    validate_members(peripheral, diagnostics);
    drop_defective(peripheral.interrupts, diagnostics, [](const Interrupt& item) {
      return item.number > low_bits(31) ? "its number does not fit an int" : "";
    });
  }
  check_expansion(device);  // Again, since a side file may have added to it.
  check_addresses(device, diagnostics);
  find_like_peripherals(device);
}

}  // namespace pmu::gen
