// Headers of prefixed constants, for C and assembly.
#include <fmt/core.h>

#include <map>
#include <set>
#include <utility>

#include "emit/macros.hpp"
#include "emit/names.hpp"
#include "stages.hpp"

namespace pmu::gen {
namespace {

/// A sum of a constant and one term for each array around an item.
struct Position {
  Number first = 0;
  Number last = 0;
  std::string terms;
  std::string parameters;
  unsigned arrays = 0;
};

std::string c_include(const std::string& stem) { return fmt::format("#include \"{}.h\"\n", stem); }

std::string c_prefix(std::string name) {
  for (auto at = name.find("::"); at != std::string::npos; at = name.find("::")) {
    name.replace(at, 2, "_");
  }
  return macro_word(name);
}

class CEmitter {
  using Taken = std::unordered_set<std::string>;

 public:
  CEmitter(const Device& device, const Catalog& catalog, const std::string& name,
           Diagnostics& diagnostics)
      : device_(&device),
        catalog_(&catalog),
        folder_(last_component(name)),
        prefix_(c_prefix(name)),
        macros_(prefix_, diagnostics),
        file_names_(diagnostics, catalog.constants.empty()
                                     ? Taken{"integers", "events"}
                                     : Taken{"integers", "events", "constants"}) {}

  Files run() && {
    for (const Peripheral& peripheral : device_->peripherals) {
      file_of_[&peripheral] = file_names_.claim(peripheral);
    }
    const auto interrupts = distinct_interrupts(*device_);
    interrupts_ = {interrupts.begin(), interrupts.end()};
    add_part("integers", macros_.suffix_macros());
    add_numbers("events", "_EVENT", catalog_->events);
    add_numbers("constants", "_CONSTANT", catalog_->constants);
    const RegisterOwners owners(*device_);
    for (const Peripheral& peripheral : device_->peripherals) {
      const Peripheral& owner = owners.of(peripheral);
      add_part(file_of_[&peripheral],
               c_include(&owner == &peripheral ? "integers" : file_of_[&owner]) +
                   constants(peripheral, owner));
    }
    add_file(folder_, umbrella_);
    return std::move(files_);
  }

 private:
  void add_file(const std::string& stem, const std::string& text) {
    // In lower case, which no constant is.
    const std::string guard = lower_case(prefix_ + '_' + macro_word(stem)) + "_h";
    files_[stem + ".h"] =
        fmt::format("{0}#ifndef {1}\n#define {1}\n\n{2}\n#endif\n", banner(*device_), guard, text);
  }

  void add_part(const std::string& name, const std::string& text) {
    add_file(folder_ + '/' + name, text);
    umbrella_ += c_include(folder_ + '/' + name);
  }

  template <class Item>
  void add_numbers(const std::string& part, const char* kind, const std::vector<Item>& items) {
    std::string text;
    for (const Item& item : items) {
      text += comment_above(item) + macros_.define(macros_.stem(prefix_ + kind, item), "",
                                                   macros_.constant(item.number), item);
    }
    if (!text.empty()) {
      add_part(part, c_include("integers") + '\n' + text);
    }
  }

  /// A numbered array is indexed by its numbers, and a labelled one by position.
  [[nodiscard]] Position within(Position outer, const Node& node, Number offset) const {
    outer.first += offset;
    outer.last += offset + element_offset(node, element_count(node) - 1);
    if (node.dim) {
      const std::string index = fmt::format("n{}", ++outer.arrays);
      const Number first = first_index(*node.dim).value_or(0);
      outer.terms += fmt::format(
          " + {} * {}", macros_.constant(node.dim->stride, outer.last > low_bits(32) ? 64 : 32),
          first == 0 ? '(' + index + ')' : fmt::format("(({}) - {})", index, first));
      outer.parameters += (outer.parameters.empty() ? "" : ", ") + index;
    }
    return outer;
  }

  std::string define_position(const std::string& name, const Position& at, const Node& node) {
    const std::string first = macros_.constant(at.first, at.last > low_bits(32) ? 64 : 32);
    return macros_.define(name, at.parameters,
                          at.terms.empty() ? first : '(' + first + at.terms + ')', node);
  }

  std::string array_facts(const std::string& stem, const Node& node) {
    if (!node.dim) {
      return {};
    }
    std::string text = macros_.define(stem + "_COUNT", "", std::to_string(node.dim->count), node);
    if (!first_index(*node.dim)) {
      Number position = 0;
      for (const std::string& label : node.dim->labels) {
        text += macros_.define(stem + "_INDEX_" + macro_word(label), "", std::to_string(position++),
                               node);
      }
    }
    return text;
  }

  std::string constants(const Peripheral& peripheral, const Peripheral& owner) {
    const std::string stem = macros_.stem(prefix_, peripheral);
    const Position base = within({}, peripheral, *peripheral.offset);
    std::string text = '\n' + comment_above(peripheral);
    is_layout_ = peripheral.extent.has_value();
    if (const auto& extent = peripheral.extent) {
      text += macros_.define(stem + "_BYTES", "", std::to_string(extent->bytes), peripheral);
      text +=
          macros_.define(stem + "_ALIGNMENT", "", std::to_string(extent->alignment), peripheral);
    } else {
      text += define_position(stem + "_BASE", base, peripheral);
    }
    text += array_facts(stem, peripheral);
    for (const Interrupt& interrupt : peripheral.interrupts) {
      if (interrupts_.count(&interrupt) != 0) {
        text += macros_.define(macros_.stem(prefix_ + "_IRQ", interrupt), "",
                               std::to_string(interrupt.number), interrupt);
      }
    }
    addresses_only_ = &owner != &peripheral;
    return text + members(owner, stem, base, {});
  }

  std::string members(const Cluster& owner, const std::string& outer, const Position& address,
                      const Position& offset) {
    std::string text;
    for (const Register& reg : owner.registers) {
      const std::string stem = macros_.stem(outer, reg);
      text += addresses_only_ ? "" : '\n' + comment_above(reg);
      if (reg.offset && !is_layout_) {
        text += define_position(stem + "_ADDRESS", within(address, reg, *reg.offset), reg);
      }
      text += addresses_only_ ? "" : register_facts(reg, stem, offset);
    }
    for (const Cluster& inner : owner.clusters) {
      const std::string stem = macros_.stem(outer, inner);
      text += addresses_only_ || !inner.dim
                  ? ""
                  : '\n' + comment_above(inner) + array_facts(stem, inner);
      text += members(inner, stem, within(address, inner, *inner.offset),
                      within(offset, inner, *inner.offset));
    }
    return text;
  }

  std::string register_facts(const Register& reg, const std::string& stem, const Position& offset) {
    std::string text;
    if (reg.offset) {
      text += define_position(stem + "_OFFSET", within(offset, reg, *reg.offset), reg);
    }
    text += array_facts(stem, reg);
    if (reg.system) {
      text += system_names(reg, stem);
    }
    if (reg.system && reg.system->res1 != 0) {
      text += macros_.define(stem + "_RES1", "", macros_.constant(reg.system->res1, 64), reg);
    }
    const Number all = low_bits(*reg.properties.size);
    if (reg.properties.reset_value && (reg.properties.reset_mask.value_or(0) & all) == all) {
      text +=
          macros_.define(stem + "_RESET_VALUE", "",
                         macros_.constant(*reg.properties.reset_value & all, value_bits(reg)), reg);
    }
    for (const Field& field : reg.fields) {
      text += field_facts(field, macros_.stem(stem, field), value_bits(reg));
    }
    return text;
  }

  /// The generic names, which every assembler knows whatever its -march.
  std::string system_names(const Register& reg, const std::string& stem) {
    const SystemView& view = *reg.system;
    std::string text;
    for (Number i = 0; i < element_count(reg); ++i) {
      const Number crm_op2 = (view.crm * 8) + view.op2 + i;
      text += macros_.define(
          stem + "_SYSREG" + (reg.dim ? '_' + std::to_string(i) : ""), "",
          fmt::format("S{}_{}_C{}_C{}_{}", view.op0, view.op1, view.crn, crm_op2 / 8, crm_op2 % 8),
          reg);
    }
    return text;
  }

  std::string field_facts(const Field& field, const std::string& stem, Number bits) {
    std::string text = comment_above(field);
    text += macros_.define(stem + "_SHIFT", "", std::to_string(*field.lsb), field);
    text += macros_.define(stem + "_WIDTH", "", std::to_string(*field.width), field);
    text += macros_.define(stem + "_MASK", "",
                           macros_.constant(low_bits(*field.width) << *field.lsb, bits), field);
    std::set<std::pair<std::string_view, Number>> seen;
    for (const Enumeration& enumeration : field.enumerations) {
      for (const Enumerator& item : enumeration.values) {
        if (!item.value) {
          text += fmt::format("// Any other value means {}.\n", macro_word(item.name));
        } else if (seen.emplace(item.name, *item.value).second) {
          const std::string name = macros_.stem(stem, item);
          text += macros_.define(name, "", macros_.constant(*item.value, bits), item);
          text += item.dont_care == 0
                      ? ""
                      : macros_.define(name + "_DONT_CARE", "",
                                       macros_.constant(item.dont_care, bits), item);
        }
      }
    }
    return field.is_signed ? text + macros_.define(stem + "_SIGNED", "", "1", field) : text;
  }

  const Device* device_;
  const Catalog* catalog_;
  std::string folder_;
  std::string prefix_;
  Macros macros_;
  Scope file_names_;
  std::map<const Peripheral*, std::string> file_of_;
  std::set<const Interrupt*> interrupts_;
  bool addresses_only_ = false;  // Another instance of a peripheral shares the first's fields.
  bool is_layout_ = false;       // Its words have offsets, but no addresses.
  std::string umbrella_;
  Files files_;
};

}  // namespace

Files emit_c(const Device& device, const Catalog& catalog, const std::string& prefix,
             Diagnostics& diagnostics) {
  return CEmitter(device, catalog, prefix, diagnostics).run();
}

}  // namespace pmu::gen
