// A profile's paths as rows, in as much detail as each format has room for.
#pragma once

#include <cstdint>
#include <initializer_list>

#include <pmu/call_tree/detail/whole.hpp>
#include <pmu/report/detail/sheet.hpp>

namespace pmu::detail {

inline constexpr column table_columns[] = {{"calls"},   {"total"},   {"self"},
                                           {"minimum"}, {"maximum"}, {"share"}};

inline constexpr column detailed_columns[] = {{"calls", column::number, column::of_path},
                                              {"total"},
                                              {"self"},
                                              {"minimum"},
                                              {"maximum"},
                                              {"share"},
                                              {"kind", column::word, column::of_path},
                                              {"elapsed", column::number, column::of_path},
                                              {"worst_ended_at", column::number, column::of_path},
                                              {"worst_task", column::name, column::of_path},
                                              {"total", column::number, column::of_profile},
                                              {"outside", column::number, column::of_profile},
                                              {"own_cost", column::number, column::of_profile}};

inline constexpr unsigned total_column = 1;
inline constexpr unsigned self_column = 2;
inline constexpr unsigned share_column = 5;

/// An event or a metric, from `read(i, tally)` for each of its counts.
template <bool HasMetrics, class Read>
PMU_INLINE reading read_item(const found_counts& item, Read read) {
  if constexpr (HasMetrics) {
    tally terms[2 * most_terms];
    found_counts renumbered = item;
    for (unsigned term = 0; term < item.terms; ++term) {
      read(item.at[term], terms[term]);
      renumbered.at[term] = static_cast<std::uint16_t>(term);
    }
    return evaluate(terms, renumbered);
  } else {
    tally only;
    read(is_cortex_m ? 0 : item.at[0], only);
    return {only.gross, only.caveats};
  }
}

/// A place in a walk over the tree, callers first. It does not recurse, to spare the stack. A plan
/// without metrics links no code for them.
template <bool HasMetrics>
class profile_rows : path_frame {
 public:
  /// A table has one item. Its last rows are the parts of the whole.
  static void for_table(const sheet& all, row_sink take) {
    const char* part_name = "(outside)\0 (profiler)\0(total)";
    for (profile_rows place{all}; place.path_ != nullptr || place.has_part();) {
      cell cells[share_column + 1];
      take(place.read_row(*all.items.first, cells, part_name));
      if (place.path_ != nullptr) {
        place.advance();
      } else {
        place.part_ = static_cast<profile_part>(static_cast<unsigned>(place.part_) + 1);
        part_name += sizeof "(profiler)";
      }
    }
  }

  static void for_stacks(const sheet& all, row_sink take) {
    for (profile_rows place{all, find_caller}; place.path_ != nullptr; place.advance()) {
      cell cells[share_column + 1];
      take(place.read_row(*all.items.first, cells, ""));
    }
  }

  /// The last row of each item has no path, and only the cells of the profile.
  template <bool HasTime>
  static void in_detail(const sheet& all, row_sink take) {
    for (profile_rows place{all, find_caller};; place.advance()) {
      for (const report_item& item : all.items) {
        cell cells[sizeof detailed_columns / sizeof(column)];
        sheet_row one{&item.title, cells, 0, status::ok, &item == all.items.first};
        if (place.path_ != nullptr) {
          one = place.read_row(item, cells, "");
          place.read_visits(cells + share_column + 1, HasTime);
        }
        place.read_parts(item, cells + share_column + 5);
        take(one);
      }
      if (place.path_ == nullptr) {
        return;
      }
    }
  }

 private:
  explicit profile_rows(const sheet& all, decltype(caller_at) finder = nullptr)
      : path_frame{"", false, 0, finder},
        all_{&all},
        whole_{static_cast<whole_reader<>*>(const_cast<void*>(all.source))},
        path_{whole_->root().first_child} {}

  [[nodiscard]] bool has_part() const { return whole_->is_known() && part_ <= profile_part::total; }

  void advance() {
    // It lies below this path or below one of its callers.
    const call_path* const next = path_->following();
    const call_path* const caller = next != nullptr ? next->parent : &whole_->root();
    unsigned level = depth + 1;
    for (const call_path* one = path_; one != caller; one = one->parent) {
      --level;
    }
    depth = level;
    path_ = next;
  }

  static void describe(const call_path& one, path_frame& into) {
    into.name = one.name != nullptr ? one.name : "";
    into.has_other_callers = one.has_other_callers;
  }

  static path_frame find_caller(const path_frame& below, unsigned wanted) {
    const call_path* caller = static_cast<const profile_rows&>(below).path_;
    path_frame found = below;
    for (; found.depth > wanted; --found.depth) {
      caller = caller->parent;
    }
    describe(*caller, found);
    found.caller_at = nullptr;
    return found;
  }

  /// Without a path, it reads a part of the whole.
  PMU_INLINE sheet_row read_row(const report_item& item, cell* cells, const char* part_name) {
    const bool is_metric = HasMetrics && item.title.is_metric;
    name = part_name;
    has_other_callers = false;
    outcome = status::ok;
    unsigned statistics = 1;
    if (path_ != nullptr) {
      describe(*path_, *this);
      cells[0].number = {calls_of(*path_), 0};
      statistics = is_metric ? 2 : 4;  // A ratio of two extremes would mean nothing.
    }
    unsigned caveats = 0;
    for (unsigned what = 0; what < statistics; ++what) {
      cell& one = cells[total_column + what];
      one.style = is_metric ? cell::ratio : cell::count;
      one.number = read_item<HasMetrics>(item.counts, [&](unsigned i, tally& into) {
        if (path_ == nullptr) {
          return whole_->read(part_, i, into);
        }
        const status cause =
            path_choice{path_choice::one_path, path_}.read(static_cast<statistic>(what), i, into);
        outcome = what == 0 && outcome == status::ok ? cause : outcome;
      });
      // A task has no extremes, which is no fault.
      caveats |= what < 2 ? private_access::caveats(one.number) : 0;
    }
    if (!is_metric && whole_->is_known()) {
      read_share(is_cortex_m ? 0 : item.counts.at[0], cells);
    }
    const status cause = all_->outcome != status::ok ? all_->outcome : outcome;
    return {
        &item.title, cells, caveats, cause_if_invalid(caveats, cause), &item == all_->items.first,
        this};
  }

  /// In tenths of a percent, to the nearest.
  PMU_INLINE void read_share(unsigned i, cell* cells) const {
    tally all;
    whole_->read(profile_part::total, i, all);
    std::uint64_t part = private_access::number(cells[total_column].number);
    std::uint64_t whole = all.gross;
    for (; (part >> 53) != 0; part /= 2) {
      whole /= 2;
    }
    if (whole != 0) {
      part *= 2000;
      cells[share_column].style = cell::percent;
      cells[share_column].number = {
          (take_quotient(part, whole) + 1) / 2,
          all.caveats | private_access::caveats(cells[total_column].number)};
    }
  }

  void read_visits(cell* cells, bool has_time) const {
    const auto kind = path_->shown_kind();
    cells[0].text = kind == call_path::interrupt ? "interrupt" : "region";
    cells[0].text = kind == call_path::task ? "task" : cells[0].text;
    const path_choice chosen{path_choice::one_path, path_};
    if (has_time) {
      const tally longest = chosen.read(statistic::elapsed, path_->tree->time());
      cells[1].number = {longest.gross, longest.caveats};
    }
    if (chosen.worst() != nullptr) {
      cells[2].number = {path_->worst_at,
                         chosen.read(statistic::maximum, path_->tree->time()).caveats};
      cells[3].text = cells[2].number.valid() ? path_->worst_task : nullptr;
    }
  }

  void read_parts(const report_item& item, cell* cells) const {
    for (const auto part : {profile_part::total, profile_part::outside, profile_part::own_cost}) {
      if (whole_->is_known()) {
        *cells++ =
            cell_of(read_item<HasMetrics>(
                        item.counts, [&](unsigned i, tally& into) { whole_->read(part, i, into); }),
                    item.title.is_metric);
      }
    }
  }

  const sheet* all_;
  whole_reader<>* whole_;
  const call_path* path_;
  profile_part part_ = profile_part::outside;
};

}  // namespace pmu::detail
