// One chain of callers that has led to a region, with what has been counted there.
//
// A visit adds only to its own path's total. The rest, self included, is worked out when it is
// read. Every number is a row with one word for each of the plan's counts. Differences wrap, and
// are signed when they are read.
#pragma once

#include <cstddef>
#include <cstdint>

#include <pmu/base/detail/compiler.hpp>
#include <pmu/base/status.hpp>
#include <pmu/call_tree/detail/lifetime.hpp>

// A loop over counts whose number only run time knows. Unrolled, it is larger and no quicker.
// NOLINTBEGIN(bugprone-macro-parentheses): it declares the name.
#define PMU_DETAIL_FOR_COUNTS(i, size) \
  _Pragma("GCC unroll 1") for (unsigned i = 0, i##_end = (size); (i) < i##_end; ++(i))
// NOLINTEND(bugprone-macro-parentheses)

namespace pmu::detail {

struct call_tree;
struct visit_frame;

constexpr bool is_negative(std::uint64_t number) { return static_cast<std::int64_t>(number) < 0; }

/// Added to the start of a visit that has had to wait. That sends its exit the slow way.
inline constexpr std::uint64_t waiting_bit = std::uint64_t{1} << 63;

constexpr bool has_waited(std::uint64_t spent) { return is_negative(spent + (waiting_bit / 2)); }
constexpr std::uint64_t without_waiting_bit(std::uint64_t spent) {
  return has_waited(spent) ? spent ^ waiting_bit : spent;
}

/// A Cortex-M has only clocks, so there the loops over counts fold away.
PMU_INLINE constexpr unsigned known_size(unsigned counts) { return is_cortex_m ? 1 : counts; }

// For what another core or thread may touch. The Cortex-M0 would call a library for atomics.

template <class T>
PMU_INLINE T load_shared(const T& word) {
  if constexpr (is_linux_program) {
    return __atomic_load_n(&word, __ATOMIC_ACQUIRE);
  } else {
    return static_cast<const volatile T&>(word);
  }
}

template <class T>
PMU_INLINE void store_shared(T& word, T value) {
  if constexpr (is_linux_program) {
    __atomic_store_n(&word, value, __ATOMIC_RELEASE);
  } else {
    static_cast<volatile T&>(word) = value;
  }
}

constexpr bool same_name(const char* a, const char* b) {
  while (a != nullptr && b != nullptr && *a == *b && *a != '\0') {
    ++a, ++b;
  }
  return a == b || (a != nullptr && b != nullptr && *a == *b);
}

/// A region or a task is itself a path, which the tree uses if it can trust it to last. Its rows
/// follow it in memory. With only its name set it is a region, which is how C makes one.
struct alignas(8) call_path {
  enum row_name : unsigned {
    start,  ///< Of the visit that is open, on its task's clock. Of a task, that clock.
    total,  ///< Each visit here still holds the library's own share.
    least,
    width,  ///< How many numbers lie from the least to the most; 0 at first.
    moved,  ///< Corrects self for visits that were charged to another path.
    caveats,
    rows
  };
  /// An interrupt is a task that has visits too.
  enum kind_name : std::uint8_t { region, trial, task, interrupt };

  const char* name = nullptr;
  kind_name kind = region;
  std::uint8_t counts = 0;
  std::uint8_t misuse_number = 0;
  bool has_other_callers = false;
  bool is_uncalibrated = false;
  union {
    bool is_handler = false;  ///< Of a region: its visits are interrupts.
    bool is_taken;            ///< Of a pool's task: it has begun, and not ended.
    kind_name merged_kind;    ///< Of a row that a merge added, which counts as a region does.
  };
  std::uint16_t open_frames = 0;
  call_path* parent = nullptr;  ///< Loaded as a pair with `calls`.
  std::uint64_t calls = 0;
  union {
    call_path* recent = nullptr;  ///< Of a region: most visits take the same path as the last.
    call_path* innermost;         ///< Of a task: its open path, or itself.
  };
  union {
    call_path* recent_caller = nullptr;
    visit_frame* frames;  ///< Of a task: the open visits that have no path of their own.
  };
  call_path* home = nullptr;  ///< The first path of its region or task, which stands for that.
  call_path* next = nullptr;
  call_path* first_child = nullptr;
  call_tree* tree = nullptr;
  const char* worst_task = nullptr;  ///< The name of the one that had the visit with the most time.
  [[no_unique_address]] lease_state lease;
  std::uint64_t worst_at = 0;  ///< When that visit ended. Times are on the scale of the whole.
  std::uint64_t longest = 0;   ///< The most time that has elapsed in a visit which had to wait.
  std::uint64_t began = 0;     ///< Of an open visit that has had to wait.
  std::uint64_t limit = 0;     ///< Twice the least time that freezes a timeline, plus 1 if elapsed.

  constexpr call_path() = default;

  /// It is never open, so a region's first visit is slow even in a profile that is all zeros.
  static call_path no_caller;

  constexpr call_path(const char* its_name, kind_name its_kind)
      : name{its_name}, kind{its_kind}, recent_caller{&no_caller} {}

  [[nodiscard]] PMU_INLINE unsigned size() const { return known_size(counts); }

  [[nodiscard]] PMU_INLINE std::uint64_t* row(row_name which) const {
    return reinterpret_cast<std::uint64_t*>(const_cast<call_path*>(this) + 1) +
           (std::size_t{which} * size());
  }
  [[nodiscard]] PMU_INLINE bool is_task() const { return kind >= task; }

  [[nodiscard]] kind_name shown_kind() const {
    return is_task() || merged_kind < task ? kind : merged_kind;
  }

  /// A region that may not last, and found no spare path. Only it knows its figures.
  [[nodiscard]] bool is_outside_tree() const {
    return is_linux_program && parent == nullptr && !is_task();
  }

  /// A thread may mark a region that is not its own.
  void note_misuse(status cause) { store_shared(misuse_number, static_cast<std::uint8_t>(cause)); }
  [[nodiscard]] status misuse() const { return static_cast<status>(load_shared(misuse_number)); }

  void mark(unsigned with, std::uint32_t which = ~0U) const {
    PMU_DETAIL_FOR_COUNTS (i, size()) {
      row(caveats)[i] |= is_cortex_m || ((which >> i) & 1) != 0 ? with : 0;
    }
  }

  /// Says whether the visit is the new most.
  bool widen(unsigned i, std::uint64_t visit) const {
    std::uint64_t& low = row(least)[i];
    std::uint64_t& span = row(width)[i];
    visit = is_negative(visit) ? 0 : visit;
    low = span == 0 ? visit : low;
    const std::uint64_t above = visit - low;
    if (is_negative(above)) {
      low = visit;
      span -= above;
    } else if (above >= span) {
      span = above + 1;
      return true;
    }
    return false;
  }

  [[gnu::noinline]] void forget_visits() {
    for (std::uint64_t *word = row(total), *end = row(rows); word != end; ++word) {
      *word = 0;
    }
    calls = longest = began = 0;
    has_other_callers = is_uncalibrated = false;
    note_misuse(status::ok);
  }

  /// For a region that passes to another profiler.
  void forget_profile() {
    forget_visits();
    parent = next = first_child = home = recent = recent_caller = nullptr;
    limit = 0;
    store_shared<call_tree*>(tree, nullptr);
  }

  /// The path after this one, parents first.
  [[nodiscard]] call_path* following() const {
    const call_path* done = this;
    while (first_child == nullptr && done->next == nullptr && done->parent != nullptr) {
      done = done->parent;
    }
    return first_child != nullptr ? first_child : done->next;
  }

  [[nodiscard]] call_path& task_above() const {
    call_path* above = parent;
    while (!above->is_task()) {
      above = above->parent;
    }
    return *above;
  }

  /// Or is that one itself.
  [[nodiscard]] bool is_within(const call_path& outer) const {
    const call_path* one = this;
    while (one != &outer && one != nullptr) {
      one = one->parent;
    }
    return one != nullptr;
  }

  [[nodiscard]] PMU_INLINE call_path* child_of(const call_path* wanted) const {
    call_path* child = first_child;
    while (child != nullptr && child->home != wanted) {
      child = child->next;
    }
    return child;
  }
};

inline call_path call_path::no_caller;

template <unsigned Counts>
struct sized_path : call_path {
  using call_path::call_path;

  std::uint64_t storage[rows * Counts]{};
};

/// A clock's fast path has only 32 bits, and keeps its own copy of what it needs.
struct clock_path : sized_path<1> {
  using sized_path::sized_path;

  std::uint32_t low_start = 0;
  call_path* low_parent = nullptr;  ///< Loaded as a pair with the above, like the next two.
  std::uint32_t usual_least = 0;
  std::uint32_t usual_width = 0;  ///< 0 while the next exit must be slow.
};

/// A visit keeps its start in its path. One that recurses, or has no path of its own, keeps it in
/// its frame, and so do all those within it. So does an interrupt. Its row follows it in memory.
struct alignas(8) visit_frame {
  call_path* own;  ///< Null if it is not counted, and the root if it uses the members below `tree`.
  call_tree* tree;  ///< Loaded as a pair with `own`.
  call_path* charged;
  call_path* task;  ///< Of an interrupt: what it interrupted.
  visit_frame* outer;
  bool recurses;
  std::uint64_t began;

  [[nodiscard]] PMU_INLINE std::uint64_t* start() {
    return reinterpret_cast<std::uint64_t*>(this + 1);
  }
};

template <unsigned Counts>
struct sized_frame : visit_frame {
  std::uint64_t storage[Counts];
};

/// Calls `visit` for the path of each of a task's open visits, innermost first, until it gives
/// true.
template <class Visit>
call_path* find_open(const call_path& task, Visit visit) {
  for (const visit_frame* open = task.frames; open != nullptr; open = open->outer) {
    if (visit(*open->charged)) {
      return open->charged;
    }
  }
  for (call_path* open = task.innermost; open != &task; open = open->parent) {
    if (visit(*open)) {
      return open;
    }
  }
  return nullptr;
}

/// Marks some of the counts, or all of them.
inline void mark_open(const call_path& task, unsigned caveats, std::uint32_t counts = ~0U) {
  find_open(task, [=](const call_path& open) { return open.mark(caveats, counts), false; });
}

/// The task itself too.
inline void mark_task(const call_path& task, unsigned caveats, std::uint32_t counts = ~0U) {
  task.mark(caveats, counts);
  mark_open(task, caveats, counts);
}

}  // namespace pmu::detail
