// A register and its value, as a debugger prints them.
#pragma once

#include <optional>
#include <string>

#include "words.hpp"

namespace pmu::explain {

struct Pasted {
  std::string name;  ///< Or an address.
  Words rest;        ///< The value, and whatever follows it.
};

/// Splits "(3) $NAME (/64): REST" or "NAME = REST", in which only the name is required.
Pasted split_line(const std::string& whole);

/// TI's manuals write "A000 0003h".
bool is_in_groups(const Words& words);
/// Refuses a second number that is not `value` again.
void check_second_column(const std::string& name, const std::string& written, std::uint64_t value,
                         const std::string& column);

/// The value, if the rest is one: a number, then perhaps gdb's second column or OpenOCD's
/// "(dirty)". Two columns that disagree are refused.
std::optional<std::uint64_t> value_in(const Pasted& line, Words& warnings);

}  // namespace pmu::explain
