// What an item does not state, it takes from its base or from the level above.
#pragma once

#include <optional>

#include "model/device.hpp"

namespace pmu::gen {

template <class T>
void inherit(std::optional<T>& own, const std::optional<T>& base) {
  if (!own) {
    own = base;
  }
}

inline void inherit(Properties& own, const Properties& base) {
  inherit(own.size, base.size);
  inherit(own.access, base.access);
  inherit(own.reset_value, base.reset_value);
  inherit(own.reset_mask, base.reset_mask);
}

inline void inherit(Behaviour& own, const Behaviour& base) {
  inherit(own.write_effect, base.write_effect);
  own.read_effect = own.read_effect == ReadEffect::none ? base.read_effect : own.read_effect;
  inherit(own.write_constraint, base.write_constraint);
}

void inherit_dim(std::optional<Dim>& own, const Dim& base);

/// Whether `own` is only the first elements of the array `base`. If so, it takes their labels.
template <class Item>
bool shorten(Item& own, const Item& base) {
  if (!own.dim || !base.dim || own.name != base.name || own.dim->count == 0 ||
      own.dim->count >= base.dim->count || (place_of(own) && place_of(own) != place_of(base))) {
    return false;
  }
  if (!own.dim->has_labels && !base.dim->labels.empty()) {
    own.dim->labels = base.dim->labels;
    own.dim->labels.resize(own.dim->count);
  }
  inherit_dim(own.dim, *base.dim);
  return true;
}

/// Gives `own` what it lacks of `base`, and the members that it does not restate.
void derive(Enumeration& own, const Enumeration& base);
void derive(Field& own, const Field& base);
void derive(Register& own, const Register& base);
void derive(Cluster& own, const Cluster& base);

}  // namespace pmu::gen
