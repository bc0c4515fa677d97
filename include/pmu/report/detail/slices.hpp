// A timeline's records as slices that nest. It searches the ring, so that it needs no memory.
#pragma once

#include <cstdint>

#include <pmu/call_tree/detail/call_path.hpp>
#include <pmu/timeline/detail/ring.hpp>

namespace pmu::detail {

/// A visit, or a task's turn on the core.
struct slice {
  const call_path* path;
  const call_path* task;  ///< Or interrupt, or the root. It is null for a turn.
  std::uint64_t start;
  std::uint64_t end;
  std::uint32_t last;  ///< The number of the record that ends it.
  bool lacks_start;
};

/// Of a ring that stands still. Records are numbered from the oldest.
template <class Ring>
class slice_finder {
 public:
  explicit slice_finder(const Ring& ring) : ring_{ring} {}

  [[nodiscard]] const timeline_record& record(std::uint32_t number) const {
    return ring_.records[ring_.place_of(number)];
  }

  /// Null unless the ring has counts, and this record is an exit.
  [[nodiscard]] const std::uint64_t* counts(std::uint32_t number, unsigned size) const {
    const bool has_any = ring_.counts != nullptr && record(number).what() == timeline_record::exit;
    return has_any ? ring_.counts + (ring_.place_of(number) * size) : nullptr;
  }

  /// Only a pause follows the exit that freezes a ring, and perhaps that exit's `within`.
  [[nodiscard]] bool has_frozen(const slice& one) const {
    const std::uint32_t after = ring_.kept() - 1 - one.last;
    return ring_.frozen_by != nullptr && record(one.last).what() == timeline_record::exit &&
           after == (is_within(one.last + 1) ? 2 : 1);
  }

  template <class Take>
  void for_each(Take take) const {
    std::uint64_t now = record(0).time;
    std::uint64_t recording_since = now;
    slice turn{nullptr, nullptr, now, now, 0, true};
    for (std::uint32_t number = 0; number < ring_.kept(); ++number) {
      const auto what = record(number).what();
      const call_path* const path = &record(number).path();
      now = later(now, number);
      if (what == timeline_record::entry) {
        slice visit{path, task_of(number), now, now, number, false};
        find_end(visit);
        take(visit);
      } else if (depth_change(number) < 0 && !has_entry(number)) {
        take({path, task_of(number), recording_since, now, number, true});
      } else if (what >= timeline_record::switched) {
        if (what == timeline_record::resumed) {
          recording_since = now;
        } else if (path->parent != nullptr) {  // The root is no task.
          take({path, nullptr, turn.start, now, number, turn.lacks_start});
        }
        turn.start = now;
        turn.lacks_start = what != timeline_record::switched;
      }
    }
  }

 private:
  /// Time stands still here if it goes back in the ring, as after a reset of the counter.
  [[nodiscard]] std::uint64_t later(std::uint64_t time, std::uint32_t number) const {
    return is_negative(record(number).time - time) ? time : record(number).time;
  }

  [[nodiscard]] bool is_within(std::uint32_t number) const {
    return number < ring_.kept() && record(number).what() == timeline_record::within;
  }

  [[nodiscard]] int depth_change(std::uint32_t number) const {
    const auto what = record(number).what();
    const bool leaves = what == timeline_record::exit || what == timeline_record::dropped;
    return (what == timeline_record::entry ? 1 : 0) - (leaves ? 1 : 0);
  }

  /// Of an entry or an exit.
  [[nodiscard]] const call_path* task_of(std::uint32_t number) const {
    const call_path& path = record(is_within(number + 1) ? number + 1 : number).path();
    return path.is_task() ? &path : &path.task_above();
  }

  [[nodiscard]] int depth_change_in(const call_path* task, std::uint32_t number) const {
    const int change = depth_change(number);
    return change != 0 && task_of(number) == task ? change : 0;
  }

  /// Goes on from the entry to the exit, or else to the next pause.
  void find_end(slice& visit) const {
    for (int depth = 1; depth > 0 && visit.last + 1 < ring_.kept() &&
                        record(visit.last).what() != timeline_record::paused;) {
      visit.end = later(visit.end, ++visit.last);
      depth += depth_change_in(visit.task, visit.last);
    }
  }

  [[nodiscard]] bool has_entry(std::uint32_t number) const {
    const call_path* const task = task_of(number);
    int depth = -1;
    while (depth < 0 && number > 0 && record(--number).what() != timeline_record::resumed) {
      depth += depth_change_in(task, number);
    }
    return depth == 0;
  }

  Ring ring_;
};

}  // namespace pmu::detail
