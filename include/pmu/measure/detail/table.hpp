// The lines of a report, whatever plan they came from.
#pragma once

#include <cstdint>

#include <pmu/base/status.hpp>
#include <pmu/cpu/detail/names.hpp>
#include <pmu/measure/detail/text.hpp>
#include <pmu/measure/reading.hpp>

namespace pmu::detail {

struct label {
  const char* name;     ///< Null for an event without one.
  std::uint64_t event;  ///< Printed where the name does not say it all.
  unsigned contexts;    ///< Its own filter, or 0.
  bool is_metric;
  const char* per = nullptr;  ///< What the count was divided by, such as "byte".
};

struct line {
  label title{};
  std::uint64_t numbers[3]{};
  unsigned caveats = 0;
};

struct lines {
  const line* first;
  const line* last;
  const char* const* headings;
  unsigned columns;
  status outcome;

  [[nodiscard]] const line* begin() const { return first; }
  [[nodiscard]] const line* end() const { return last; }
};

inline void put_text(writer& out, const char* text, bool in_quotes) {
  for (; text != nullptr && *text != '\0'; ++text) {
    out << (in_quotes && *text == '"' ? "\"" : "") << *text;
  }
}

/// The event's number and its filter, which no format needs to escape.
inline void put_label_suffix(writer& out, const label& title) {
  if (title.name == nullptr || title.event != 0) {
    out << (title.name == nullptr ? "0x" : "/0x");
    out.number(title.event, 16);
  }
  const char* separator = " in ";
  for (const context_name& one : context_names) {
    if ((title.contexts & one.contexts) != 0) {
      out << separator << one.brief;
      separator = "+";
    }
  }
}

inline void put_label(writer& out, const label& title, bool in_quotes) {
  put_text(out, title.name, in_quotes);
  put_label_suffix(out, title);
  put_text(out << (title.per == nullptr ? "" : " per "), title.per, in_quotes);
}

inline void put_number(writer& out, const line& one, unsigned column, const char* if_invalid) {
  constexpr std::uint64_t million = 1'000'000;
  const reading shown{one.numbers[column], one.caveats};
  const std::uint64_t number = magnitude_of(shown);
  if (!shown.valid()) {
    out << if_invalid;
  } else if (one.title.is_metric) {
    (out << (is_below_zero(shown) ? "-" : "")).number(number / million);
    out << '.';
    out.number(number % million, 10, fixed_decimals);
  } else {
    out.number(number);
  }
}

struct caveat_name {
  caveat which;
  char words[sizeof("may have wrapped")];  ///< In less room than with a pointer to them.
};

inline constexpr caveat_name caveat_names[] = {
    {caveat::not_measured, "not measured"},
    {caveat::wrapped, "wrapped"},
    {caveat::not_implemented, "not implemented"},
    {caveat::zero_divisor, "zero divisor"},
    {caveat::erratum, "erratum"},
    {caveat::multiplexed, "multiplexed"},
    {caveat::blocked, "blocked"},
    {caveat::disturbed, "disturbed"},
    {caveat::uncalibrated, "uncalibrated"},
    {caveat::unconfirmed, "unconfirmed"},
    {caveat::unfinished, "unfinished"},
    {caveat::out_of_order, "out of order"},
    {caveat::may_have_wrapped, "may have wrapped"},
    {caveat::unknown_revision, "unknown revision"},
};

inline void put_caveats(writer& out, unsigned caveats, const char* separator) {
  for (const caveat_name& one : caveat_names) {
    if ((caveats & flag(one.which)) != 0) {
      out << separator << one.words;
      separator = "; ";
    }
  }
}

template <class Put>
unsigned width_of(Put put) {
  writer counting;
  put(counting);
  return counting.written();
}

inline void widen(unsigned& width, unsigned needed) { width = needed > width ? needed : width; }

template <class Put>
void put_right_aligned(writer& out, unsigned width, Put put) {
  out.pad_to(out.written() + 2 + width - width_of(put));
  put(out);
}

inline void put_table(writer& out, const lines& all) {
  unsigned names = 0;
  unsigned numbers = sizeof("maximum") - 1;
  for (const line& one : all) {
    widen(names, width_of([&](writer& to) { put_label(to, one.title, false); }));
    for (unsigned column = 0; column < all.columns; ++column) {
      widen(numbers, width_of([&](writer& to) { put_number(to, one, column, "-"); }));
    }
  }
  out.pad_to(out.written() + names);
  for (unsigned column = 0; column < all.columns; ++column) {
    put_right_aligned(out, numbers, [&](writer& to) { to << all.headings[column]; });
  }
  out << '\n';
  for (const line& one : all) {
    const unsigned start = out.written();
    put_label(out, one.title, false);
    out.pad_to(start + names);
    for (unsigned column = 0; column < all.columns; ++column) {
      put_right_aligned(out, numbers, [&](writer& to) { put_number(to, one, column, "-"); });
    }
    put_caveats(out, one.caveats, "  ");
    out << '\n';
  }
  if (all.outcome != status::ok) {
    out << message(all.outcome) << '\n';
  }
}

/// A spreadsheet runs such a cell even in quotes, and may trim its spaces first.
constexpr bool looks_like_formula(const char* text) {
  while (*text == ' ') {
    ++text;
  }
  const char first = *text;
  return first == '=' || first == '+' || first == '-' || first == '@' || first == '\t' ||
         first == '\r' || first == '\n';
}

inline void open_csv_text(writer& out, const char* start) {
  out << (start != nullptr && looks_like_formula(start) ? "\"'" : "\"");
}

/// The outcome goes beside each missing number, since a line of its own would not be a record.
inline void put_csv_caveats(writer& out, unsigned caveats, status outcome) {
  if (outcome == status::ok || reading{0, caveats}.valid()) {
    put_caveats(out, caveats, "");
    return;
  }
  put_caveats(out << '"', caveats, "");
  put_text(out << "; ", message(outcome), true);
  out << '"';
}

inline void put_csv_label(writer& out, const label& title) {
  open_csv_text(out, title.name);
  put_label(out, title, true);
  out << "\",";
}

/// A text that was refused has no items, and so nowhere else to put the cause.
inline void put_csv_refusal(writer& out, unsigned empty_cells, status outcome) {
  for (unsigned cell = 0; cell < empty_cells; ++cell) {
    out << ',';
  }
  put_csv_caveats(out, flag(caveat::not_measured), outcome);
  out << '\n';
}

inline void put_csv(writer& out, const lines& all) {
  out << "name,";
  for (unsigned column = 0; column < all.columns; ++column) {
    out << all.headings[column] << ',';
  }
  out << "caveats\n";
  if (all.first == all.last) {
    put_csv_refusal(out, 1 + all.columns, all.outcome);
  }
  for (const line& one : all) {
    put_csv_label(out, one.title);
    for (unsigned column = 0; column < all.columns; ++column) {
      put_number(out, one, column, "");
      out << ',';
    }
    put_csv_caveats(out, one.caveats, all.outcome);
    out << '\n';
  }
}

}  // namespace pmu::detail
