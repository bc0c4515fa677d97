// Every way to misuse a recorder, with the sentence that the compiler prints for it.
#pragma once

#include <type_traits>
#include <utility>

#include <pmu/host/bus.hpp>
#include <pmu/register/peripheral.hpp>

namespace pmu::host::detail {

enum class recorder_fault { none, not_attached, not_a_register, foreign, not_a_value, never_read };

template <recorder_fault F>
struct recorder_refusal {
  static constexpr bool none = F == recorder_fault::none;

  static void explain() {
    using pmu::detail::avoids;
    // clang-format off
    static_assert(avoids(F, recorder_fault::not_attached), "Give the peripheral as the test sees it, which log.attach(peripheral) returns.");
    static_assert(avoids(F, recorder_fault::not_a_register), "Name a whole register here, not a field.");
    static_assert(avoids(F, recorder_fault::foreign), "The register belongs to another peripheral.");
    static_assert(avoids(F, recorder_fault::not_a_value), "This stands for more than one value, so it cannot be preset.");
    static_assert(avoids(F, recorder_fault::never_read), "This named value is only written, so it cannot be preset.");
    // clang-format on
  }
};

template <class Bus>
inline constexpr bool is_host_bus = false;
template <bool MemoryMapped, unsigned Level>
inline constexpr bool is_host_bus<bus<MemoryMapped, Level>> = true;

/// A register that was chosen at run time has the type of its array's first element.
template <class What>
What find_unchosen(What);
template <class Choice, class What>
What find_unchosen(pmu::detail::run_time_choice<Choice, What>);
template <class What>
using unchosen = decltype(find_unchosen(std::declval<What>()));

template <class Block, class Bus, class Register>
constexpr recorder_fault register_fault() {
  if constexpr (!is_host_bus<Bus>) {
    return recorder_fault::not_attached;
  } else if constexpr (!pmu::detail::is_register<Register>) {
    return recorder_fault::not_a_register;
  } else if constexpr (!pmu::detail::are_alike<typename Register::Layout::block, Block>) {
    return recorder_fault::foreign;
  } else {
    return recorder_fault::none;
  }
}

template <class Block, class Bus, class Register>
using register_refusal = recorder_refusal<register_fault<Block, Bus, unchosen<Register>>()>;

constexpr recorder_fault preset_fault(unsigned marks) {
  if ((marks & pmu::detail::mark::other_values) != 0) {
    return recorder_fault::not_a_value;
  }
  return (marks & pmu::detail::mark::write_usage) != 0 ? recorder_fault::never_read
                                                       : recorder_fault::none;
}

/// Like `register_refusal`, for an assignment.
template <class Block, class Bus, class Fields>
using preset_refusal = pmu::detail::either<register_refusal<Block, Bus, typename Fields::target>,
                                           recorder_refusal<preset_fault(Fields::marks)>>;

}  // namespace pmu::host::detail
