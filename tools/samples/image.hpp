// Where an ELF file has code and functions. Lines and inlining are the symbolizer's job.
#pragma once

#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <utility>
#include <vector>

namespace pmu::samples {

struct Function {
  std::uint64_t size = 0;
  std::set<std::string> symbols;  ///< Mangled. Aliases make several.
  bool is_t32 = false;
};

struct Image {
  std::vector<std::pair<std::uint64_t, std::uint64_t>> code;  ///< Addresses and sizes.
  std::map<std::uint64_t, Function> functions;
  bool is_arm32 = false;
  std::map<std::uint64_t, std::string> instructions;  ///< Each section's bytes, on 32-bit Arm only.

  [[nodiscard]] bool is_code(std::uint64_t address) const;
  /// Null in assembly code that gives its symbols no type or size.
  [[nodiscard]] const Function* function_at(std::uint64_t address) const;
  /// 0 outside `instructions`.
  [[nodiscard]] std::uint32_t word_at(std::uint64_t address) const;
};

/// Throws if the file is missing, is not a linked ELF file, or is stripped.
Image read_image(const std::string& path);

}  // namespace pmu::samples
