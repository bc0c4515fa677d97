// What only run time can know.
#pragma once

#include <pmu/detail/inline.hpp>

namespace pmu {

// clang-format off
enum class [[nodiscard]] status : unsigned {
  ok,
  value_does_not_fit,
  no_such_counter,
  counts_nowhere,
  chain_on_even_counter,
};
// clang-format on

/// The cause as one sentence.
constexpr const char* message(status cause) {
  switch (cause) {
    case status::ok: return "Nothing is wrong.";
    case status::value_does_not_fit: return "The value does not fit its field.";
    case status::no_such_counter: return "There is no counter with this index.";
    case status::counts_nowhere: return "The filter counts nowhere on this core.";
    case status::chain_on_even_counter: return "CHAIN counts only on an odd counter.";
  }
  return "This is not a status.";
}

/// A value, or the reason why there is none.
template <class T>
class [[nodiscard]] result {
 public:
  PMU_INLINE constexpr result(T value) : value_{value}, cause_{status::ok} {}
  PMU_INLINE constexpr result(status cause) : value_{}, cause_{cause} {}

  [[nodiscard]] PMU_INLINE constexpr bool ok() const { return cause_ == status::ok; }
  PMU_INLINE constexpr status cause() const { return cause_; }

  /// Traps unless `ok()`, so that a failure cannot pass for a zero.
  [[nodiscard]] PMU_INLINE constexpr T value() const {
    if (!ok()) {
      __builtin_trap();
    }
    return value_;
  }

  [[nodiscard]] PMU_INLINE constexpr T value_or(T fallback) const {
    return ok() ? value_ : fallback;
  }

 private:
  T value_;
  status cause_;
};

}  // namespace pmu
