// A file that a terminal or a logger saved, as lines of text.
#pragma once

#include <cstdint>
#include <functional>
#include <iosfwd>
#include <string>
#include <string_view>

namespace pmu::text {

/// What stands for bytes that were not text.
inline constexpr std::string_view stray_byte = "\uFFFD";

struct Line {
  std::string text;  ///< In UTF-8, and as `shown` gives it.
  std::uint64_t number;
  bool has_end;  ///< Only the last line may lack one.
};

/// As a terminal shows it: without colours or control characters, and with plain spaces.
std::string shown(std::string_view raw);

/// Reads UTF-8, or what a byte order mark announces, and holds only one line at a time.
/// It throws at a line of more than 16 MiB.
void for_each_line(std::istream& input, const std::function<void(const Line&)>& visit);

}  // namespace pmu::text
