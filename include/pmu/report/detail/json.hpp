// A sheet as JSON, on one line so that it can be picked out of a serial log.
#pragma once

#include <pmu/report/detail/spelling.hpp>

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
template <class Writer>
void put_json_text(Writer& out, const char* text) {
  while (*text != '\0') {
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

template <class Writer>
void put_json_string(Writer& out, const char* text) {
  put_json_text(out << '"', text);
  out << '"';
}

/// Our own words are spelt as their enumerators are.
template <class Writer>
void put_json_word(Writer& out, const char* words) {
  out << '"';
  for (; *words != '\0'; ++words) {
    out << (*words == ' ' ? '_' : *words);
  }
  out << '"';
}

template <class Writer>
void put_json_outcome(Writer& out, const sheet& all, status outcome) {
  put_json_word(out << "\"outcome\":", identifier(outcome));
  put_json_string(out << ",\"message\":", all.sentence(outcome));
}

template <class Writer>
void put_json_caveats(Writer& out, unsigned caveats) {
  const char* separator = "";
  out << "\"caveats\":[";
  for_each_caveat(caveats, [&](unsigned, const char* words) {
    put_json_word(out << separator, words);
    separator = ",";
  });
  out << ']';
}

template <class Writer>
void put_json_cells(Writer& out, const sheet& all, const cell* next, column::owner scope) {
  for (const column& each : all.columns) {
    if (each.scope == scope) {
      out << ",\"" << each.heading << "\":";
      if (next->text == nullptr) {
        put_number(out, *next, "null");
      } else if (each.holds == column::name) {
        put_json_string(out, next->text);
      } else {
        put_json_word(out, next->text);
      }
    }
    ++next;
  }
}

template <class Writer>
void put_json_item(Writer& out, const sheet& all, const sheet_row& one) {
  put_label(out << "{\"name\":\"", *one.title, put_json_text);
  put_json_word(out << "\",\"kind\":", one.title->is_metric ? "metric" : "event");
  const bool is_profile = all.shape == sheet::tree && one.path == nullptr;
  put_json_cells(out, all, one.cells, is_profile ? column::of_profile : column::of_item);
  if (all.shape == sheet::comparison) {
    put_json_word(out << ",\"outcome\":", identifier(one.cause));
  }
  put_json_caveats(out << ',', is_profile ? profile_caveats(all, one) : one.caveats);
  out << '}';
}

/// Leaves the path's items open.
template <class Writer>
void open_json_path(Writer& out, const sheet& all, const sheet_row& one) {
  put_json_string(out << "{\"name\":", one.path->name);
  put_json_cells(out, all, one.cells, column::of_path);
  out << ",\"other_callers\":" << (one.path->has_other_callers ? "true," : "false,");
  put_json_outcome(out, all, one.path->outcome);
  out << ",\"items\":[";
}

/// Ends the items of the innermost of `open` paths, and then paths until `kept` are open.
template <class Writer>
void close_json_paths(Writer& out, unsigned open, unsigned kept) {
  out << (open > 0 ? "],\"regions\":[" : "");
  for (; open > kept; --open) {
    out << "]}";
  }
}

template <class Writer>
void put_json(Writer& out, const sheet& all) {
  put_json_outcome(out << '{', all, all.outcome);
  out << (all.shape == sheet::tree ? ",\"regions\":[" : ",\"items\":[");
  unsigned open = 0;
  const char* separator = "";
  all.for_each_row([&](const sheet_row& one) {
    if (one.path != nullptr && one.is_first) {
      close_json_paths(out, open, one.path->depth);
      open_json_path(out << (open > one.path->depth ? "," : ""), all, one);
      open = one.path->depth + 1;
      separator = "";
    } else if (all.shape == sheet::tree && one.path == nullptr && one.is_first) {
      close_json_paths(out, open, 0);
      open = 0;
      separator = "],\"items\":[";
    }
    put_json_item(out << separator, all, one);
    separator = ",";
  });
  close_json_paths(out, open, 0);
  out << "]}\n";
}

/// A copy of one sentence, since `message` would link them all.
template <class Writer>
struct sentence_copy {
  char text[64]{};

  constexpr explicit sentence_copy(status cause) {
    char* into = text;
    for (const char* from = message(cause); *from != '\0'; ++from) {
      *into++ = *from;
    }
  }
};

template <class Writer>
inline constexpr sentence_copy<Writer> no_timeline_sentence{status::no_timeline};

/// The trace of what has no timeline: one instant, which says so.
template <class Writer>
void put_empty_trace(Writer& out, const sheet&) {
  out << "[\n{\"ph\":\"i\",\"name\":\"" << no_timeline_sentence<Writer>.text
      << "\",\"pid\":1,\"tid\":1,\"ts\":0}\n]\n";
}

}  // namespace pmu::detail
