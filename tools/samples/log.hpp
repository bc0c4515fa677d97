// The samples in a serial log.
#pragma once

#include <cstdint>
#include <iosfwd>
#include <map>
#include <set>
#include <tuple>
#include <vector>

namespace pmu::samples {

/// No log says `mixed`: only the ELF file shows a change between A32 and T32.
enum class Kind { address_only, whole, too_deep, broken, mixed };

struct Trace {
  Kind kind = Kind::address_only;
  std::uint64_t address = 0;
  std::uint64_t link = 0;
  std::vector<std::uint64_t> returns;  ///< Innermost first.

  bool operator<(const Trace& other) const {
    return std::tie(kind, address, link, returns) <
           std::tie(other.kind, other.address, other.link, other.returns);
  }
};

/// A return address may lie in the next line, or the next function. Its bit 0 marks Thumb code.
inline std::uint64_t call_before(std::uint64_t return_address) {
  return (return_address & ~std::uint64_t{1}) - 1;
}

struct Log {
  std::map<Trace, std::uint64_t> periods;
  std::uint64_t samples = 0;
  std::uint64_t dropped = 0;  ///< In periods.
  std::set<std::uint64_t> period_lengths;

  std::uint64_t damaged = 0;
  std::uint64_t first_damaged_line = 0;
  std::uint64_t announced = 0;  ///< The samples that the closing lines say were printed.
  std::uint64_t unclosed = 0;   ///< The samples after the last closing line.
};

Log read_log(std::istream& input);

}  // namespace pmu::samples
