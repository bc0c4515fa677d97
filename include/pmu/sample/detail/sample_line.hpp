// The lines that carry samples through a serial log to pmu-samples. See docs/sampling.md.
#pragma once

#include <cstdint>

#include <pmu/base/detail/writer.hpp>

namespace pmu::detail {

/// zlib's CRC-32, bit by bit: a table would cost 1 KiB, and the serial port is slower anyway.
class crc32_sum {
 public:
  constexpr void add(char c) {
    state_ ^= static_cast<unsigned char>(c);
    for (unsigned bit = 0; bit < 8; ++bit) {
      state_ = (state_ >> 1) ^ ((state_ & 1) != 0 ? 0xEDB8'8320U : 0);
    }
  }

  [[nodiscard]] constexpr std::uint32_t value() const { return ~state_; }

 private:
  std::uint32_t state_ = 0xFFFF'FFFF;
};

namespace sample_line {

inline constexpr const char* marker = "@pmu ";
inline constexpr const char* before_checksum = " *";
inline constexpr unsigned checksum_digits = 8;

inline constexpr const char* address_only = "at";
inline constexpr const char* whole_stack = "stack";
inline constexpr const char* deep_stack = "deep";
inline constexpr const char* broken_stack = "broken";
inline constexpr const char* closing = "end";

/// `Words` is called with a function that prints one number.
template <class Words>
void put(writer& out, const char* kind, Words words) {
  crc32_sum sum;
  auto add_and_put = [&](char c) {
    sum.add(c);
    out << c;
  };
  writer summed{&add_and_put};
  out << marker;
  summed << kind;
  words([&](std::uint64_t number) { (summed << ' ').number(number, 16); });
  (out << before_checksum).number(sum.value(), 16, checksum_digits);
  out << '\n';
}

}  // namespace sample_line
}  // namespace pmu::detail
