// What the generator refuses, so that no input can exhaust time or memory.
#pragma once

#include <cstddef>
#include <cstdint>

#include "model/device.hpp"

namespace pmu::gen {

inline constexpr std::uintmax_t max_file_mebibytes = 128;
inline constexpr std::size_t max_preamble_bytes = 128 << 10;
inline constexpr std::size_t max_elements = 2'000'000;
inline constexpr std::size_t max_element_depth = 64;
inline constexpr std::size_t max_name_bytes = 256;
inline constexpr std::size_t max_cluster_depth = 32;
inline constexpr std::size_t max_derivation_chain = 1000;
inline constexpr std::size_t max_layouts = 1000;
inline constexpr std::size_t max_layout_words = 256;
inline constexpr Number max_layout_bytes = 4096;
inline constexpr Number max_expanded_fields = 4'000'000;
inline constexpr Number max_copied_mebibytes = 192;

/// Meters the memory that a few bytes of input can ask for, before it is taken.
class CopyBudget {
 public:
  void spend(Number copies, Number bytes_each, const Source& source);

 private:
  Number left_ = max_copied_mebibytes << 20U;
};

/// About how many bytes a copy takes.
Number footprint(const Enumerator& item);
Number footprint(const Enumeration& item);
Number footprint(const Field& item);
Number footprint(const Register& item);
Number footprint(const Cluster& item);

/// Where the last element of `node` lies if the first is at `first`. It must fit 64 bits.
Number check_last_element(Number first, const Node& node);
Number checked_sum(Number a, Number b, const Node& node);

/// Refuses a device that is too deep, or too large once its arrays are expanded.
void check_expansion(const Device& device);

}  // namespace pmu::gen
