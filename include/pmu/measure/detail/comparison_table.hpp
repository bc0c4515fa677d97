// The lines of a comparison's report, whatever plan they came from.
#pragma once

#include <pmu/measure/comparison.hpp>
#include <pmu/measure/detail/json.hpp>
#include <pmu/measure/detail/table.hpp>

namespace pmu::detail {

/// One event or metric of one variant.
struct compared_line {
  line median;
  const char* variant = nullptr;
  bool is_baseline = false;
  difference change{{{0, 0}}, verdict::none, status::ok};

  [[nodiscard]] unsigned caveats() const {
    return (median.caveats | private_access::caveats(change.ratio)) & all_caveats;
  }
};

struct compared_lines {
  const compared_line* first;
  const compared_line* last;
  status outcome;

  [[nodiscard]] const compared_line* begin() const { return first; }
  [[nodiscard]] const compared_line* end() const { return last; }
};

inline void put_ratio(writer& out, const compared_line& one, const char* if_invalid) {
  put_number(out, line_for({nullptr, 0, 0, true}, one.change.ratio), 0, if_invalid);
}

inline void put_verdict(writer& out, const compared_line& one, char space) {
  if (one.is_baseline) {
    out << "baseline";
    return;
  }
  switch (one.change.verdict) {
    case verdict::none: out << "none"; break;
    case verdict::within_noise: out << "within" << space << "noise"; break;
    case verdict::lower: out << "lower"; break;
    case verdict::higher: out << "higher"; break;
  }
}

enum compared_column : unsigned {
  name_column,
  variant_column,
  median_column,
  ratio_column,
  verdict_column,
  compared_columns
};

/// A null line is the heading. Only the baseline's line has the name.
inline void put_cell(writer& out, const compared_line* one, unsigned column) {
  static constexpr const char* headings[] = {"", "", "median", "ratio", "verdict"};
  if (one == nullptr) {
    out << headings[column];
  } else if (column == name_column && one->is_baseline) {
    put_label(out, one->median.title, false);
  } else if (column == variant_column) {
    put_text(out, one->variant, false);
  } else if (column == median_column) {
    put_number(out, one->median, 0, "-");
  } else if (column == ratio_column) {
    put_ratio(out, *one, "-");
  } else if (column == verdict_column) {
    put_verdict(out, *one, ' ');
  }
}

inline void put_compared_table(writer& out, const compared_lines& all) {
  const auto width = [](const compared_line* one, unsigned column) {
    return width_of([&](writer& to) { put_cell(to, one, column); });
  };
  unsigned widths[compared_columns];
  for (unsigned column = 0; column < compared_columns; ++column) {
    widths[column] = width(nullptr, column);
    for (const compared_line& one : all) {
      widen(widths[column], width(&one, column));
    }
  }
  const auto put_row = [&](const compared_line* one) {
    unsigned start = out.written();
    for (unsigned column = 0; column < compared_columns; ++column) {
      const bool is_number = column == median_column || column == ratio_column;
      out.pad_to(start + (is_number ? widths[column] - width(one, column) : 0));
      put_cell(out, one, column);
      start += widths[column] + 2;
    }
    if (one != nullptr && one->caveats() != 0) {
      out.pad_to(start);
      put_caveats(out, one->caveats(), "");
    }
    out << '\n';
  };
  put_row(nullptr);
  for (const compared_line& one : all) {
    put_row(&one);
  }
  if (all.outcome != status::ok) {
    out << message(all.outcome) << '\n';
  }
}

inline void put_compared_csv(writer& out, const compared_lines& all) {
  out << "name,variant,median,ratio,verdict,caveats\n";
  if (all.first == all.last) {
    put_csv_refusal(out, compared_columns, all.outcome);
  }
  for (const compared_line& one : all) {
    put_csv_label(out, one.median.title);
    put_csv_label(out, {one.variant == nullptr ? "" : one.variant, 0, 0, false});
    put_number(out, one.median, 0, "");
    put_ratio(out << ',', one, "");
    put_verdict(out << ',', one, ' ');
    put_caveats(out << ",\"", one.caveats(), "");
    if (one.change.outcome != status::ok) {
      put_text(out << (one.caveats() == 0 ? "" : "; "), message(one.change.outcome), true);
    }
    out << "\"\n";
  }
}

inline void put_compared_json(writer& out, const compared_lines& all) {
  put_json_outcome(out << '{', all.outcome);
  out << ",\"items\":[";
  for (const compared_line& one : all) {
    put_json_name_and_kind(out << (&one == all.first ? "{" : ",{"), one.median.title);
    put_json_string(out << ",\"variant\":", one.variant);
    put_number(out << ",\"median\":", one.median, 0, "null");
    put_ratio(out << ",\"ratio\":", one, "null");
    put_verdict(out << ",\"verdict\":\"", one, '_');
    out << "\",\"outcome\":\"" << identifier(one.change.outcome);
    put_json_caveats(out << "\",\"caveats\":", one.caveats());
    out << '}';
  }
  out << "]}\n";
}

}  // namespace pmu::detail
