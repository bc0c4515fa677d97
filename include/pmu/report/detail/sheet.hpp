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

/// The columns stand between a row's name and its caveats.
struct column {
  enum content : std::uint8_t {
    number,
    path_number,  ///< The same for all the items of a path.
    word,         ///< One of ours.
    name,         ///< The user's, so it may hold any character.
  };

  const char* heading;
  content holds = number;
};

inline constexpr unsigned most_columns = 8;

template <std::size_t Count>
constexpr range_of<column> columns_of(const column (&all)[Count]) {
  static_assert(Count <= most_columns);
  return {all, all + Count};
}

/// Text, or else a number.
struct cell {
  const char* text = nullptr;
  reading number{0, 0};
  bool has_decimals = false;
};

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

/// A failure explains only the numbers that are missing.
constexpr status cause_if_invalid(unsigned caveats, status cause) {
  return reading{0, caveats}.valid() ? status::ok : cause;
}

}  // namespace pmu::detail
