// Which C++ headers there are, and the one for each peripheral.
#include "emit/cpp.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <utility>

#include "stages.hpp"

namespace pmu::gen {
namespace {

std::string include(const std::string& stem) { return fmt::format("#include \"{}.hpp\"\n", stem); }

std::string in_namespace(const std::string& name, const std::string& body) {
  return fmt::format("\nnamespace {0} {{\n\n{1}\n}}  // namespace {0}\n", name, body);
}

/// GCC 12 takes a scoped enumerator to shadow any variable of its name, and vendors often call a
/// field as they call a register.
std::string without_shadow_warnings(const std::string& text) {
  return "\n#pragma GCC diagnostic push\n#pragma GCC diagnostic ignored \"-Wshadow\"\n" + text +
         "\n#pragma GCC diagnostic pop\n";
}

std::unordered_set<std::string> reserved_names(const Catalog& catalog) {
  std::unordered_set<std::string> names{"regs", "irq"};
  if (!catalog.features.empty() || !catalog.events.empty()) {
    names.insert({"core", "core_bit", "core_facts", "event", "event_catalog", "event_facts",
                  "event_id", "events", "feature", "feature_bit", "feature_facts", "feature_id",
                  "features", "missing_feature", "default_features"});
  }
  if (std::any_of(catalog.events.begin(), catalog.events.end(),
                  [](const Event& event) { return !event.aliases.empty(); })) {
    names.insert({"event_alias", "event_aliases"});
  }
  if (!catalog.constants.empty()) {
    names.insert("constants");
  }
  return names;
}

std::string objects(const Peripheral& peripheral, const std::string& name, Scope& scope) {
  if (peripheral.is_system) {
    return fmt::format("inline constexpr ::pmu::system_registers<regs::{0}::Block> {0}{{}};\n",
                       name);
  }
  const auto object = [&](const std::string& called, Number offset, const std::string& term) {
    return fmt::format(
        "inline constexpr ::pmu::peripheral<regs::{}::Block, ::pmu::fixed_mmio<0x{:X}{}>> {}{{}};\n",
        name, peripheral.offset.value_or(0) + offset, term, called);
  };
  if (peripheral.extent) {
    return fmt::format("using {} = ::pmu::in_memory<regs::{}::Shape>;\n",
                       scope.claim(name + "_t", peripheral.source), name);
  }
  if (!peripheral.dim) {
    return object(name, 0, "");
  }
  if (const auto first = first_index(*peripheral.dim)) {
    return "template <unsigned N>\n" +
           object(name, 0,
                  fmt::format(" + {}ULL * ::pmu::describe::position<N, {}, {}>",
                              peripheral.dim->stride, *first, peripheral.dim->count));
  }
  std::string text;
  Number position = 0;
  for (const std::string& element : scope.claim_elements(peripheral)) {
    text += object(element, element_offset(peripheral, position++), "");
  }
  return text;
}

std::string layout_includes(const Peripheral& peripheral) {
  if (peripheral.extent) {
    return "#include <pmu/layout/in_memory.hpp>\n";
  }
  return has_address_fields(peripheral) ? "#include <pmu/layout/address_field.hpp>\n" : "";
}

std::size_t block_of(const Peripheral& peripheral) {
  return peripheral.same_registers_as.value_or(peripheral.serial);
}

class CppEmitter {
 public:
  CppEmitter(const Device& device, const Catalog& catalog, const std::string& cpp_namespace,
             Diagnostics& diagnostics)
      : device_(&device),
        catalog_(&catalog),
        diagnostics_(&diagnostics),
        namespace_(cpp_namespace),
        folder_(last_component(cpp_namespace)),
        interrupt_scope_(diagnostics),
        shared_enums_(device, cpp_namespace + "::regs", diagnostics) {}

  Files run() && {
    add_catalogs();
    for (const Interrupt* interrupt : distinct_interrupts(*device_)) {
      interrupt_names_.emplace(interrupt, interrupt_scope_.claim(*interrupt));
    }
    Scope scope(*diagnostics_, reserved_names(*catalog_));
    std::vector<std::pair<const Peripheral*, std::string>> named;
    for (const Peripheral& peripheral : device_->peripherals) {
      named.emplace_back(&peripheral, scope.claim(peripheral));
      identifiers_.emplace(peripheral.serial, named.back().second);
      const std::size_t own = peripheral.dim ? 0 : peripheral.interrupts.size();
      std::size_t& shared = fewest_interrupts_.try_emplace(block_of(peripheral), own).first->second;
      shared = std::min(shared, own);
    }
    for (const Peripheral& peripheral : device_->peripherals) {
      if (peripheral.family) {
        const std::size_t own = fewest_interrupts_.at(peripheral.serial);
        std::size_t& shared = like_interrupts_.try_emplace(*peripheral.family, own).first->second;
        shared = std::min(shared, own);
      }
    }
    for (const auto& [peripheral, name] : named) {
      add_peripheral(*peripheral, name, scope);
    }
    add_file(folder_, umbrella_);
    return std::move(files_);
  }

 private:
  void add_file(const std::string& stem, const std::string& text) {
    files_[stem + ".hpp"] = fmt::format("{}#pragma once\n\n{}", banner(*device_), text);
  }

  void add_part(const std::string& name, const std::string& text) {
    add_file(folder_ + '/' + name, text);
    umbrella_ += include(folder_ + '/' + name);
  }

  void add_catalogs() {
    if (!catalog_->constants.empty()) {
      add_part("constants", "#include <cstdint>\n" + in_namespace(namespace_ + "::constants",
                                                                  emit_constants(*catalog_)));
    }
    if (!catalog_->features.empty()) {
      add_part("features",
               "#include <cstdint>\n" + in_namespace(namespace_, emit_features(*catalog_)));
      features_include_ = '\n' + include("features");
    }
    if (!catalog_->events.empty()) {
      add_part("events", "#include <cstdint>\n" + features_include_ +
                             in_namespace(namespace_, emit_events(*catalog_)));
      // Not in the umbrella: only a program that looks events up by name should pay for the text.
      add_file(folder_ + "/event_catalog",
               include("events") + in_namespace(namespace_, emit_event_catalog(*catalog_)));
    }
  }

  void add_peripheral(const Peripheral& peripheral, const std::string& name, Scope& scope) {
    std::string text;
    // A block of system registers that has no address needs none of these.
    std::string handles =
        is_placed(peripheral)
            ? "#include <pmu/bus/handle.hpp>\n#include <pmu/register/chooser.hpp>\n"
              "#include <pmu/register/reset_value.hpp>\n"
            : "";
    handles += peripheral.is_system ? "#include <pmu/bus/system_registers.hpp>\n" : "";
    if (peripheral.same_registers_as) {
      const std::string& base = identifiers_.at(*peripheral.same_registers_as);
      text = include(base) + handles +
             in_namespace(namespace_ + "::regs", fmt::format("namespace {} = {};\n", name, base));
    } else {
      const BlockText block =
          emit_block(peripheral, name, block_facts(peripheral), shared_enums_, *diagnostics_);
      text = include_vocabulary("register") + handles + layout_includes(peripheral) +
             features_include_ + family_declaration(peripheral) +
             without_shadow_warnings(block.common_enums +
                                     in_namespace(namespace_ + "::regs::" + name, block.registers));
    }
    add_part(name, text + instance_interrupts(peripheral) +
                       in_namespace(namespace_, comment_above(peripheral) +
                                                    objects(peripheral, name, scope) +
                                                    interrupts(peripheral)));
  }

  [[nodiscard]] std::string family_namespace(const Peripheral& peripheral) const {
    return namespace_ + "::regs::" + identifiers_.at(peripheral.family.value_or(peripheral.serial));
  }

  /// A family is known by the block of its first, whose header the others need not include.
  [[nodiscard]] std::string family_declaration(const Peripheral& peripheral) const {
    return peripheral.family.value_or(peripheral.serial) == peripheral.serial
               ? ""
               : fmt::format("\nnamespace {} {{ struct Block; }}\n", family_namespace(peripheral));
  }

  [[nodiscard]] std::string family_facts(const Peripheral& peripheral) const {
    if (!peripheral.family) {
      return "";
    }
    return fmt::format(
        "  using Family = ::{}::Block;\n  static constexpr unsigned like_interrupts = {};\n"
        "  static constexpr bool resets_differ = {};\n",
        family_namespace(peripheral), like_interrupts_.at(*peripheral.family),
        peripheral.resets_differ);
  }

  [[nodiscard]] std::string block_facts(const Peripheral& peripheral) const {
    const std::size_t count = fewest_interrupts_.at(peripheral.serial);
    return family_facts(peripheral) +
           (count == 0 ? ""
                       : fmt::format("  static constexpr unsigned interrupts = {};\n", count)) +
           fmt::format("  static constexpr bool little_endian = {};\n",
                       !device_->may_be_big_endian);
  }

  /// An instance's type holds only its block and its address, so those find its interrupts.
  std::string instance_interrupts(const Peripheral& peripheral) {
    const Number base = peripheral.offset.value_or(0);
    if (peripheral.dim || peripheral.interrupts.empty() ||
        !instances_.emplace(block_of(peripheral), base).second) {
      return "";
    }
    std::vector<Number> numbers;
    numbers.reserve(peripheral.interrupts.size());
    for (const Interrupt& interrupt : peripheral.interrupts) {
      numbers.push_back(interrupt.number);
    }
    return in_namespace(
        namespace_ + "::regs::" + identifiers_.at(block_of(peripheral)),
        fmt::format(
            "::pmu::describe::interrupts<{}> Interrupts(Block, ::pmu::fixed_mmio<0x{:X}>);\n",
            fmt::join(numbers, ", "), base));
  }

  /// An interrupt that several peripherals share is declared with the first.
  std::string interrupts(const Peripheral& peripheral) {
    std::string text;
    for (const Interrupt& interrupt : peripheral.interrupts) {
      if (const auto name = interrupt_names_.find(&interrupt); name != interrupt_names_.end()) {
        text += comment_above(interrupt) +
                fmt::format("inline constexpr int {} = {};\n", name->second, interrupt.number);
      }
    }
    return text.empty() ? "" : "\nnamespace irq {\n" + text + "}  // namespace irq\n";
  }

  const Device* device_;
  const Catalog* catalog_;
  Diagnostics* diagnostics_;
  std::string namespace_;
  std::string folder_;
  Scope interrupt_scope_;
  SharedEnums shared_enums_;
  std::map<const Interrupt*, std::string> interrupt_names_;
  std::map<std::size_t, std::string> identifiers_;        // By the peripheral's serial.
  std::map<std::size_t, std::size_t> fewest_interrupts_;  // Among the instances of each block.
  std::map<std::size_t, std::size_t> like_interrupts_;    // The same for each family.
  std::set<std::pair<std::size_t, Number>> instances_;
  std::string features_include_;
  std::string umbrella_;
  Files files_;
};

}  // namespace

Files emit_cpp(const Device& device, const Catalog& catalog, const std::string& cpp_namespace,
               Diagnostics& diagnostics) {
  return CppEmitter(device, catalog, cpp_namespace, diagnostics).run();
}

}  // namespace pmu::gen
