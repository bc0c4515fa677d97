// Numbers, names and caveats as text, in the ways that the formats share.
#pragma once

#include <cstdint>

#include <pmu/base/detail/writer.hpp>
#include <pmu/report/detail/sheet.hpp>

namespace pmu::detail {

inline void put_number(writer& out, const cell& one, const char* if_invalid) {
  if (!one.number.valid()) {
    out << if_invalid;
    return;
  }
  // Only a formula has a sign, and a clock's plan has none.
  const reading number{private_access::number(one.number),
                       is_cortex_m ? 0 : private_access::caveats(one.number)};
  if (is_below_zero(number)) {
    out << '-';
  }
  out.number(magnitude_of(number), 10, one.style + 1U, one.style);
}

/// In the order of their bits.
inline constexpr char caveat_words[] =
    "not measured\0wrapped\0not implemented\0zero divisor\0erratum\0multiplexed\0blocked\0"
    "disturbed\0uncalibrated\0unconfirmed\0unfinished\0out of order\0may have wrapped\0"
    "unknown revision\0passes differ\0";

/// Calls `visit(flag, words)`.
template <class Visit>
constexpr void for_each_caveat(unsigned caveats, Visit visit) {
  const char* words = caveat_words;
  for (unsigned bit = 1; *words != '\0'; bit <<= 1) {
    if ((caveats & bit) != 0) {
      visit(bit, words);
    }
    while (*words++ != '\0') {
    }
  }
}

/// `separator` comes before the first, if there is one.
inline void put_caveats(writer& out, unsigned caveats, const char* separator) {
  for_each_caveat(caveats, [&](unsigned, const char* words) {
    out << separator << words;
    separator = "; ";
  });
}

/// How a format writes a name that the user chose.
using name_writer = void (*)(writer&, const char*);

inline void put_verbatim(writer& out, const char* name) { out << name; }

inline void put_label(writer& out, const label& title, name_writer put_name = put_verbatim) {
  if constexpr (is_cortex_m) {  // It has only ticks.
    return put_name(out, title.name);
  }
  if (title.name != nullptr) {
    put_name(out, title.name);
  }
  if (title.name == nullptr || title.event != 0) {
    (out << (title.name == nullptr ? "0x" : "/0x")).number(title.event, 16);
  }
  if (title.put_filter != nullptr) {
    title.put_filter(out, title.contexts);
  }
  if (title.per != nullptr) {
    put_name(out << " per ", title.per);
  }
}

inline constexpr char other_callers[] = " (and other callers)";

/// For formats without quotes. A byte that would break the line, or could be taken for a part of
/// the format, becomes `\xHH`. So different names stay different.
inline void put_escaped(writer& out, const char* name, char separator) {
  for (const char* at = name; *at != '\0'; ++at) {
    const auto byte = static_cast<unsigned char>(*at);
    unsigned same = 0;
    while (at[same] == other_callers[same] && at[same] != '\0') {
      ++same;
    }
    if (byte < ' ' || byte == 0x7F || *at == separator ||
        (byte == ' ' && (at == name || at[1] == '\0')) || (byte == '\\' && at[1] == 'x') ||
        same == sizeof other_callers - 1) {
      (out << "\\x").number(byte, 16, 2);
    } else {
      out << *at;
    }
  }
}

inline void put_frame(writer& out, const path_frame& one, name_writer put_name) {
  put_name(out, one.name);
  out << (one.has_other_callers ? other_callers : "");
}

inline void put_stack_name(writer& out, const char* name) { put_escaped(out, name, ';'); }

/// The names from the top down, joined by semicolons.
inline void put_stack(writer& out, const path_frame& path, name_writer put_name) {
  for (unsigned depth = 0; depth < path.depth; ++depth) {
    put_frame(out, path.caller_at(path, depth), put_name);
    out << ';';
  }
  put_frame(out, path, put_name);
}

}  // namespace pmu::detail
