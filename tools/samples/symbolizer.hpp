// Names for addresses, from addr2line or llvm-symbolizer.
#pragma once

#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <vector>

namespace pmu::samples {

struct Frame {
  std::string function;
  std::string file;  ///< Empty if it is unknown.
  unsigned line = 0;
};

inline constexpr const char* unknown_function = "[unknown]";

/// Innermost first. An address has several where functions were inlined.
using Frames = std::vector<Frame>;

/// The names come back mangled.
std::map<std::uint64_t, Frames> symbolize(const std::string& symbolizer, const std::string& elf,
                                          const std::set<std::uint64_t>& addresses);

}  // namespace pmu::samples
