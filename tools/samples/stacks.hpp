// From the addresses in a log to stacks of named functions.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "image.hpp"
#include "log.hpp"
#include "symbolizer.hpp"

namespace pmu::samples {

struct Stack {
  Frames frames;  ///< Never empty.
  Kind kind = Kind::address_only;
  bool in_code = false;  ///< Whether the ELF file has code at the interrupted address.
  bool caller_unknown = false;
  std::uint64_t periods = 0;
};

/// Functions that share a name get their files added to it.
std::vector<Stack> stacks_of(const Log& log, const Image& image, const std::string& symbolizer,
                             const std::string& elf);

}  // namespace pmu::samples
