// Hands properties down, and unrolls the arrays that no index can reach.
#include <unordered_map>

#include "model/limits.hpp"
#include "model/unroll.hpp"
#include "resolve/inherit.hpp"
#include "stages.hpp"

namespace pmu::gen {
namespace {

class Resolver {
 public:
  Resolver(Diagnostics& diagnostics, CopyBudget& budget)
      : diagnostics_(&diagnostics), budget_(&budget) {}

  void hand_down(Cluster& cluster, const Properties& outer) {
    match_name_to_dim(cluster);
    inherit(cluster.properties, outer);
    tell_groups_apart(cluster.registers);
    for (Register& reg : cluster.registers) {
      hand_down(reg, cluster.properties);
    }
    unroll(cluster.registers, &Register::offset, *budget_,
           [](const Register& reg) { return reg.dim && !reg.defect && !first_index(*reg.dim); });
    for (Cluster& inner : cluster.clusters) {
      hand_down(inner, cluster.properties);
    }
  }

 private:
  void hand_down(Register& reg, const Properties& outer) {
    match_name_to_dim(reg);
    inherit(reg.properties, outer);
    Behaviour shared = reg.behaviour;
    const bool is_whole = reg.fields.empty() ||
                          (reg.fields.size() == 1 && reg.fields[0].lsb == 0U && !reg.fields[0].dim);
    if (shared.write_constraint && shared.write_constraint->kind == WriteConstraint::Kind::range &&
        !is_whole) {
      diagnostics_->note(reg.source, "its range of values spans fields, so it is not enforced");
      shared.write_constraint.reset();
    }
    for (Field& field : reg.fields) {
      match_name_to_dim(field);
      field.stated = {field.access.has_value(), field.behaviour.write_effect.has_value(),
                      field.behaviour.read_effect != ReadEffect::none};
      inherit(field.access, reg.properties.access);
      inherit(field.behaviour, shared);
      inherit(field.width, std::optional<Number>(1));
      if (element_count(field) > 64) {
        field.defect = std::make_shared<Defect>(field.source, "it has more elements than bits");
      }
    }
    unroll_fields(reg, *budget_);
  }

  /// SVD lets registers share a name if their alternate groups differ.
  void tell_groups_apart(std::vector<Register>& registers) {
    std::unordered_map<std::string, unsigned> uses;
    for (const Register& reg : registers) {
      ++uses[reg.name];
    }
    for (Register& reg : registers) {
      if (!reg.alternate_group.empty() && uses[reg.name] > 1) {
        reg.name += '_' + reg.alternate_group.substr(0, max_name_bytes);
        diagnostics_->note(reg.source, "its name is shared, so it becomes {}", {reg.name});
      }
    }
  }

  static void match_name_to_dim(Node& node) {
    if (node.dim && node.dim->count == 0) {
      node.dim.reset();
    }
    if (node.dim && node.dim->count > 1 && !node.dim->has_stride && !node.defect) {
      node.defect =
          std::make_shared<Defect>(node.source, "the array has no dimIncrement", "dimIncrement");
    }
    const bool is_named_as_array = has_placeholder(node.name);
    if (node.defect || node.name.empty() || is_named_as_array == node.dim.has_value()) {
      return;
    }
    if (is_named_as_array) {
      node.warnings.emplace_back(node.source,
                                 "its name has %s but it has no dim, so it is one item", "name");
      node.name = with_label(node.name, "");
    } else if (node.dim->count == 1) {
      node.dim.reset();
    } else {
      node.warnings.emplace_back(
          node.source, "the array's name has no %s, so the index goes at its end", "name");
      node.name += "%s";
    }
  }

  Diagnostics* diagnostics_;
  CopyBudget* budget_;
};

}  // namespace

void resolve(Device& device, Diagnostics& diagnostics) {
  inherit(device.properties, {32, Access::read_write, std::nullopt, ~Number{0}});
  CopyBudget budget;
  follow_derivations(device, budget);
  check_expansion(device);
  for (Peripheral& peripheral : device.peripherals) {
    Resolver(diagnostics, budget).hand_down(peripheral, device.properties);
  }
}

}  // namespace pmu::gen
