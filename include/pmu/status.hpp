// What only run time can know.
#pragma once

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

}  // namespace pmu
