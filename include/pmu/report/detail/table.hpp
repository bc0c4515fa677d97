// A sheet as aligned text, for people.
#pragma once

#include <pmu/report/detail/spelling.hpp>

namespace pmu::detail {

template <class Writer>
class table_writer {
 public:
  /// Returns the sheet's failure, or else that of the first row with one.
  PMU_INLINE static status put(Writer& out, const sheet& all) {
    const sheet_row top{all.shape == sheet::tree ? &all.items.first->title : nullptr, nullptr};

    table_writer table{all};
    Writer nowhere;
    status cause = all.outcome;
    for (Writer* to = &nowhere;; to = &out) {  // The first time only finds the widths.
      table.put_row(*to, top);
      all.for_each_row([&](const sheet_row& one) {
        table.put_row(*to, one);
        cause = cause == status::ok ? one.cause : cause;
      });
      if (to == &out) {
        return cause;
      }
    }
  }

 private:
  static constexpr unsigned gap = 2;

  explicit table_writer(const sheet& all) : all_{&all} {}

  static void put_name(Writer& out, const char* name) { put_escaped(out, name, '\0'); }

  static void put_cell(Writer& out, const cell& one) {
    if (one.text != nullptr) {
      put_name(out, one.text);
    } else {
      const bool has_unit = one.style == cell::percent && one.number.valid();
      put_number(out, one, "-");
      if (has_unit) {
        out << '%';
      }
    }
  }

  static unsigned widened(unsigned& width, unsigned needed) {
    return width = needed > width ? needed : width;
  }

  /// A row without cells has the headings.
  void put_row(Writer& out, const sheet_row& one) {
    const unsigned start = out.written();
    if (one.path != nullptr) {
      out.pad_to(start + (gap * one.path->depth));
      put_frame(out, *one.path, put_name);
    } else if (one.title != nullptr && one.is_first) {
      put_label(out, *one.title, put_name);
    }
    unsigned edge = start + widened(names_, out.written() - start) + gap;
    unsigned i = 0;
    for (const column& each : all_->columns) {
      const cell heading{each.holds == column::name ? "" : each.heading};
      const cell& shown = one.cells != nullptr ? one.cells[i] : heading;
      Writer counting;
      put_cell(counting, shown);
      // Columns of like numbers share one width.
      const unsigned width =
          widened(all_->shape == sheet::comparison ? widths_[i] : numbers_, counting.written());
      const bool is_text = each.holds != column::number;
      out.pad_to(edge + (is_text ? 0 : width - counting.written()));
      put_cell(out, shown);
      ++i;
      edge += width + gap;
    }
    if ((one.caveats & all_caveats) != 0) {
      out.pad_to(edge);
      put_caveats(out, one.caveats, "");
    }
    out << '\n';
  }

  const sheet* all_;
  unsigned names_ = 0;
  unsigned numbers_ = sizeof "maximum" - 1;
  unsigned widths_[4]{};  ///< Of a comparison's columns.
};

/// A tree has a table for each item.
template <class Writer>
status put_tables(Writer& out, const sheet& all) {
  for (sheet part = all;; ++part.items.first) {
    part.items.last = all.shape == sheet::tree ? part.items.first + 1 : all.items.last;
    part.outcome = table_writer<Writer>::put(out, part);
    if (part.items.last == all.items.last) {
      return part.outcome;
    }
    out << '\n';
  }
}

/// A clock's plan has one item.
template <class Writer>
void put_table(Writer& out, const sheet& all) {
  const status cause = is_cortex_m ? table_writer<Writer>::put(out, all) : put_tables(out, all);
  if (cause != status::ok) {
    out << all.sentence(cause) << '\n';
  }
}

}  // namespace pmu::detail
