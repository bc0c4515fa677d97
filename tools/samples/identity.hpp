// Whether a log is from this ELF file, and where the program was loaded.
#pragma once

#include <cstdint>
#include <optional>
#include <unordered_map>

#include "image.hpp"
#include "log.hpp"

namespace pmu::samples {

enum class Match {
  same,
  unchecked,  ///< The firmware could not read the code, or the file does not fix its bytes.
  patched,    ///< It differs by a breakpoint, a NOP or a branch.
  different,
};

class Identity {
 public:
  Identity(const Image& image, std::optional<std::uint64_t> given_offset)
      : image_{image}, is_given_{given_offset}, offset_{image.wrapped(given_offset.value_or(0))} {}

  /// Finds the load offset. It returns false if none puts the file's anchors there.
  bool take(const Anchors& anchors);

  /// The address in the file of one in the log.
  [[nodiscard]] std::uint64_t linked(std::uint64_t address) const;
  Match check(const Sample& sample);

  /// The offset that the log gave, if the user gave none.
  [[nodiscard]] std::uint64_t found_offset() const { return is_given_ ? 0 : offset_; }

 private:
  struct Verdict {
    std::uint64_t sum = 0;
    Match match = Match::unchecked;
  };

  const Image& image_;
  bool is_given_;
  std::uint64_t offset_;
  bool sampler_stayed_ = false;
  std::unordered_map<std::uint64_t, Verdict> last_by_block_;
};

}  // namespace pmu::samples
