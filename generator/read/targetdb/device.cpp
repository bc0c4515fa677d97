// A device file to the model: its peripherals, and which of them share their registers.
#include <map>
#include <unordered_map>
#include <utility>

#include "read/targetdb/corrections.hpp"
#include "read/targetdb/module.hpp"
#include "read/targetdb/names.hpp"
#include "read/targetdb/targetdb.hpp"

namespace pmu::gen::targetdb {
namespace {

/// All that a module states but its descriptions, in a form that is quick to compare.
class Signature {
 public:
  explicit Signature(const Cluster& members) { add_members(members); }

  std::string layout;
  std::vector<Number> resets;

 private:
  void add(const Node& node, std::initializer_list<Number> facts) {
    layout.append(node.name).append(1, node.defect ? '\1' : '\0');
    layout.append(reinterpret_cast<const char*>(facts.begin()), facts.size() * sizeof(Number));
  }

  void add(const Field& field) {
    add(field, {field.lsb.value_or(0), field.width.value_or(0), static_cast<Number>(*field.access),
                static_cast<Number>(field.behaviour.write_effect.value_or(WriteEffect::stores))});
    for (const Enumeration& list : field.enumerations) {
      for (const Enumerator& item : list.values) {
        add(item, {item.value.value_or(0)});
      }
    }
    layout += '\2';
  }

  void add_members(const Cluster& members) {
    for (const Register& reg : members.registers) {
      add(reg, {reg.offset.value_or(0), element_count(reg), element_offset(reg, 1),
                *reg.properties.size, reg.fields.size()});
      resets.insert(resets.end(), {bits_at_reset(reg), reg.properties.reset_mask.value_or(0)});
      for (const Field& field : reg.fields) {
        add(field);
      }
    }
    for (const Cluster& inner : members.clusters) {
      add(inner, {inner.offset.value_or(0), element_count(inner), element_offset(inner, 1)});
      add_members(inner);
    }
    layout += '\3';
  }
};

class Sharing {
 public:
  explicit Sharing(Diagnostics& diagnostics) : diagnostics_(&diagnostics) {}

  /// Gives the peripheral its registers, or the serial of an earlier one that has the same.
  void give_registers(ModuleFile& file, Peripheral& peripheral) {
    peripheral.description = value_of(file.root, "description");
    auto known = by_file_.find(&file);
    if (known == by_file_.end()) {
      known = by_file_.emplace(&file, read(file, peripheral)).first;
      file.root.children = std::vector<Element>();  // The next module reuses the memory.
    }
    const Owner& owner = known->second;
    if (owner.serial != peripheral.serial) {
      peripheral.same_registers_as = owner.serial;
      peripheral.registers = std::vector<Register>();
      peripheral.clusters.clear();
    }
    check_base(owner.blocks, peripheral);
  }

 private:
  struct Owner {
    std::size_t serial;
    Corrections::Blocks blocks;
  };

  Owner read(const ModuleFile& file, Peripheral& peripheral) {
    read_module(file, peripheral, *diagnostics_);
    Signature signature(peripheral);
    auto& variants = by_layout_[std::move(signature.layout)];
    const auto [variant, is_new] =
        variants.try_emplace(std::move(signature.resets), Owner{peripheral.serial, {}});
    if (!is_new) {
      return variant->second;
    }
    variant->second.blocks = corrections_.apply(peripheral, *diagnostics_);
    // The fields of one layout are warned of once, even if other reset values need another type.
    each_register(peripheral, [&](Register& reg) {
      for (Field& field : reg.fields) {
        if (variants.size() == 1) {
          check_description(field);
        } else {
          field.warnings.clear();
        }
      }
    });
    return variant->second;
  }

  Diagnostics* diagnostics_;
  Corrections corrections_;
  std::unordered_map<const ModuleFile*, Owner> by_file_;
  std::unordered_map<std::string, std::map<std::vector<Number>, Owner>> by_layout_;
};

}  // namespace

Device read_device(const Element& root, const Source& file, const std::string& cpu,
                   Diagnostics& diagnostics) {
  diagnostics.count_like_warnings();  // TI repeats one fault hundreds of times.
  Device device;
  device.name = value_of(root, "id");
  device.source = source_within(file, root, device.name);
  ModuleFiles files(file);
  std::vector<ModuleFile*> modules;
  // An instance's size and accessnumbytes are often wrong, and nothing needs them.
  for (const Element* instance : view_of(root, file, cpu)) {
    Peripheral& peripheral = device.peripherals.emplace_back();
    peripheral.name = value_of(*instance, "id");
    peripheral.source =
        source_within(file, *instance, peripheral.name.empty() ? "instance" : peripheral.name);
    peripheral.serial = device.peripherals.size();
    peripheral.offset = needed_number(*instance, "baseaddr", peripheral, "baseAddress");
    if (peripheral.defect || peripheral.name.empty()) {  // Now, before others share its registers.
      diagnostics.warn(
          peripheral.source,
          (peripheral.defect ? peripheral.defect->cause : "it has no id") + ", so it is left out");
      device.peripherals.pop_back();
      continue;
    }
    modules.push_back(&files.read(value_of(*instance, "href"), peripheral.source));
    device.other_files.insert(*modules.back()->source.file);
  }
  if (modules.empty()) {
    throw Failure(device.source, "none of its instances has both an id and a baseaddr");
  }
  tell_apart(device.peripherals, "_{:X}", diagnostics);
  Sharing sharing(diagnostics);
  for (std::size_t i = 0; i < modules.size(); ++i) {
    sharing.give_registers(*modules[i], device.peripherals[i]);
  }
  return device;
}

}  // namespace pmu::gen::targetdb
