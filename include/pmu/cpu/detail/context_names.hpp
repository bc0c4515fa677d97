// Contexts in words.
#pragma once

#include <pmu/cpu/filter.hpp>

namespace pmu::detail {

struct context_name {
  unsigned contexts;
  const char* brief;
  const char* full;
};

inline constexpr context_name context_names[] = {
    {context::secure & context::level(0), "S-EL0", "Secure EL0"},
    {context::secure & context::level(1), "S-EL1", "Secure EL1"},
    {context::secure & context::level(2), "S-EL2", "Secure EL2"},
    {context::non_secure & context::level(0), "NS-EL0", "Non-secure EL0"},
    {context::non_secure & context::level(1), "NS-EL1", "Non-secure EL1"},
    {context::non_secure & context::level(2), "NS-EL2", "Non-secure EL2"},
    {context::realm & context::level(0), "R-EL0", "Realm EL0"},
    {context::realm & context::level(1), "R-EL1", "Realm EL1"},
    {context::realm & context::level(2), "R-EL2", "Realm EL2"},
    {context::level(3), "EL3", "EL3"},
};

}  // namespace pmu::detail
