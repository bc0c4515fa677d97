// Whether a bus may make an access to a register.
#pragma once

#include <cstdint>

#include <pmu/register/assignment.hpp>
#include <pmu/register/bus_traits.hpp>
#include <pmu/register/like.hpp>

namespace pmu::detail {

enum class operation { read, write, modify };

/// A register as a whole, in the shape of an assignment that names no field.
template <class Register>
using whole = assignment<Register, 0, 0, 0, 0>;

constexpr fault operation_fault(operation op, const register_masks& bits, unsigned marks) {
  return first_of(
      fault_if(op != operation::write && bits.readable == 0, fault::write_only_register),
      op == operation::read
          ? fault_if((marks & mark::write_only) != 0, fault::write_only_field)
          : first_of(fault_if(op == operation::modify && bits.only_acts(), fault::modify_set_clear),
                     store_fault(marks), fault_if(bits.writable == 0, fault::read_only_register)));
}

/// What an access would do to the fields that it does not name.
constexpr fault side_effect_fault(operation op, const register_masks& bits, std::uint64_t named) {
  if (op == operation::read) {
    return fault_if((bits.read_acts & ~named) != 0, fault::read_loses_state);
  }
  return first_of(
      fault_if(op == operation::modify && bits.read_acts != 0, fault::modify_loses_state),
      fault_if(op == operation::write && bits.write_as_read != 0, fault::write_as_read));
}

/// The refusal of a store that names only the bits `Named`, and would give the bits `Unlike` the
/// reset value of another peripheral. It lists the fields that are missing.
template <class Register, operation Op, std::uint64_t Named, std::uint64_t Unlike>
constexpr auto refuse_unnamed() {
  constexpr register_masks bits = masks<typename Register::Layout>;
  constexpr std::uint64_t affected = bits.any_write_acts & ~Named;
  constexpr std::uint64_t undecided =
      Register::Layout::no_default & ~Named & ~(Op == operation::modify ? bits.kept : 0);
  constexpr fault cause = affected != 0    ? fault::must_be_named
                          : undecided != 0 ? fault::no_default
                                           : fault_if(Unlike != 0, fault::unlike_reset);
  constexpr std::uint64_t missing =
      affected != 0 ? affected : (undecided != 0 ? undecided : Unlike);
  return naming<refusal<cause>, assignment<Register, missing, 0, 0, 0>>{};
}

template <class Register, operation Op, std::uint64_t Named, std::uint64_t Unlike = 0>
using unnamed_refusal = decltype(refuse_unnamed<Register, Op, Named, Unlike>());

/// How a bus sees a register, as plain data, so that the rules below are compiled only once.
struct bus_view {
  unsigned width;
  bool is_mapped;
  bool has_width;
  bool needs_selector;
  bool may_read;
  bool may_write;
  bool is_aarch32;  ///< And it is a system register.
  std::uint64_t absent_in_aarch32;
};

template <class Traits, class Layout, unsigned Width = Traits::template width_of<Layout>>
inline constexpr bus_view bus_view_of{
    Width,
    Traits::memory_mapped,
    (Traits::widths & Width) != 0,
    Traits::arrays == array_access::by_selector&& Layout::element >= 0,
    Traits::level >= Layout::system.lowest_reader,
    Traits::level >= Layout::system.lowest_writer,
    Traits::aarch32&& Layout::system.op0 != 0,
    Layout::coprocessor.absent};

constexpr fault reach_fault(const bus_view& view, operation op, std::uint64_t named,
                            unsigned marks) {
  if (view.is_aarch32 && (view.width == 0 || (named & view.absent_in_aarch32) != 0)) {
    return fault::needs_aarch64;
  }
  if (view.width == 0) {
    return view.is_mapped ? fault::not_memory_mapped : fault::not_a_system_register;
  }
  if (named > ones(view.width) || (view.is_mapped && (marks & mark::system_only) != 0)) {
    return view.is_mapped ? fault::field_not_memory_mapped : fault::field_beyond_bus;
  }
  const bool too_low =
      (op != operation::write && !view.may_read) || (op != operation::read && !view.may_write);
  return first_of(fault_if(view.needs_selector, fault::needs_selector),
                  fault_if(!view.has_width, fault::width_beyond_bus),
                  fault_if(!view.is_mapped && too_low, fault::level_too_low));
}

constexpr fault access_fault(operation op, const register_masks& bits, const bus_view& view,
                             std::uint64_t named, unsigned marks) {
  return first_of(operation_fault(op, bits, marks),
                  named == 0 ? fault::none : side_effect_fault(op, bits, named),
                  reach_fault(view, op, named, marks));
}

template <class Block, class Bus, operation Op, class Fields>
struct refuse_access {
  using layout = typename Fields::target::Layout;
  static constexpr fault cause =
      are_alike<typename layout::block, Block>
          ? access_fault(Op, masks<layout>, bus_view_of<bus_traits<Bus>, layout>, Fields::named,
                         Fields::marks)
          : fault::foreign_register;
  using type = naming<either<refusal<cause>, typename Block::template Refusal<Op, Fields>>, Fields>;
};

/// The refusal for an access: first by the register's own rules, then by its block's.
template <class Block, class Bus, operation Op, class Fields>
using access_refusal = typename refuse_access<Block, Bus, Op, Fields>::type;

}  // namespace pmu::detail

namespace pmu::describe {

/// What a `Block` hides where it does not apply. It adds no rule of its own.
struct block_defaults {
  template <class>
  struct Regs {};  ///< Its registers again, as static members.

  static constexpr unsigned interrupts = 0;     ///< How many every instance has.
  static constexpr bool resets_differ = false;  ///< Whether any register has `unlike_reset`.
  static constexpr field_limits limits[1] = {};

  template <detail::operation, class Fields>
  using Refusal = detail::refusal<detail::fault::none>;
};

/// The base of the tag that a peripheral's registers share.
template <class Self>
struct block : block_defaults {
  using Registers = Self;
  using Family = Self;  ///< The block of the first peripheral with the same layout.
  static constexpr unsigned like_interrupts = Self::interrupts;  ///< How many all of those have.
};

}  // namespace pmu::describe
