// The steps of a set-up that give no register a value: barriers, instructions and waits.
#pragma once

#include <cstdint>

#include <pmu/setup/step.hpp>

namespace pmu::step {

template <class Peripheral, class Action>
class order;

}  // namespace pmu::step

namespace pmu::detail {

template <class Peripheral, class Action>
inline constexpr bool is_step<step::order<Peripheral, Action>> = true;

struct synchronizing {
  static constexpr bool waits = false;

  /// The barrier of another kind of peripheral need not be an ISB.
  template <class Peripheral>
  static constexpr ordering order{!owes_isbs<Peripheral>, false, false, owes_isbs<Peripheral>};

  template <class Reached>
  PMU_INLINE_TAGS static void make(Reached target) {
    target.synchronize();
  }
};

template <class Instruction>
struct executing {
  static constexpr bool waits = false;

  template <class>
  static constexpr ordering order = Instruction::order;

  template <class Reached>
  PMU_INLINE_TAGS static void make(Reached target) {
    if constexpr (accepted<execute_refusal<step_bus<Reached>, Instruction>>) {
      execute_on<Instruction>(target.bus());
    }
  }
};

template <class Condition, std::uint64_t Reads>
struct waiting {
  static constexpr bool waits = true;

  template <class>
  static constexpr ordering order = ordering_of(describe::isb::none);

  template <class Reached>
  PMU_INLINE_TAGS static status make(Reached target) {
    return target.wait_until(Condition{}, word<(Reads <= ones(32) ? 32 : 64)>{Reads});
  }
};

template <class Peripheral, class Action>
struct step_facts<step::order<Peripheral, Action>> : step_target<Peripheral> {
  using where = no_register<Peripheral>;
  static constexpr step_effect made{};
  static constexpr ordering order = Action::template order<Peripheral>;
  static constexpr bool waits = Action::waits;

  template <class Mapping>
  PMU_INLINE static auto apply(Mapping& mapping) {
    return Action::make(step_facts::reach(mapping));
  }

  PMU_INLINE static auto apply() { return Action::make(step_facts::target); }
};

template <class Peripheral, class Condition, class Limit>
constexpr step_fault waiting_fault() {
  if constexpr (kind_of_number<Limit> == number_kind::constant) {
    return first_of(constant_fault<Peripheral, Condition>(),
                    fault_if(Limit::value == 0, step_fault::not_a_limit));
  } else {
    return step_fault::not_a_limit;
  }
}

}  // namespace pmu::detail

namespace pmu::step {

template <class Peripheral, class Action>
class order : public detail::step_questions<order<Peripheral, Action>, Peripheral> {
 public:
  static constexpr boost::hana::false_ modifies{};
  static constexpr boost::hana::bool_<Action::waits> waits{};
};

/// Stands for `peripheral.synchronize()`.
template <class Peripheral>
PMU_INLINE_TAGS constexpr auto synchronize(Peripheral) {
  if constexpr (detail::accepted<detail::step_refusal<detail::constant_fault<Peripheral>()>>) {
    return order<Peripheral, detail::synchronizing>{};
  } else {
    return detail::refused_step{};
  }
}

/// Stands for `core.execute(instruction)`.
template <class Peripheral, class Instruction>
PMU_INLINE_TAGS constexpr auto execute(Peripheral, Instruction) {
  using namespace detail;
  constexpr step_fault cause = first_of(constant_fault<Peripheral>(),
                                        fault_if(!owes_isbs<Peripheral>, step_fault::not_a_core));
  if constexpr (accepted<step_refusal<cause>>) {
    constexpr bool fits = accepted<execute_refusal<step_bus<Peripheral>, Instruction>>;
    return conditional<fits, order<Peripheral, executing<Instruction>>, refused_step>{};
  } else {
    return refused_step{};
  }
}

/// Stands for `peripheral.wait_until(condition, reads)`. If it times out, `apply` stops there.
template <class Peripheral, class Condition, class Limit>
PMU_INLINE_TAGS constexpr auto wait_until(Peripheral, Condition, Limit) {
  using namespace detail;
  if constexpr (accepted<either<step_refusal<waiting_fault<Peripheral, Condition, Limit>()>,
                                wait_refusal<Condition, unsigned>>>) {
    require<access_refusal<step_block<Peripheral>, step_bus<Peripheral>, operation::read,
                           merged<Condition>>>();
    return order<Peripheral, waiting<Condition, Limit::value>>{};
  } else {
    return refused_step{};
  }
}

}  // namespace pmu::step
