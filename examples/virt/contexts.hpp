// Runs a function in another security state and exception level, and comes back to EL3.
#pragma once

#include <cstdint>

namespace virt {

struct context {
  const char* name;
  bool secure;
  unsigned level;
};

inline constexpr context secure_el0{"S-EL0", true, 0};
inline constexpr context secure_el1{"S-EL1", true, 1};
inline constexpr context non_secure_el0{"NS-EL0", false, 0};
inline constexpr context non_secure_el1{"NS-EL1", false, 1};
inline constexpr context non_secure_el2{"NS-EL2", false, 2};
inline constexpr context el3{"EL3", true, 3};

inline constexpr context contexts[] = {secure_el0,     secure_el1,     non_secure_el0,
                                       non_secure_el1, non_secure_el2, el3};

/// False for EL2 on a machine with `virtualization=off`.
bool exists(const context& where);

/// The exception that ended a visit to a context.
struct outcome {
  std::uint64_t syndrome;  ///< ESR_ELx
  std::uint64_t address;   ///< ELR_ELx

  bool trapped() const;
  unsigned exception_class() const;
};

outcome try_in(const context& where, void (*function)(void*), void* argument);

[[noreturn]] void fail_on(outcome trap);

/// Calls `function` in a context. A trap abandons it. Visits do not nest.
template <class Function>
[[nodiscard]] outcome try_in(const context& where, Function function) {
  const auto call = [](void* erased) { (*static_cast<Function*>(erased))(); };
  return try_in(where, call, static_cast<void*>(&function));
}

/// The same, where a trap is reported and fails the image.
template <class Function>
void run_in(const context& where, Function function) {
  if (const outcome result = try_in(where, function); result.trapped()) {
    fail_on(result);
  }
}

}  // namespace virt
