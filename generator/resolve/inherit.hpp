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
  own.read_acts |= base.read_acts;
  inherit(own.write_constraint, base.write_constraint);
}

}  // namespace pmu::gen
