// What every report is before it has a format: columns, and rows that are made one at a time.
#pragma once

#include <cstddef>
#include <cstdint>

#include <pmu/base/status.hpp>
#include <pmu/plan/detail/label.hpp>
#include <pmu/reading/reading.hpp>

namespace pmu::detail {

template <class T>
struct range_of {
  const T* first;
  const T* last;

  [[nodiscard]] constexpr const T* begin() const { return first; }
  [[nodiscard]] constexpr const T* end() const { return last; }
};

/// An event or a metric of the plan.
struct report_item {
  label title{};
  found_counts counts{};
};

struct column {
  enum content : std::uint8_t {
    number,
    word,  ///< One of ours.
    name,  ///< The user's, so it may hold any character.
  };
  enum owner : std::uint8_t {
    of_item,
    of_path,     ///< The same for all the items of a path.
    of_profile,  ///< The same for all the paths.
  };

  const char* heading;
  content holds = number;
  owner scope = of_item;
};

template <std::size_t Count>
constexpr range_of<column> columns_of(const column (&all)[Count]) {
  return {all, all + Count};
}

/// Text, or else a number.
struct cell {
  /// Each is its number of decimals.
  enum form : std::uint8_t { count = 0, percent = 1, ratio = fixed_decimals };

  /// Were it constexpr, each row of empty cells would be copied from one in flash.
  cell(const char* its_text = nullptr, form its_style = count,
       reading its_number = {0, flag(caveat::not_measured)})
      : text{its_text}, style{its_style}, number{its_number} {}

  const char* text;
  form style;
  reading number;
};

inline cell cell_of(const reading& number, bool is_ratio) {
  return {nullptr, is_ratio ? cell::ratio : cell::count, number};
}

/// A region or a task, below its callers.
struct path_frame {
  const char* name;
  bool has_other_callers;
  unsigned depth;  ///< 0 without a caller.
  path_frame (*caller_at)(const path_frame&, unsigned depth) = nullptr;
  status outcome = status::ok;
};

struct sheet_row {
  const label* title;
  const cell* cells;  ///< One for each column.
  unsigned caveats = 0;
  status cause = status::ok;  ///< Of what the row lacks.
  bool is_first = true;       ///< Of its item in a comparison, or of its path in a tree.
  const path_frame* path = nullptr;
};

/// A reference to something that takes rows.
class row_sink {
 public:
  template <class Take>
  explicit row_sink(Take* take)
      : take_{take},
        call_{[](void* any, const sheet_row& one) { (*static_cast<Take*>(any))(one); }} {}

  void operator()(const sheet_row& one) const { call_(take_, one); }

 private:
  void* take_;
  void (*call_)(void*, const sheet_row&);
};

using sentence_finder = const char* (*)(status);

struct sheet {
  enum form : std::uint8_t {
    list,        ///< A row for each item.
    comparison,  ///< For each item, a row for each variant.
    tree,        ///< For each path, callers first, a row for each item.
  };

  form shape;
  status outcome;
  range_of<column> columns;
  void (*make_rows)(const sheet&, row_sink);
  const void* source;  ///< Only `make_rows` knows its type.
  range_of<report_item> items{};
  sentence_finder sentence = nullptr;

  template <class Take>
  void for_each_row(Take take) const {
    make_rows(*this, row_sink{&take});
  }
};

/// Those of a row's cells that are of the whole profile.
template <class Sheet>
unsigned profile_caveats(const Sheet& all, const sheet_row& one) {
  unsigned caveats = 0;
  for (unsigned i = 0; one.cells != nullptr && all.columns.first + i != all.columns.last; ++i) {
    const bool counts = all.columns.first[i].scope == column::of_profile;
    caveats |= counts ? private_access::caveats(one.cells[i].number) : 0;
  }
  return caveats;
}

/// A failure explains only the numbers that are missing.
constexpr status cause_if_invalid(unsigned caveats, status cause) {
  return reading{0, caveats}.valid() ? status::ok : cause;
}

}  // namespace pmu::detail
