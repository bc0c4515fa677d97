// Where registers end up: within 64 bits, aligned, and not on one another.
#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <tuple>
#include <unordered_set>

#include "model/limits.hpp"
#include "stages.hpp"

namespace pmu::gen {
namespace {

void check_last_elements(const Cluster& members, Number base, Diagnostics& diagnostics) {
  for (const Register& reg : members.registers) {
    const Number last = check_last_element(checked_sum(base, reg.offset.value_or(0), reg), reg);
    checked_sum(last, (*reg.properties.size / 8) - 1, reg);
    if (reg.offset &&
        (last | element_offset(reg, element_count(reg) > 1 ? 1 : 0)) % (*reg.properties.size / 8) !=
            0) {
      diagnostics.warn(reg.source,
                       "its address is not a multiple of its size, so an access may fault");
    }
  }
  for (const Cluster& inner : members.clusters) {
    check_last_elements(inner, check_last_element(checked_sum(base, *inner.offset, inner), inner),
                        diagnostics);
  }
}

struct Placed {
  Number offset;
  const Register* reg;
};

/// Leaves out what is declared to be an alternate view.
void place(const Cluster& members, Number base, std::vector<Placed>& placed) {
  for (const Register& reg : members.registers) {
    for (Number i = 0; reg.offset && !reg.alternate && i < element_count(reg); ++i) {
      placed.push_back({base + *reg.offset + element_offset(reg, i), &reg});
    }
  }
  for (const Cluster& inner : members.clusters) {
    for (Number i = 0; !inner.alternate && i < element_count(inner); ++i) {
      place(inner, base + *inner.offset + element_offset(inner, i), placed);
    }
  }
}

Number last_byte(const Placed& item) { return item.offset + (*item.reg->properties.size / 8) - 1; }

/// A register that can only be read may share its address with one that can only be written.
void report_collisions(const Peripheral& peripheral, Diagnostics& diagnostics) {
  std::vector<Placed> placed;
  place(peripheral, 0, placed);
  // The rest of the key keeps the messages the same from run to run.
  const auto key = [](const Placed& item) {
    return std::tie(item.offset, item.reg->source.line, item.reg->name);
  };
  std::sort(placed.begin(), placed.end(),
            [&](const Placed& a, const Placed& b) { return key(a) < key(b); });
  std::unordered_set<const Register*> reported;
  for (const auto direction : std::array{is_readable, is_writable}) {
    const Placed* highest = nullptr;
    for (const Placed& item : placed) {
      if (std::none_of(item.reg->fields.begin(), item.reg->fields.end(), direction)) {
        continue;
      }
      if (highest != nullptr && item.offset <= last_byte(*highest) &&
          reported.insert(item.reg).second) {
        diagnostics.warn(item.reg->source,
                         fmt::format("it collides with {} at offset 0x{:X}; both are kept",
                                     highest->reg->name, item.offset));
      }
      if (highest == nullptr || last_byte(item) > last_byte(*highest)) {
        highest = &item;
      }
    }
  }
}

}  // namespace

void check_addresses(const Device& device, Diagnostics& diagnostics) {
  const RegisterOwners owners(device);
  for (const Peripheral& peripheral : device.peripherals) {
    check_last_elements(owners.of(peripheral), check_last_element(*peripheral.offset, peripheral),
                        diagnostics);
    report_collisions(peripheral, diagnostics);
  }
}

}  // namespace pmu::gen
