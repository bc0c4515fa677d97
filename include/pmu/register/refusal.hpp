// Every way to misuse a register, with the sentence that the compiler prints for it.
//
// A check is a constexpr function that finds the first fault. The caller then guards its body with
// `if constexpr (accepted<refusal<fault>>)`, so that one mistake gives one error, close to the
// call.
#pragma once

#include <cstdint>

#include <pmu/base/detail/type_traits.hpp>

namespace pmu::detail {

enum class fault {
  none,
  not_a_number,
  not_an_integer,
  plain_number,
  value_too_wide,
  not_an_assignment,
  not_readable_thing,
  checked_outside_write,
  two_registers,
  foreign_field,
  named_twice,
  read_only_field,
  read_only_register,
  write_only_field,
  write_only_register,
  no_effect,
  modify_set_clear,
  out_of_range,
  named_values_only,
  write_as_read,
  value_for_reading,
  value_for_writing,
  other_values,
  must_be_named,
  no_default,
  unlike_reset,
  no_reset_value,
  not_a_field,
  conditional_part,
  negated,
  may_be_forbidden,
  may_do_nothing,
  names_no_flag,
  read_loses_state,
  modify_loses_state,
  no_such_element,
  foreign_register,
  not_a_system_register,
  not_memory_mapped,
  field_not_memory_mapped,
  level_too_low,
  address_too_wide,
  field_beyond_bus,
  width_beyond_bus,
  needs_selector,
  foreign_value,
  not_enumerated,
  inexact_value,
  not_an_index,
  choice_outside_access,
  choice_needs_status,
  result_too_narrow,
  too_many_fields,
  cannot_toggle,
  not_a_limit,
  no_such_interrupt,
  other_registers,
  needs_like,
  wrong_byte_order,
  needs_aarch64,
};

/// A call, where a plain `!=` would make Clang add a note that compares two enumerators.
template <auto... Fields, class Fault>
constexpr bool avoids(Fault found, Fault listed) {
  return found != listed;
}

/// The same for a long list, which GCC parses twice as fast when it calls an object.
template <auto Found>
struct avoiding {
  constexpr bool operator()(decltype(Found) listed) const { return Found != listed; }
};

template <class Fault>
constexpr Fault fault_if(bool wrong, Fault cause) {
  return wrong ? cause : Fault::none;
}

template <class Fault, class... Faults>
constexpr Fault first_of(Fault first, Faults... rest) {
  ((first = first == Fault::none ? rest : first), ...);
  return first;
}

/// `Fields` are only there to be printed.
template <fault F, auto... Fields>
struct refusal {
  static constexpr bool none = F == fault::none;

  static void explain() {
    // clang-format off
    static_assert(avoids<Fields...>(F, fault::not_a_number), "A _c literal must be a whole number of at most 64 bits.");
    static_assert(avoids<Fields...>(F, fault::not_an_integer), "A run-time value must be an integer or a bool.");
    static_assert(avoids<Fields...>(F, fault::plain_number), "Give a constant such as 5_c, or a run-time number as pmu::checked(x) or pmu::truncated(x).");
    static_assert(avoids<Fields...>(F, fault::value_too_wide), "The value does not fit its field.");
    static_assert(avoids<Fields...>(F, fault::not_an_assignment), "Name one or more fields with their values, as in reg.field(1_c).");
    static_assert(avoids<Fields...>(F, fault::not_readable_thing), "Only a register, a field or a single counter can be read.");
    static_assert(avoids<Fields...>(F, fault::checked_outside_write), "Only write and modify can report on pmu::checked(x), so use pmu::truncated(x) here.");
    static_assert(avoids<Fields...>(F, fault::two_registers), "These fields belong to different registers, and one access reaches only one.");
    static_assert(avoids<Fields...>(F, fault::foreign_field), "The field belongs to another register than this value.");
    static_assert(avoids<Fields...>(F, fault::named_twice), "A field is named twice, or two of the fields overlap.");
    static_assert(avoids<Fields...>(F, fault::read_only_field), "The field is read-only.");
    static_assert(avoids<Fields...>(F, fault::read_only_register), "The register is read-only.");
    static_assert(avoids<Fields...>(F, fault::write_only_field), "The field is write-only, so it cannot be read.");
    static_assert(avoids<Fields...>(F, fault::write_only_register), "The register is write-only, so it cannot be read or modified.");
    static_assert(avoids<Fields...>(F, fault::no_effect), "Writing this value to a set or clear field does nothing: to undo a set, use the clear register.");
    static_assert(avoids<Fields...>(F, fault::modify_set_clear), "A set or clear register has nothing for modify to keep, so use write.");
    static_assert(avoids<Fields...>(F, fault::out_of_range), "The value is outside the range that may be written to this field.");
    static_assert(avoids<Fields...>(F, fault::named_values_only), "The field takes only its named values, as in reg.field.name.");
    static_assert(avoids<Fields...>(F, fault::write_as_read), "A field here must be written back as it was read, so use modify and do not name it.");
    static_assert(avoids<Fields...>(F, fault::value_for_reading), "This named value can be read but not written.");
    static_assert(avoids<Fields...>(F, fault::value_for_writing), "This named value can be written but is never read.");
    static_assert(avoids<Fields...>(F, fault::other_values), "This stands for all values that have no name, so only matches can take it.");
    static_assert(avoids<Fields...>(F, fault::must_be_named), "Any write affects a field that is not named here, such as a write-once field, so name it too.");
    static_assert(avoids<Fields...>(F, fault::no_default), "A field that is left out has no reset value that is safe to write, so name it too.");
    static_assert(avoids<Fields...>(F, fault::unlike_reset), "Like peripherals reset these bits differently, so give the fields values of your own, or keep them with modify.");
    static_assert(avoids<Fields...>(F, fault::no_reset_value), "The description gives this no reset value that is known and may be written.");
    static_assert(avoids<Fields...>(F, fault::not_a_field), "Only a field has a mask, as in pmu::mask_of(reg.field).");
    static_assert(avoids<Fields...>(F, fault::conditional_part), "The sides of ?: have different types, so choose a number instead, as in reg.field(b) or reg.field(pmu::checked(b ? 5 : 2)).");
    static_assert(avoids<Fields...>(F, fault::negated), "Only matches and wait_until can take a condition with !.");
    static_assert(avoids<Fields...>(F, fault::may_be_forbidden), "The field takes only some of the numbers that fit it, so use pmu::checked(x).");
    static_assert(avoids<Fields...>(F, fault::may_do_nothing), "One value of a bool does nothing to a set or clear field, so give a constant such as 1_c, or pmu::truncated(x).");
    static_assert(avoids<Fields...>(F, fault::names_no_flag), "Writing back what was read acts on no flag, so name the flags or use with_raised_flags().");
    static_assert(avoids<Fields...>(F, fault::read_loses_state), "Reading this register changes another field, so read the whole register and keep its value.");
    static_assert(avoids<Fields...>(F, fault::modify_loses_state), "Reading this register has a side effect, so it cannot be modified.");
    static_assert(avoids<Fields...>(F, fault::no_such_element), "The array has no element with this number.");
    static_assert(avoids<Fields...>(F, fault::foreign_register), "The register belongs to another peripheral.");
    static_assert(avoids<Fields...>(F, fault::not_a_system_register), "The register is not a system register, so it needs a memory-mapped bus.");
    static_assert(avoids<Fields...>(F, fault::not_memory_mapped), "The register is not memory-mapped, so it needs the system-register bus.");
    static_assert(avoids<Fields...>(F, fault::field_not_memory_mapped), "The field is not in the memory-mapped view, so it needs the system-register bus.");
    static_assert(avoids<Fields...>(F, fault::level_too_low), "This access needs a higher exception level than the one that the bus declares.");
    static_assert(avoids<Fields...>(F, fault::address_too_wide), "The address does not fit a pointer on this target.");
    static_assert(avoids<Fields...>(F, fault::field_beyond_bus), "The field lies beyond the bits of the register that this bus reaches.");
    static_assert(avoids<Fields...>(F, fault::width_beyond_bus), "The bus cannot make an access of this register's width.");
    static_assert(avoids<Fields...>(F, fault::needs_selector), "This bus reaches an array only through its selector.");
    static_assert(avoids<Fields...>(F, fault::foreign_value), "This is not one of the field's own named values.");
    static_assert(avoids<Fields...>(F, fault::not_enumerated), "Only a field with named values has an enum.");
    static_assert(avoids<Fields...>(F, fault::inexact_value), "This field has values with don't-care bits, so read it with pmu::as_enum and compare that.");
    static_assert(avoids<Fields...>(F, fault::not_an_index), "An index is an integer, a constant such as 3_c, or pmu::unchecked(i).");
    static_assert(avoids<Fields...>(F, fault::choice_outside_access), "An element chosen at run time cannot be joined with | or put in a value, so pass it to write or modify.");
    static_assert(avoids<Fields...>(F, fault::choice_needs_status), "This call cannot report a wrong index, so use read(what, result) or pmu::unchecked(i).");
    static_assert(avoids<Fields...>(F, fault::result_too_narrow), "The variable cannot hold every value of what is read.");
    static_assert(avoids<Fields...>(F, fault::too_many_fields), "One read gives at most six fields, so read the register and take them from its value.");
    static_assert(avoids<Fields...>(F, fault::cannot_toggle), "Only a field that reads back what was written, and takes any value, can be toggled.");
    static_assert(avoids<Fields...>(F, fault::not_a_limit), "A wait is limited by a number of reads, or by a function that says when time is up.");
    static_assert(avoids<Fields...>(F, fault::no_such_interrupt), "The description gives no such interrupt to this peripheral, or to one that shares its handle.");
    static_assert(avoids<Fields...>(F, fault::other_registers), "A handle takes only peripherals that have the same registers.");
    static_assert(avoids<Fields...>(F, fault::needs_like), "These like peripherals differ in reset values or interrupts, so give their shared type pmu::like<Block> in place of Block.");
    static_assert(avoids<Fields...>(F, fault::wrong_byte_order), "The target is big-endian, and the description does not say that the device is.");
    static_assert(avoids<Fields...>(F, fault::needs_aarch64), "Only AArch64 code can reach this register or field.");
    // clang-format on
  }
};

/// So that a right call does not have the compiler go through every sentence.
template <>
struct refusal<fault::none> {
  static constexpr bool none = true;

  static void explain() {}
};

/// False, with the refusal's sentence as an error, unless it is `none`. The sentences are in a
/// function that is only named: were they in a class, Clang would take both sides of the caller's
/// `if constexpr` and bury them. A default argument adds no line to the compiler's backtrace.
template <class Refusal, void (*)() = &Refusal::explain>
inline constexpr bool accepted = Refusal::none;

/// The same, where nothing needs to be skipped after a refusal.
template <class Refusal, void (*)() = &Refusal::explain>
[[gnu::always_inline]] constexpr void require() {}

/// What a refused call returns. It passes any comparison, so that a `static_assert` around the call
/// adds no error of its own.
struct refused_number {
  constexpr operator std::uint64_t() const { return 0; }
  template <class T>
  constexpr bool operator==(T) const {
    return true;
  }
  template <class T>
  constexpr bool operator!=(T) const {
    return true;
  }
};

// Through a struct, since GCC expands an alias anew in each template that names it.
template <class First, class Second>
struct first_refusal {
  using type = conditional<First::none, Second, First>;
};

template <class First, class Second>
using either = typename first_refusal<First, Second>::type;

}  // namespace pmu::detail
