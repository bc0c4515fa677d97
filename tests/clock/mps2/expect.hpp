// What the tests ask of a count.
#pragma once

#include <cstdint>

#include "board.hpp"

struct place {
  place(const char* in = __builtin_FILE(), unsigned at = __builtin_LINE()) : file{in}, line{at} {}

  const char* file;
  unsigned line;
};

inline void expect(bool holds, pmu::event_count count, std::uint64_t ticks, place where) {
  if (!check::that(holds, where.file, where.line)) {
    virt::print("  ", count.value(), " for ", ticks, ", caveats ",
                virt::hex{pmu::detail::private_access::caveats(count)}, "\n");
  }
}

/// To two ticks, and with at most `extra` that the oracle does not see.
inline bool is_near(pmu::event_count count, std::uint64_t ticks, unsigned extra = 0) {
  return count.value() + 2 >= ticks && count.value() <= ticks + 2 + extra;
}

inline void right(pmu::event_count count, std::uint64_t ticks, unsigned extra = 0, place at = {}) {
  expect(count.exact() && is_near(count, ticks, extra), count, ticks, at);
}

inline void marked(pmu::event_count count, pmu::caveat mark, place at = {}) {
  expect(count.has(mark), count, 0, at);
}

inline void is(pmu::status found, pmu::status expected, place at = {}) {
  check::equal(static_cast<unsigned>(found), static_cast<unsigned>(expected), at.file, at.line);
}

inline pmu::event_count ticks_of(const results& all) { return all[pmu::ticks]; }

/// Whether the report has this text.
template <class Subject>
bool shows(const Subject& subject, pmu::format style, const char* text) {
  static const char* begin;
  static const char* next;
  begin = next = text;
  void (*const put)(char) = [](char c) {
    if (*next != '\0') {
      next = c == *next ? next + 1 : begin + (c == *begin ? 1 : 0);
    }
  };
  pmu::report(subject, put, style);
  return *next == '\0';
}
