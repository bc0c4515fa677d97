// Every way to misuse a set-up, with the sentence that the compiler prints for it. A step is also
// held to the rules of the `write` or `modify` that it stands for.
#pragma once

#include <type_traits>

#include <pmu/register/lock.hpp>
#include <pmu/setup/detail/address.hpp>

namespace pmu::detail {

enum class step_fault {
  none,
  not_a_peripheral,
  run_time_bus,
  takes_a_lock,
  run_time_choice,
  run_time_value,
  not_a_step,
  not_a_setup,
  not_a_place,
  not_a_value,
  foreign,
  not_a_limit,
  not_a_core,
};

template <step_fault F>
struct step_refusal {
  static constexpr bool none = F == step_fault::none;

  static void explain() {
    // clang-format off
    static_assert(avoids(F, step_fault::not_a_peripheral), "Name the peripheral first, and then its register or fields.");
    static_assert(avoids(F, step_fault::run_time_bus), "A set-up needs peripherals at constant addresses: to move them, give apply a second argument.");
    static_assert(avoids(F, step_fault::takes_a_lock), "A set-up holds no lock, so name the peripheral itself and take the lock around apply.");
    static_assert(avoids(F, step_fault::run_time_choice), "A set-up holds no element chosen at run time, so use name<n> in place of name_at(i).");
    static_assert(avoids(F, step_fault::run_time_value), "A set-up holds only fields with constant values, so write anything else after applying it.");
    static_assert(avoids(F, step_fault::not_a_step), "Only the calls in pmu::step, such as pmu::step::write(...), make a step of a set-up.");
    static_assert(avoids(F, step_fault::not_a_setup), "This takes a set-up, which pmu::setup(steps...) makes.");
    static_assert(avoids(F, step_fault::not_a_place), "touches takes a register or a field: to ask for a value, use sets.");
    static_assert(avoids(F, step_fault::not_a_value), "Ask for fields with one value each, as in reg.field(1_c).");
    static_assert(avoids(F, step_fault::foreign), "The register belongs to another peripheral.");
    static_assert(avoids(F, step_fault::not_a_limit), "A wait in a set-up is limited by a constant number of reads above 0, such as 1000_c.");
    static_assert(avoids(F, step_fault::not_a_core), "Only a core executes an instruction, as in pmu::step::execute(core, pmu::aarch64::dsb_sy).");
    // clang-format on
  }
};

template <class Block, class Bus>
Block find_step_block(const peripheral<Block, Bus>*);
void find_step_block(...);

/// `void` for what is not a peripheral.
template <class Peripheral>
using step_block = decltype(find_step_block(static_cast<const Peripheral*>(nullptr)));

template <class T>
inline constexpr bool is_locked = false;
template <class Peripheral, class Lock>
inline constexpr bool is_locked<locked<Peripheral, Lock>> = true;

template <class Peripheral, class... Parts>
constexpr step_fault constant_fault() {
  if constexpr (is_locked<Peripheral>) {
    return step_fault::takes_a_lock;
  } else if constexpr (std::is_void_v<step_block<Peripheral>>) {
    return step_fault::not_a_peripheral;
  } else {
    return first_of(fault_if(!std::is_empty_v<step_bus<Peripheral>>, step_fault::run_time_bus),
                    fault_if((is_choice<Parts> || ...), step_fault::run_time_choice),
                    fault_if(((std::is_class_v<Parts> && !std::is_empty_v<Parts>) || ...),
                             step_fault::run_time_value));
  }
}

template <class Peripheral, class Register>
inline constexpr step_fault owner_fault = fault_if(
    !are_alike<typename Register::Layout::block, step_block<Peripheral>>, step_fault::foreign);

/// A register or a field, as a register and some of its bits.
template <class What, class = void>
struct bits_in {
  using target = void;
};
template <class Register>
struct bits_in<Register, std::enable_if_t<is_register<Register>>> {
  using target = Register;
  static constexpr std::uint64_t mask = ones(Register::Layout::bits);
};
template <class Field>
struct bits_in<Field, std::void_t<row_of<Field>>> : row_of<Field> {};

template <class Peripheral, class What>
constexpr step_fault touch_fault() {
  if constexpr (constant_fault<Peripheral, What>() != step_fault::none) {
    return constant_fault<Peripheral, What>();
  } else if constexpr (std::is_void_v<typename bits_in<What>::target>) {
    return step_fault::not_a_place;
  } else {
    return owner_fault<Peripheral, typename bits_in<What>::target>;
  }
}

/// For a question about values, whose fields may be of several registers.
template <class Peripheral, class... Parts>
constexpr step_fault question_fault() {
  if constexpr (constant_fault<Peripheral, Parts...>() != step_fault::none) {
    return constant_fault<Peripheral, Parts...>();
  } else if constexpr (sizeof...(Parts) > 0 && (is_assignment<Parts> && ...)) {
    return first_of(owner_fault<Peripheral, typename Parts::target>...,
                    fault_if(has_mark < Parts, mark::other_values | mark::varies >,
                             step_fault::not_a_value)...);
  } else {
    return step_fault::not_a_value;
  }
}

}  // namespace pmu::detail
