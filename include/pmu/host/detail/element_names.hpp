// The name of a register that lies in arrays, such as "CH[2].ADDR1".
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <sstream>
#include <string>

#include <pmu/register/layout.hpp>

namespace pmu::host::detail {

/// An element's label, or its number where the array has no labels.
inline std::string label_of(unsigned index, const char* labels) {
  std::istringstream words{labels};
  std::string word;
  for (unsigned n = 0; words >> word; ++n) {
    if (n == index) {
      return word;
    }
  }
  return std::to_string(index);
}

/// The moves that a bus has made into arrays, from the outermost inwards.
class element_moves {
 public:
  void add(std::uint64_t stride, unsigned index) { moves_.at(count_++) = {stride, index}; }

  /// `pattern` has "[]" for each of `clusters`, which are the elements that the moves start from.
  [[nodiscard]] std::string name_clusters(std::string pattern,
                                          const describe::array_element* clusters) const {
    std::size_t next = 0;
    for (auto at = pattern.find("[]"); clusters != nullptr && at != std::string::npos;
         at = pattern.find("[]", at), ++clusters) {
      unsigned index = clusters->index;
      if (next < count_ && moves_.at(next).stride == clusters->stride) {
        index += moves_.at(next++).index;
      }
      pattern.insert(at + 1, label_of(index, clusters->labels));
    }
    return pattern;
  }

 private:
  struct move {
    std::uint64_t stride;
    unsigned index;
  };

  std::array<move, 8> moves_{};
  std::size_t count_ = 0;
};

}  // namespace pmu::host::detail
