// The enums that several fields share, as when one derives its named values from another.
#include <fmt/format.h>

#include <iterator>
#include <utility>

#include "emit/cpp.hpp"

namespace pmu::gen {
namespace {

/// An enum is written with no check, so the fields that share one have the same width and usages.
std::string origin_of(const Field& field) {
  std::string origin = std::to_string(field.width.value_or(0));
  for (const Enumeration& list : field.enumerations) {
    origin.append(1, '\n').append(spelling(list.usage.value_or(Access::read_write)));
    for (const Enumerator& item : list.values) {
      fmt::format_to(std::back_inserter(origin), "\t{}:{}", item.source.line, item.source.element);
    }
  }
  return origin;
}

}  // namespace

SharedEnums::SharedEnums(const Device& device, std::string regs_namespace, Diagnostics& diagnostics)
    : namespace_(std::move(regs_namespace) + "::Enums"), scope_(diagnostics) {
  for (const Peripheral& peripheral : device.peripherals) {
    count_users(peripheral, peripheral);
  }
}

void SharedEnums::count_users(const Cluster& members, const Peripheral& owner) {
  for (const Register& reg : members.registers) {
    for (const Field& field : reg.fields) {
      if (field.enumerations.empty()) {
        continue;
      }
      Users& users = users_.try_emplace(origin_of(field), Users{&field, &owner}).first->second;
      users.are_several |= users.first != &field;
      users.are_declared_apart |= users.first->source.element != field.source.element;
      users.have_several_owners |= users.first_owner != &owner;
    }
  }
  for (const Cluster& inner : members.clusters) {
    count_users(inner, owner);
  }
}

std::string SharedEnums::name_for(const Field& field, const std::string& wanted, bool in_array,
                                  const std::string& body, BlockState& block) {
  const std::string origin = origin_of(field);
  const Users& users = users_.at(origin);
  if (!in_array && !users.are_several) {
    return {};
  }
  std::string& name = block.enum_names[origin + body];
  if (!name.empty()) {
    return name;
  }
  if (!users.have_several_owners || !users.are_declared_apart) {
    const std::string own = block.enum_scope.claim_quietly(wanted);
    block.enums += "enum class " + own + body;
    return name = "Enums::" + own;
  }
  // Each header that needs it defines it, so that none includes another peripheral's.
  std::string& common = names_[origin + body];
  if (common.empty()) {
    common = scope_.claim_quietly(block.name + '_' + wanted);
  }
  block.common_enums += fmt::format(
      "\n#ifndef {0}_{2}\n#define {0}_{2}\nnamespace {1} {{\nenum class {2}{3}}}  // namespace {1}\n#endif\n",
      fmt::format("PMU_{}", fmt::join(split(namespace_, ":"), "_")), namespace_, common, body);
  return name = "::" + namespace_ + "::" + common;
}

}  // namespace pmu::gen
