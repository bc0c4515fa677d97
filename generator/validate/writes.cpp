// What a write does to the fields that it does not name, where a file only implies it.
#include "validate/writes.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "stages.hpp"

namespace pmu::gen {
namespace {

using Constraint = WriteConstraint::Kind;

/// Whether an enumerated value stands for `value`, outside the lists whose usage is `not_for`.
bool is_listed(const Field& field, Number value, Access not_for) {
  return std::any_of(field.enumerations.begin(), field.enumerations.end(), [&](const auto& list) {
    return list.usage != not_for &&
           std::any_of(list.values.begin(), list.values.end(), [&](const Enumerator& item) {
             return (item.value.value_or(value) | item.dont_care) == (value | item.dont_care);
           });
  });
}

bool is_allowed(const Field& field, Number value) {
  const WriteConstraint rule = field.behaviour.write_constraint.value_or(WriteConstraint{});
  return rule.kind == Constraint::enumerated ? is_listed(field, value, Access::read_only)
                                             : rule.minimum <= value && value <= rule.maximum;
}

/// The field's part of the reset value, with 0 for the bits that are not known.
Number at_reset(const Field& field, const Register& reg) {
  const Number reset =
      reg.properties.reset_value.value_or(0) & reg.properties.reset_mask.value_or(0);
  return (reset >> field.lsb.value_or(0)) & low_bits(field.width.value_or(0));
}

/// A bit that reads as either value but takes only one is a flag on which that value acts. A
/// single value that is named for both directions says nothing: vendors often name only "enabled".
std::optional<WriteEffect> implied_effect(const Field& field, const Register& reg) {
  if (field.behaviour.write_effect || field.width != 1U || field.access != Access::read_write) {
    return std::nullopt;
  }
  const bool has_write_list =
      std::any_of(field.enumerations.begin(), field.enumerations.end(),
                  [](const Enumeration& list) { return list.usage == Access::write_only; });
  const auto lists_only = [&](Number bit) {
    return has_write_list && is_listed(field, bit, Access::read_only) &&
           !is_listed(field, 1 - bit, Access::read_only);
  };
  const bool half_named =
      is_listed(field, 1, Access::write_only) && !is_listed(field, 0, Access::write_only);
  // One that resets to the only value that it takes is a bit that must stay set.
  if ((lists_only(1) && !half_named) ||
      (is_allowed(field, 1) && !is_allowed(field, 0) && at_reset(field, reg) == 0)) {
    return WriteEffect::one_clears;
  }
  // Unless it can read as 1, it is a bit that must stay clear.
  if (lists_only(0) && is_listed(field, 1, Access::write_only)) {
    return WriteEffect::zero_clears;
  }
  return std::nullopt;
}

void infer_effects(Register& reg, Diagnostics& diagnostics) {
  for (const WriteEffect effect : {WriteEffect::one_clears, WriteEffect::zero_clears}) {
    Names names;
    for (Field& field : reg.fields) {
      if (implied_effect(field, reg) == effect) {
        field.behaviour.write_effect = effect;
        field.behaviour.effect_is_inferred = true;
        names.push_back(field.name);
      }
    }
    if (!names.empty()) {
      const bool is_one = effect == WriteEffect::one_clears;
      diagnostics.note(
          reg.source,
          "only {} may be written to {}, so a write that does not name {} puts {} there",
          {is_one ? "1" : "0", fmt::format("{}", fmt::join(names, ", ")),
           names.size() == 1 ? "it" : "one", is_one ? "0" : "1"});
    }
  }
}

bool lacks_default(const Field& field, const Register& reg) {
  return stores_writes(field) &&
         (!is_allowed(field, at_reset(field, reg)) || (bits_of(field) & reg.disputed_reset) != 0);
}

}  // namespace

Number bits_without_default(const Register& reg) {
  Number bits = 0;
  for (const Field& field : reg.fields) {
    if (lacks_default(field, reg)) {
      bits |= bits_of(field);
    }
  }
  return bits;
}

void check_writes(Register& reg, Diagnostics& diagnostics) { infer_effects(reg, diagnostics); }

}  // namespace pmu::gen
