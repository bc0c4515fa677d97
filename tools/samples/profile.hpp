// A log's samples as stacks of named functions.
#pragma once

#include <cstdint>
#include <deque>
#include <iosfwd>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "identity.hpp"
#include "symbolizer.hpp"

namespace pmu::samples {

struct Location {
  std::uint64_t address = 0;
  Frames frames;  ///< Never empty.
};

/// The first locations stand for no address.
inline constexpr char32_t unknown_location = 0;
inline constexpr char32_t cut_short_location = 1;

struct Context {
  std::uint64_t core = 0;
  std::string task;
};

struct Stack {
  /// Its position in `contexts`, and then those in `locations`, innermost first. A string of them
  /// is compact, and has a hash.
  std::u32string path;
  std::uint64_t events = 0;

  [[nodiscard]] std::size_t context() const { return path[0]; }
  [[nodiscard]] std::u32string_view locations() const {
    return std::u32string_view{path}.substr(1);
  }
};

/// The periods of which each thing is true.
struct Counts {
  std::uint64_t all = 0;
  std::map<Kind, std::uint64_t> by_kind;
  std::map<Match, std::uint64_t> by_match;  ///< Of those in the program's code.
  std::uint64_t late = 0;
  std::uint64_t caller_unknown = 0;
  std::uint64_t outside = 0;
  std::uint64_t without_line = 0;
};

struct Profile {
  std::vector<Function> functions;  ///< Those that a location has differ in name.
  std::vector<Location> locations;
  std::vector<Context> contexts;
  std::deque<Stack> stacks;  ///< Each once.

  Log log;
  Counts periods;
  std::uint64_t period = 0;  ///< In events. It is 0 if they differ, or the log does not give it.
  bool periods_differ = false;
  bool has_anchors = false;
  std::uint64_t found_offset = 0;

  /// In periods if they all have one length, and else in events.
  [[nodiscard]] std::uint64_t weight(const Stack& stack) const {
    return stack.events / (period != 0 ? period : 1);
  }
};

struct Leeway {
  std::optional<std::uint64_t> load_offset;
  bool patched = false;  ///< Whether code may differ from the file in any way.
};

/// Throws if the log is from another program. The profile lasts as long as the symbolizer.
Profile read_profile(std::istream& log, const Image& image, Symbolizer& symbolizer,
                     const Leeway& leeway);

}  // namespace pmu::samples
