// The lines of a report as JSON.
#pragma once

#include <pmu/base/status.hpp>
#include <pmu/measure/detail/table.hpp>

namespace pmu::detail {

/// The bytes of the UTF-8 character at `text`, or 0 if none starts there (RFC 3629, section 4).
inline unsigned utf8_length(const char* text) {
  const unsigned first = static_cast<unsigned char>(*text);
  if (first < 0xC2 || first > 0xF4) {
    return first < 0x80 ? 1 : 0;
  }
  const unsigned length = 2U + (first >= 0xE0 ? 1U : 0U) + (first >= 0xF0 ? 1U : 0U);
  unsigned code = first & (0x7FU >> length);
  for (unsigned i = 1; i < length; ++i) {
    const unsigned next = static_cast<unsigned char>(text[i]);
    if ((next & 0xC0U) != 0x80) {
      return 0;
    }
    code = (code << 6) | (next & 0x3FU);
  }
  const bool overlong = (length == 3 && code < 0x800) || (length == 4 && code < 0x1'0000);
  const bool surrogate = code >= 0xD800 && code <= 0xDFFF;
  return overlong || surrogate || code > 0x10'FFFF ? 0 : length;
}

/// Without the quotes. A byte that is not UTF-8 becomes U+FFFD, since parsers refuse it.
inline void put_json_text(writer& out, const char* text) {
  while (text != nullptr && *text != '\0') {
    unsigned length = utf8_length(text);
    const auto first = static_cast<unsigned char>(*text);
    if (length == 0 || first < ' ') {
      (out << "\\u").number(length == 0 ? 0xFFFDU : first, 16, 4);
      ++text;
      continue;
    }
    out << (first == '"' || first == '\\' ? "\\" : "");
    for (; length > 0; --length) {
      out << *text++;
    }
  }
}

inline void put_json_string(writer& out, const char* text) {
  put_json_text(out << '"', text);
  out << '"';
}

inline void put_json_label(writer& out, const label& title) {
  put_json_text(out << '"', title.name);
  put_label_suffix(out, title);
  put_json_text(out << (title.per == nullptr ? "" : " per "), title.per);
  out << '"';
}

/// An array of the enumerators' names.
inline void put_json_caveats(writer& out, unsigned caveats) {
  const char* separator = "\"";
  out << '[';
  for (const caveat_name& one : caveat_names) {
    if ((caveats & flag(one.which)) != 0) {
      out << separator;
      for (const char* c = one.words; *c != '\0'; ++c) {
        out << (*c == ' ' ? '_' : *c);
      }
      out << '"';
      separator = ",\"";
    }
  }
  out << ']';
}

/// Two members of an object.
inline void put_json_name_and_kind(writer& out, const label& title) {
  put_json_label(out << "\"name\":", title);
  out << ",\"kind\":\"" << (title.is_metric ? "metric" : "event") << '"';
}

/// An object, with one key for each of the headings.
inline void put_json_line(writer& out, const line& one, const char* const* headings,
                          unsigned columns) {
  put_json_name_and_kind(out << '{', one.title);
  for (unsigned column = 0; column < columns; ++column) {
    put_number(out << ",\"" << headings[column] << "\":", one, column, "null");
  }
  put_json_caveats(out << ",\"caveats\":", one.caveats);
  out << '}';
}

/// An array of those objects.
inline void put_json_lines(writer& out, const lines& all) {
  out << '[';
  for (const line& one : all) {
    put_json_line(out << (&one == all.first ? "" : ","), one, all.headings, all.columns);
  }
  out << ']';
}

/// Two members of an object: the status's name, and its sentence.
inline void put_json_outcome(writer& out, status outcome) {
  out << "\"outcome\":\"" << identifier(outcome) << "\",\"message\":";
  put_json_string(out, message(outcome));
}

/// On one line, so that it can be picked out of a serial log.
inline void put_json(writer& out, const lines& all) {
  put_json_outcome(out << '{', all.outcome);
  put_json_lines(out << ",\"items\":", all);
  out << "}\n";
}

}  // namespace pmu::detail
