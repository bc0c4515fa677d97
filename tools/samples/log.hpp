// The lines of a serial log, one at a time.
#pragma once

#include <cstdint>
#include <iosfwd>
#include <string>
#include <vector>

namespace pmu::samples {

/// No log says `mixed`: only the ELF file shows a change between A32 and T32.
enum class Kind { address_only, whole, too_deep, broken, mixed };

struct Trace {
  Kind kind = Kind::address_only;
  std::uint64_t address = 0;
  std::uint64_t link = 0;
  std::vector<std::uint64_t> returns;  ///< Innermost first.
};

/// A return address may lie in the next line, or the next function. Its bit 0 marks Thumb code.
inline std::uint64_t call_before(std::uint64_t return_address) {
  return (return_address & ~std::uint64_t{1}) - 1;
}

struct Sample {
  Trace trace;
  std::uint64_t periods = 0;
  std::uint64_t code = 0;  ///< The checksum of the code around it, or 0.
  std::uint64_t core = 0;
  std::string task;
  bool late = false;
};

/// Where the firmware found two of the library's symbols.
struct Anchors {
  std::uint64_t code = 0;
  std::uint64_t constant = 0;
};

/// `line` is a line's number in the log.
class Listener {
 public:
  virtual ~Listener() = default;
  virtual void on_anchors(const Anchors& anchors, std::uint64_t line) = 0;
  virtual void on_sample(const Sample& sample, std::uint64_t line) = 0;
  /// The period of the samples since the last such call, or 0 if the log does not give it.
  virtual void on_period(std::uint64_t events) = 0;
};

struct Log {
  std::uint64_t samples = 0;
  std::uint64_t dropped = 0;  ///< In periods.
  std::uint64_t damaged = 0;
  std::uint64_t first_damaged_line = 0;
  std::uint64_t announced = 0;  ///< The samples that the closing lines say were printed.
  std::uint64_t unclosed = 0;   ///< The samples after the last closing line.
};

Log read_log(std::istream& input, Listener& listener);

}  // namespace pmu::samples
