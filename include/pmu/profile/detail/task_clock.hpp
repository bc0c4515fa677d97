// Stopping and restarting the running task's clock, for counters and for a clock.
//
// Each task has a clock for each count: the counter, less all that the library has spent and that
// other tasks have counted. A slow path stops that clock, and reads the counters again at its end,
// so its own length does not matter. The last reading must have a constant length behind it.
#pragma once

#include <cstdint>

#include <pmu/call_tree/detail/call_tree.hpp>
#include <pmu/source/source.hpp>

namespace pmu::detail {

/// How far the fast path has come: whether it has handed on a reading, and all was well.
enum class progress { none, read, checked };

template <class Source, bool = is_clock<Source>>
struct task_clock : call_tree {
  free_running<Source> counters;

  constexpr explicit task_clock(const Source& source) : counters{source} {}

  /// Checks the counters too. What is wrong with them is wrong for all that is open.
  PMU_INLINE void stop_clock_of(call_path& task, progress made) {
    std::uint64_t* const clock = task.row(call_path::start);
    const std::uint64_t* const offsets = row(excluded);
    made = counters.is_as_planned() ? made : progress::none;
    if (made == progress::none) {
      counters.read(clock);
    }
    task.innermost = open_path != &closed ? open_path : task.innermost;
    const std::uint64_t* const read = row(now);
    const unsigned all = size();
    for (unsigned i = 0; i < all && made != progress::none; ++i) {
      clock[i] = read[i] + offsets[i];
    }
    if (made != progress::checked) {
      expected_state = counters.inspect(clock, [&](unsigned i, unsigned found) {
        if (found != 0) {
          mark_task(task, found, 1U << i);
        }
      });
    }
    std::uint64_t* const sums = row(whole);
    std::uint64_t* const origins = row(origin);
    // While it does not count, the origin moves and the whole stays.
    std::uint64_t* const found = is_counting ? sums : origins;
    const std::uint64_t* const known = is_counting ? origins : sums;
    PMU_DETAIL_FOR_COUNTS (i, all) {
      found[i] = clock[i] - known[i];
      clock[i] -= offsets[i];
    }
    for (std::uint32_t left = made != progress::checked ? counters.rewound() : 0; left != 0;
         left &= left - 1) {
      origins[lowest_slot(left)] = counters.rewound_to - sums[lowest_slot(left)];
    }
  }

  /// `tail` is what is to be left out after the reading.
  PMU_INLINE void restart_clock_of(const call_path* task, const std::uint64_t* tail) {
    open_path = nullptr;
    if (task != nullptr) {
      const bool is_fast = counters.is_as_planned() && task->frames == nullptr;
      open_path = is_fast ? task->innermost : &closed;
      std::uint64_t* const offsets = row(excluded);
      const std::uint64_t* const clock = task->row(call_path::start);
      const unsigned all = size();
      PMU_DETAIL_FOR_COUNTS (i, all) {
        offsets[i] = tail[i] - clock[i];
      }
      std::uint64_t* const read = row(now);
      counters.read(read);
      PMU_DETAIL_FOR_COUNTS (i, all) {
        offsets[i] += read[i];
      }
    }
  }

  void add_to_whole(unsigned i, std::uint64_t count) const {
    row(whole)[i] += count;
    row(origin)[i] -= count;
  }

  void forget_whole() const {
    PMU_DETAIL_FOR_COUNTS (i, size()) {
      add_to_whole(i, 0 - row(whole)[i]);
    }
  }

  /// The fast path goes by a path's own rows.
  static void note_exit(call_path&) {}
  static void note_change(call_path&) {}
};

/// The fast path works on the low 32 bits of the task's clock, within one span of readings. No
/// visit that is open when that span ends can be left the fast way.
template <class Clock>
struct task_clock<Clock, true> : call_tree {
  using word = typename Clock::word;

  // The fast path loads these in pairs.
  std::uint32_t offset = 0;  ///< Less the ticks that are left of the span, it is the task's clock.
  call_path* open = nullptr;
  clock_span<word> span;
  std::uint32_t cost = 0;

  word reading = 0;  ///< As the fast path hands it on, and then that of the last stop.
  word full_span = 0;
  std::uint32_t pace = 0;
  unsigned missed_wrap = 0;  ///< The caveat, once a wrap may have gone untold.
  free_running<Clock> counters;

  constexpr explicit task_clock(const Clock& source) : counters{source} {}

  PMU_INLINE void stop_clock_of(call_path& task, progress made) {
    std::uint64_t& clock = *task.row(call_path::start);
    const auto widened = [&](std::uint32_t low) {
      return clock + static_cast<std::uint64_t>(
                         static_cast<std::int32_t>(low - static_cast<std::uint32_t>(clock)));
    };
    if (open != &closed) {
      for (call_path* one = open; one != task.innermost; one = one->parent) {
        *one->row(call_path::start) = widened(static_cast<clock_path*>(one)->low_start);
        note_change(*one);
      }
      task.innermost = open;
    }
    reading = made == progress::none ? counters.clock.read() : reading;
    std::uint64_t& last_time = *row(origin);
    const std::uint64_t fast_ticks = full_span - span.left;
    const std::uint64_t earlier = last_time + fast_ticks;
    std::uint64_t ticks = last_time = counters.clock.time_at(reading);
    unsigned found = counters.clock.since(earlier, ticks);
    clock = widened(offset - static_cast<std::uint32_t>(span.left)) + ticks;
    if (is_counting) {
      *row(whole) += fast_ticks + ticks;
    }
    ++stops;
    if (share(0) > 3 && counters.clock.read() == reading) {
      found |= flag(caveat::disturbed);  // It would have moved, did it run.
    }
    if (found != 0) {
      mark_task(task, found);
    }
    // Until the first wrap, nothing has shown whether the clock will be told of it.
    constexpr unsigned doubt = flag(caveat::may_have_wrapped);
    unsigned lasting = static_cast<unsigned>(*row(caveats)) & ~doubt;
    if (counters.clock.is_in_doubt()) {
      missed_wrap |= is_counting ? found & doubt : 0;
      lasting |= doubt;
    }
    // Ticks of another length fit neither the calibration nor the sums.
    if (const std::uint32_t new_pace = counters.clock.pace(); new_pace != pace) {
      pace = new_pace;
      lasting |= has_counted ? flag(caveat::disturbed) : 0;
    }
    *row(caveats) = lasting | missed_wrap;
  }

  PMU_INLINE void restart_clock_of(const call_path* task, const std::uint64_t* tail) {
    open = &closed;
    if (task != nullptr) {
      open = task->frames == nullptr ? task->innermost : open;
      note_change(*task->innermost);
      counters.clock.watch(span, reading);
      full_span = span.left;
      cost = static_cast<std::uint32_t>(*row(visit_cost));
      auto base = static_cast<std::uint32_t>(*task->row(call_path::start) + full_span - *tail);
      __asm__ volatile("" : "+r"(base));
      offset = base -
               static_cast<std::uint32_t>(counters.clock.distance(reading, counters.clock.read()));
    }
  }

  void add_to_whole(unsigned, std::uint64_t ticks) const { *row(whole) += ticks; }

  void forget_whole() {
    *row(whole) = 0;
    missed_wrap = 0;
  }

  /// Lets the path's next visits be fast, if they are within its extremes and its limit.
  [[gnu::noinline]] static void note_exit(call_path& any) {
    auto& path = static_cast<clock_path&>(any);
    const std::uint64_t least = *path.row(call_path::least);
    const std::uint64_t width = *path.row(call_path::width);
    // It is below 2^31, and a limit of over 32 bits sends some visits the slow way without need.
    const std::uint32_t most = (static_cast<std::uint32_t>(path.limit) - 2) / 2;
    path.low_parent = path.parent;
    path.usual_least = static_cast<std::uint32_t>(least);
    const std::uint32_t room = least < most ? most - path.usual_least : 0;
    path.usual_width = width < room ? static_cast<std::uint32_t>(width) : room;
  }

  static void note_change(call_path& any) { static_cast<clock_path&>(any).usual_width = 0; }
};

}  // namespace pmu::detail
