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

/// A cause goes here, since a line of its own would not be a record.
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
}

/// Calls `put(column, number)` for each column. The caveats keep their place when columns are
/// added, so they come after the fifth at the latest. Those of a whole profile come last.
template <class Put, class PutCaveats>
void for_each_csv_cell(const sheet& all, Put put, PutCaveats put_caveats) {
  const auto count = static_cast<unsigned>(all.columns.last - all.columns.first);
  const unsigned before_caveats = count < 5 ? count : 5;
  for (unsigned i = 0; i < count; ++i) {
    put(all.columns.first[i], i);
    if (i + 1 == before_caveats || i + 1 == count) {
      put_caveats(i >= before_caveats);
    }
  }
}

/// A row without cells is a record without a name.
template <class Writer>
void put_csv_record(Writer& out, const sheet& all, const sheet_row& one) {
  if (one.path != nullptr) {
    put_quoted(out, [&](Writer& to) { put_stack(to, *one.path, put_stack_name); });
  }
  out << (all.shape == sheet::tree ? "," : "");
  if (one.title != nullptr) {
    put_quoted(out, [&](Writer& to) { put_label(to, *one.title); });
  }
  const auto put_cell = [&](const column& each, unsigned i) {
    const cell shown = one.cells != nullptr ? one.cells[i] : cell{};
    out << ',';
    if (shown.text == nullptr) {
      put_number(out, shown, "");
    } else if (each.holds == column::name) {
      put_quoted(out, [&](Writer& to) { to << shown.text; });
    } else {
      out << shown.text;
    }
  };
  for_each_csv_cell(all, put_cell, [&](bool of_profile) {
    put_csv_caveats(out << ',', all, of_profile ? profile_caveats(all, one) : one.caveats,
                    of_profile ? status::ok : one.cause);
  });
  out << '\n';
}

template <class Writer>
void put_csv(Writer& out, const sheet& all) {
  out << (all.shape == sheet::tree ? "path,name" : "name");
  for_each_csv_cell(
      all,
      [&](const column& each, unsigned) {
        out << (each.scope == column::of_profile ? ",profile_" : ",") << each.heading;
      },
      [&](bool of_profile) { out << (of_profile ? ",profile_caveats" : ",caveats"); });
  out << '\n';
  bool is_told = all.outcome == status::ok;
  all.for_each_row([&](const sheet_row& one) {
    if (one.path != nullptr || all.shape != sheet::tree) {
      put_csv_record(out, all, one);
      is_told = is_told || one.cause == all.outcome;
    }
  });
  if (!is_told) {
    put_csv_record(out, all, {nullptr, nullptr, flag(caveat::not_measured), all.outcome});
  }
}

}  // namespace pmu::detail
