// One line that a debugger or a log printed about a register.
#pragma once

#include <optional>
#include <string>

#include "words.hpp"

namespace pmu::explain {

struct Line {
  std::string text;
  bool had_prompt = false;
};

/// Less its colour codes, byte order mark, prompts, log prefix and outer white space.
Line cleaned(std::string_view raw);

struct Pasted {
  std::string name;  ///< Or an address.
  Words rest;        ///< The value, and whatever follows it.
};

/// Splits "(3) $NAME (/64): REST" or "NAME = REST", in which only the name is required.
Pasted split_line(const std::string& whole);

/// The value, if the rest is one: a number, then perhaps gdb's second column or OpenOCD's
/// "(dirty)". Two columns that disagree are refused.
std::optional<std::uint64_t> value_in(const Pasted& line, Words& warnings);

}  // namespace pmu::explain
