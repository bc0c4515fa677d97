// Signed metrics, written with + - * and / on events, constants and other metrics.
#pragma once

#include <cstdint>
#include <type_traits>

#include <pmu/plan/detail/steps.hpp>
#include <pmu/plan/items.hpp>

namespace pmu {
namespace detail {

template <step_kind Kind, class Left, class Right>
struct formula_node {};

template <class Event>
struct corrected_event {};

/// What may stand in a formula. `counts` is whether an event is among it.
template <class T>
struct operand {
  static constexpr bool valid = is_constant_event<T>;
  static constexpr bool counts = is_event<T>;

  template <class Core>
  static constexpr void append(formula_steps& to) {
    to.push({step_kind::count, to.term_for(event_in<T>)});
  }
};

template <std::uint64_t Number>
struct operand<constant_t<Number>> {
  static constexpr bool valid = true;
  static constexpr bool counts = false;

  template <class Core>
  static constexpr void append(formula_steps& to) {
    to.push({step_kind::constant, 0, 0, Number});
  }
};

template <step_kind Kind, class Left, class Right>
struct operand<formula_node<Kind, Left, Right>> {
  static constexpr bool valid = operand<Left>::valid && operand<Right>::valid;
  static constexpr bool counts = operand<Left>::counts || operand<Right>::counts;

  template <class Core>
  static constexpr void append(formula_steps& to) {
    operand<Left>::template append<Core>(to);
    operand<Right>::template append<Core>(to);
    to.push({Kind});
  }
};

template <class Event>
struct operand<corrected_event<Event>> {
  static constexpr bool valid = is_constant_event<Event>;
  static constexpr bool counts = true;

  template <class Core>
  static constexpr void append(formula_steps& to) {
    constexpr const describe::core_facts& model = model_of<Core>::facts;
    constexpr std::uint64_t number = numbered_for(model, event_in<Event>).number;
    if constexpr (is_overcounted(model, number)) {
      to.push({step_kind::corrected, to.term_for(event_in<Event>),
               to.term_for(event_in<remove_cvref<decltype(event::cpu_cycles)>>),
               has_erratum(model, number) ? 0 : flag(caveat::erratum)});
    } else {
      operand<Event>::template append<Core>(to);
    }
  }
};

template <std::uint64_t Magnitude>
struct operand<negative_t<Magnitude>>
    : operand<formula_node<step_kind::subtract, constant_t<0>, constant_t<Magnitude>>> {};
template <class Only>
struct operand<event_sum<Only>> : operand<Only> {};
template <class First, class Second, class... Rest>
struct operand<event_sum<First, Second, Rest...>>
    : operand<formula_node<step_kind::add, First, event_sum<Second, Rest...>>> {};
template <class Numerator, class Denominator>
struct operand<ratio_item<Numerator, Denominator, 0>>
    : operand<formula_node<step_kind::divide, Numerator, Denominator>> {};
template <class Numerator, class Denominator>
struct operand<ratio_item<Numerator, Denominator, 3>>
    : operand<formula_node<step_kind::multiply, constant_t<1000>,
                           ratio_item<Numerator, Denominator, 0>>> {};
template <class Expression>
struct operand<formula_item<Expression>> : operand<Expression> {};

template <step_kind Kind, class Left, class Right>
inline constexpr bool needs_formula<formula_node<Kind, Left, Right>> = true;
template <class Event>
inline constexpr bool needs_formula<corrected_event<Event>> = true;

template <step_kind Kind, class Left, class Right>
inline constexpr item_facts facts_of_item<formula_node<Kind, Left, Right>> =
    formula_stand_in(plan_fault::needs_formula);
template <class Event>
inline constexpr item_facts facts_of_item<corrected_event<Event>> =
    formula_stand_in(plan_fault::needs_formula);

template <class Core, class Expression>
constexpr formula_steps steps_of() {
  formula_steps all;
  operand<Expression>::template append<Core>(all);
  return all;
}

template <class Core, class Expression>
struct formula_on {
  static constexpr formula_steps steps = steps_of<Core, Expression>();

  static constexpr item_facts facts() {
    if constexpr (steps.item.cause == plan_fault::none) {
      item_facts item = steps.item;
      item.value_of = &formula_value<formula_on>::of;
      return item;
    } else {
      return formula_stand_in(steps.item.cause);
    }
  }
};

template <class Core, class Expression>
inline constexpr item_facts facts_of_item<formula_on<Core, Expression>> =
    formula_on<Core, Expression>::facts();

namespace arithmetic {

template <step_kind Kind, class Left, class Right>
using result = std::enable_if_t<operand<Left>::counts || operand<Right>::counts,
                                formula_node<Kind, Left, Right>>;

template <class Left, class Right>
constexpr result<step_kind::add, Left, Right> operator+(Left, Right) {
  return {};
}
template <class Left, class Right>
constexpr result<step_kind::subtract, Left, Right> operator-(Left, Right) {
  return {};
}
template <class Left, class Right>
constexpr result<step_kind::multiply, Left, Right> operator*(Left, Right) {
  return {};
}
template <class Left, class Right>
constexpr result<step_kind::divide, Left, Right> operator/(Left, Right) {
  return {};
}

}  // namespace arithmetic

// An operator is found only in the namespaces of its operands' types.
using arithmetic::operator+, arithmetic::operator-, arithmetic::operator*, arithmetic::operator/;
namespace generated {
using arithmetic::operator+, arithmetic::operator-, arithmetic::operator*, arithmetic::operator/;
}  // namespace generated
}  // namespace detail
using detail::operator+, detail::operator-, detail::operator*, detail::operator/;

/// A metric that is worked out exactly, and may be negative. Reports print `name`.
template <class Expression>
constexpr auto formula(const char* name, Expression) {
  using namespace detail;
  constexpr bool valid = operand<Expression>::valid && operand<Expression>::counts;
  require<plan_refusal<fault_if(!valid, plan_fault::not_a_formula)>>();
  return formula_item<conditional<valid, Expression, remove_cvref<decltype(event::cpu_cycles)>>>{
      name};
}

/// For a formula: the event's count, less the one in each cycle that an early revision of the core
/// adds. On a core without that erratum it is just the event.
template <class Event>
constexpr detail::corrected_event<Event> corrected(Event) {
  return {};
}

}  // namespace pmu
