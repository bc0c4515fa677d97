// The lines that carry samples through a serial log to pmu-samples. See docs/guides/sampling.md.
#pragma once

#include <cstdint>

#include <pmu/base/detail/writer.hpp>
#include <pmu/sample/detail/fingerprint.hpp>
#include <pmu/sample/sample.hpp>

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
inline constexpr const char* opening = "begin";
inline constexpr const char* closing = "end";

inline constexpr const char* code_note = "code=";
inline constexpr const char* core_note = "core=";
inline constexpr const char* task_note = "task=";
inline constexpr const char* late_note = "late";

/// One line, from its first word to its checksum.
class line {
 public:
  line(writer& out, const char* kind) : out_{out} {
    out << marker;
    summed_ << kind;
  }
  line(const line&) = delete;
  line& operator=(const line&) = delete;
  ~line() {
    (out_ << before_checksum).number(sum_.value(), 16, checksum_digits);
    out_ << '\n';
  }

  void operator()(char c) {
    sum_.add(c);
    out_ << c;
  }

  line& operator<<(std::uint64_t number) {
    word("").number(number, 16);
    return *this;
  }

  void put_notes(const sample& one) {
    if (one.code != 0) {
      word(code_note).number(one.code, 16);
    }
    if (one.core != 0) {
      word(core_note).number(one.core, 16);
    }
    if (one.task != nullptr) {
      word(task_note);
      put_name(one.task);
    }
    if (one.late) {
      word(late_note);
    }
  }

 private:
  writer& word(const char* start) { return summed_ << ' ' << start; }

  /// As in a URL, so that no name can end the word or the line, and no terminal changes it.
  void put_name(const char* name) {
    for (; *name != '\0'; ++name) {
      const unsigned byte = static_cast<unsigned char>(*name);
      if ((byte | 0x20U) - 'a' < 26 || byte - '0' < 10 || byte == '_') {
        summed_ << *name;
      } else {
        (summed_ << '%').number(byte, 16, 2);
      }
    }
  }

  writer& out_;
  crc32_sum sum_;
  writer summed_{this};
};

inline void put(writer& out, const sample& one) {
  (line{out, address_only} << one.periods << one.address).put_notes(one);
}

template <unsigned Depth>
void put(writer& out, const traced_sample<Depth>& one) {
  line words{out, one.trace.ended == trace_end::complete   ? whole_stack
                  : one.trace.ended == trace_end::too_deep ? deep_stack
                                                           : broken_stack};
  words << one.periods << one.address << one.trace.link;
  for (unsigned i = 0; i < one.trace.size; ++i) {
    words << one.trace.returns[i];
  }
  words.put_notes(one);
}

inline void put_opening(writer& out, std::uint32_t period) {
  line{out, opening} << period << reinterpret_cast<std::uintptr_t>(&pmu_detail_code_anchor)
                     << reinterpret_cast<std::uintptr_t>(&pmu_detail_constant_anchor);
}

inline void put_closing(writer& out, std::uint64_t samples, std::uint64_t dropped,
                        std::uint32_t period) {
  line{out, closing} << samples << dropped << period;
}

}  // namespace sample_line
}  // namespace pmu::detail
