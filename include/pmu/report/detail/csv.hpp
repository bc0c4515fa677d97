// A sheet as CSV, by RFC 4180.
#pragma once

#include <pmu/report/detail/spelling.hpp>

namespace pmu::detail {

/// A spreadsheet runs a cell that begins as a formula does, even in quotes, and may trim it first.
/// An apostrophe stops that. One that is there already gets another, so that names stay different.
constexpr bool needs_apostrophe(char first) {
  return first == '=' || first == '+' || first == '-' || first == '@' || first == '\'' ||
         static_cast<unsigned char>(first) <= ' ';
}

template <class Put>
void put_quoted(writer& out, Put put) {
  bool is_first = true;
  auto escape = [&](char c) {
    out << (is_first && needs_apostrophe(c) ? "'" : "") << (c == '"' ? "\"" : "") << c;
    is_first = false;
  };
  writer inside{&escape};
  out << '"';
  put(inside);
  out << '"';
}

/// The last cell of a record. A cause goes here, since a line of its own would not be a record.
template <class Writer>
void put_csv_caveats(Writer& out, const sheet& all, unsigned caveats, status cause) {
  if (cause == status::ok) {
    put_caveats(out, caveats, "");
  } else {
    put_quoted(out, [&](Writer& to) {
      put_caveats(to, caveats, "");
      to << (to.written() == 0 ? "" : "; ") << all.sentence(cause);
    });
  }
  out << '\n';
}

template <class Writer>
void put_csv_record(Writer& out, const sheet& all, const sheet_row& one) {
  if (one.path != nullptr) {
    put_quoted(out, [&](Writer& to) { put_stack(to, *one.path, put_stack_name); });
    out << ',';
  }
  put_quoted(out, [&](Writer& to) { put_label(to, *one.title); });
  const cell* next = one.cells;
  for (const column& each : all.columns) {
    out << ',';
    if (each.holds == column::name) {
      put_quoted(out, [&](Writer& to) { to << next->text; });
    } else if (each.holds == column::word) {
      out << next->text;
    } else {
      put_number(out, *next, "");
    }
    ++next;
  }
  put_csv_caveats(out << ',', all, one.caveats, one.cause);
}

template <class Writer>
void put_csv(Writer& out, const sheet& all) {
  out << (all.shape == sheet::tree ? "path,name," : "name,");
  for (const column& each : all.columns) {
    out << each.heading << ',';
  }
  out << "caveats\n";
  bool is_told = all.outcome == status::ok;
  all.for_each_row([&](const sheet_row& one) {
    put_csv_record(out, all, one);
    is_told = is_told || one.cause == all.outcome;
  });
  if (!is_told) {  // A record without a name.
    out << (all.shape == sheet::tree ? ",," : ",");
    for ([[maybe_unused]] const column& each : all.columns) {
      out << ',';
    }
    put_csv_caveats(out, all, flag(caveat::not_measured), all.outcome);
  }
}

}  // namespace pmu::detail
