// Walks the fields of a register value by name. This is the register core's only use of Boost.
#pragma once

#include <cstdint>
#include <type_traits>
#include <utility>

#include <boost/hana/basic_tuple.hpp>
#include <boost/hana/for_each.hpp>

#include <pmu/register/field.hpp>
#include <pmu/register/value.hpp>

namespace pmu {
namespace detail {

template <class Register, unsigned... Row>
constexpr auto field_tuple(std::integer_sequence<unsigned, Row...>) {
  return boost::hana::make_basic_tuple(describe::field<Register, Row>{}...);
}

}  // namespace detail

/// A Hana sequence of the register's fields, from the lowest bit up.
template <class Register>
constexpr auto fields_of(Register) {
  constexpr unsigned count = Register::Layout::count;
  return detail::field_tuple<Register>(std::make_integer_sequence<unsigned, count>{});
}

template <class Register, unsigned Row>
constexpr const char* name_of(describe::field<Register, Row>) {
  return Register::Layout::fields[Row].name;
}

/// Calls `visit(name, number)` for every field.
template <class Register, class Visitor>
constexpr void for_each_field(value<Register> contents, Visitor&& visit) {
  boost::hana::for_each(fields_of(Register{}),
                        [&](auto field) { visit(name_of(field), contents[field]); });
}

/// Calls `visit(name, number_in_a, number_in_b)` for every field in which the two differ.
template <class Register, class Visitor>
constexpr void for_each_difference(value<Register> a, value<Register> b, Visitor&& visit) {
  boost::hana::for_each(fields_of(Register{}), [&](auto field) {
    if (a[field] != b[field]) {
      visit(name_of(field), a[field], b[field]);
    }
  });
}

}  // namespace pmu
