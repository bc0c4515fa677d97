// Where the modelled core is running.
#pragma once

#include <stdexcept>

#include <pmu/cpu/filter.hpp>
#include <pmu/host/detail/fields.hpp>

namespace pmu::host::detail {

/// Each value is that state's contexts in a filter.
enum class security : unsigned {
  secure = pmu::detail::context::secure,
  non_secure = pmu::detail::context::non_secure,
  realm = pmu::detail::context::realm,
  root = pmu::detail::context::root,
};

struct context {
  security world = security::non_secure;
  unsigned level = 1;
};

constexpr bool exists(context where, const profile& cpu) {
  const bool realms = cpu.has(feature_bit::rme);
  switch (where.world) {
    case security::secure:
      return cpu.has(where.level == 2 ? feature_bit::sel2 : feature_bit::el3) &&
             !(where.level == 3 && realms);
    case security::non_secure: return where.level < (cpu.has(feature_bit::el2) ? 3 : 2);
    case security::realm: return realms && where.level < 3;
    case security::root: return realms && where.level == 3;
  }
  return false;
}

/// The one context of this core that a filter holds.
inline context only_context(unsigned filter_contexts, const profile& cpu) {
  context found;
  unsigned matches = 0;
  for (const security world :
       {security::secure, security::non_secure, security::realm, security::root}) {
    for (unsigned level = 0; level <= 3; ++level) {
      const unsigned one = static_cast<unsigned>(world) & pmu::detail::context::level(level);
      if ((filter_contexts & one) != 0 && exists({world, level}, cpu)) {
        found = {world, level};
        ++matches;
      }
    }
  }
  if (matches != 1) {
    throw std::invalid_argument{matches == 0 ? "The core has no such context."
                                             : "The core can be in only one context at a time."};
  }
  return found;
}

}  // namespace pmu::host::detail
