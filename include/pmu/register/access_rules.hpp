// Whether a bus may make an access to a register.
#pragma once

#include <cstdint>

#include <pmu/register/assignment.hpp>
#include <pmu/register/bus_traits.hpp>
#include <pmu/register/masks.hpp>

namespace pmu::detail {

enum class operation { read, write, modify };

/// A register as a whole, in the shape of an assignment that names no field.
template <class Register>
using whole = assignment<Register, 0, 0, 0, 0>;

constexpr fault operation_fault(operation op, const register_masks& bits, unsigned marks) {
  if (op != operation::write && bits.readable == 0) {
    return fault::write_only_register;
  }
  if (op == operation::read) {
    return (marks & mark::write_only) != 0 ? fault::write_only_field : fault::none;
  }
  if (op == operation::modify && bits.writable != 0 && bits.writable == bits.acting) {
    return fault::modify_set_clear;
  }
  if (store_fault(marks) != fault::none) {
    return store_fault(marks);
  }
  return bits.writable == 0 ? fault::read_only_register : fault::none;
}

/// What an access would do to the fields that it does not name.
constexpr fault side_effect_fault(operation op, const register_masks& bits, std::uint64_t named) {
  if (named == 0) {
    return fault::none;
  }
  if (op == operation::read) {
    return (bits.read_acts & ~named) != 0 ? fault::read_loses_state : fault::none;
  }
  if (op == operation::modify && bits.read_acts != 0) {
    return fault::modify_loses_state;
  }
  if (op == operation::write && bits.write_as_read != 0) {
    return fault::write_as_read;
  }
  return (bits.any_write_acts & ~named) != 0 ? fault::must_be_named : fault::none;
}

constexpr fault memory_fault(describe::memory_view view, std::uint64_t named, unsigned marks) {
  if (view.bits == 0) {
    return fault::not_memory_mapped;
  }
  const bool hidden = (marks & mark::system_only) != 0 || named > ones(view.bits);
  return hidden ? fault::field_not_memory_mapped : fault::none;
}

constexpr fault system_fault(describe::system_view view, operation op, unsigned level) {
  if (view.op0 == 0) {
    return fault::not_a_system_register;
  }
  const bool too_low = (op != operation::write && level < view.lowest_reader) ||
                       (op != operation::read && level < view.lowest_writer);
  return too_low ? fault::level_too_low : fault::none;
}

template <class Block, class Bus, class Fields>
constexpr fault access_fault(operation op) {
  using layout = typename Fields::target::Layout;
  if (!is_same<typename layout::block, typename Block::Registers>) {
    return fault::foreign_register;
  }
  const fault misuse = operation_fault(op, masks<layout>, Fields::marks);
  if (misuse != fault::none) {
    return misuse;
  }
  const fault harm = side_effect_fault(op, masks<layout>, Fields::named);
  if (harm != fault::none) {
    return harm;
  }
  return Bus::path.memory_mapped ? memory_fault(layout::memory, Fields::named, Fields::marks)
                                 : system_fault(layout::system, op, Bus::path.level);
}

/// The refusal for an access: first by the register's own rules, then by its block's.
template <class Block, class Bus, operation Op, class Fields>
using access_refusal = either<refusal<access_fault<Block, Bus, Fields>(Op)>,
                              typename Block::template Refusal<Op, Fields>>;

}  // namespace pmu::detail

namespace pmu::describe {

/// The base of the tag that a peripheral's registers share. It adds no rule of its own.
template <class Self>
struct block {
  using Registers = Self;

  template <detail::operation, class Fields>
  using Refusal = detail::refusal<detail::fault::none>;
};

}  // namespace pmu::describe
