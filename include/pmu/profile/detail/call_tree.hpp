// A profile's data: one path for each chain of callers that has led to a region.
//
// A visit adds only to its own path's total. The rest, self included, is worked out when it is
// read. Every number is a row with one word for each of the plan's counts. Differences wrap, and
// are signed when they are read.
#pragma once

#include <cstddef>
#include <cstdint>

#include <pmu/base/detail/compiler.hpp>
#include <pmu/plan/detail/view.hpp>
#include <pmu/profile/detail/lifetime.hpp>

namespace pmu::detail {

struct call_tree;
struct visit_frame;

constexpr bool is_negative(std::uint64_t number) { return static_cast<std::int64_t>(number) < 0; }

constexpr bool same_name(const char* a, const char* b) {
  while (a != nullptr && b != nullptr && *a == *b && *a != '\0') {
    ++a, ++b;
  }
  return a == b || (a != nullptr && b != nullptr && *a == *b);
}

/// A region or a task is itself a path, which the tree uses if it can trust it to last.
struct call_path {
  enum row_name : unsigned {
    start,  ///< Of the visit that is open, on its task's clock. Of a task, that clock.
    total,  ///< Each visit here still holds the library's own share.
    least,
    width,  ///< How many numbers lie from the least to the most; 0 at first.
    moved,  ///< Corrects self for visits that were charged to another path.
    caveats,
    rows
  };
  enum kind_name : std::uint8_t { region, task, trial };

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
  const char* name = nullptr;
  call_tree* tree = nullptr;
  std::uint64_t* words = nullptr;  ///< Set late, or an array of regions would need a constructor.
  std::uint32_t owner = 0;         ///< Under Linux, the number of its profiler's lease.
  std::uint16_t open_frames = 0;
  std::uint16_t resets = 0;  ///< How many it has seen, if it is `is_outside_tree`.
  std::uint16_t counts = 0;
  std::uint8_t misuse_number = 0;
  kind_name kind = region;
  bool is_lasting = false;
  bool has_other_callers = false;
  bool is_uncalibrated = false;

  constexpr call_path() = default;

  constexpr call_path(const char* its_name, kind_name its_kind) : name{its_name}, kind{its_kind} {}

  [[nodiscard]] std::uint64_t* row(row_name which) const {
    return words + (std::size_t{which} * counts);
  }
  [[nodiscard]] bool is_task() const { return kind == task; }

  /// A region that may not last, and found no spare path. Only it knows its figures.
  [[nodiscard]] bool is_outside_tree() const {
    return is_linux_program && parent == nullptr && !is_task();
  }

  /// A thread may mark a region that is not its own.
  void note_misuse(status cause) {
    __atomic_store_n(&misuse_number, static_cast<std::uint8_t>(cause), __ATOMIC_RELAXED);
  }
  [[nodiscard]] status misuse() const {
    return static_cast<status>(__atomic_load_n(&misuse_number, __ATOMIC_RELAXED));
  }

  void mark(unsigned with, std::uint32_t which = ~0U) const {
    for (unsigned i = 0; i < counts; ++i) {
      row(caveats)[i] |= ((which >> i) & 1) != 0 ? with : 0;
    }
  }

  void widen(unsigned i, std::uint64_t visit) const {
    std::uint64_t& low = row(least)[i];
    std::uint64_t& span = row(width)[i];
    visit = is_negative(visit) ? 0 : visit;
    const std::uint64_t end = low + span;
    low = span == 0 || visit < low ? visit : low;
    span = (visit >= end ? visit + 1 : end) - low;
  }

  void forget_visits() {
    for (std::uint64_t* word = row(total); word != row(rows); ++word) {
      *word = 0;
    }
    calls = 0;
    has_other_callers = is_uncalibrated = false;
    note_misuse(status::ok);
  }

  /// For a region that passes to another profiler.
  void forget_profile() {
    forget_visits();
    parent = next = first_child = home = recent = recent_caller = nullptr;
    __atomic_store_n(&tree, nullptr, __ATOMIC_RELAXED);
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

template <unsigned Counts>
struct sized_path : call_path {
  using call_path::call_path;

  std::uint64_t storage[rows * Counts]{};
};

/// A visit keeps its start in its path. One that recurses, or has no path of its own, keeps it in
/// its frame, and so do all those within it.
struct visit_frame {
  call_path* own;  ///< Null if it is not counted, and the root if it uses the members below `tree`.
  call_tree* tree;  ///< Loaded as a pair with `own`.
  call_path* charged;
  call_path* task;
  visit_frame* outer;
  std::uint64_t* start;
  bool recurses;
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

/// What differs between profilers, as plain data.
struct tree_shape {
  plan_view plan;
  unsigned spare;
  call_path& (*spare_path)(call_tree&, unsigned);
};

/// It begins as zeros, so that a profiler takes no flash.
struct call_tree {
  enum row_name : unsigned {
    excluded,    ///< A counter less this is the running task's clock.
    now,         ///< That clock, as the fast path hands it to a slow one.
    own_share,   ///< What an empty visit counts. The costs are calibrated in this order.
    visit_cost,  ///< What a visit adds to those around it.
    known_tail,  ///< What each slow path adds after its last reading.
    entry_tail,
    exit_tail,
    caveats,  ///< Those of the counters themselves.
    rows
  };

  /// The innermost open path while visits may be fast, `closed` while none may, and null while the
  /// counters must not even be read.
  call_path* open_path = nullptr;
  std::uint64_t expected_state = 0;  ///< Loaded as a pair with the above.
  call_path* current = nullptr;      ///< The task that was last switched to.
  call_path* running = nullptr;      ///< That whose clock runs: `current`, a trial's, or none.
  call_path* root = nullptr;         ///< It runs until the first switch, and is the tasks' parent.
  std::uint64_t* words = nullptr;
  const tree_shape* shape = nullptr;
  void (*catch_up)(call_tree&) = nullptr;  ///< Brings the running task's clock up to date.
  void* mutex = nullptr;                   ///< Of a profile that other threads add to.
  void (*lock)(void*, bool) = nullptr;
  unsigned counts = 0;
  unsigned spare_used = 0;
  std::uint16_t resets = 0;
  status misuse = status::ok;  ///< It spoils the whole profile.
  status merged = status::ok;  ///< The first failure of a profile that was added to it.
  bool has_lost_visit = false;
  bool lacks_paths = false;  ///< Since the last reset, for a region or task that has no row.
  bool is_counting = false;
  bool has_counted = false;

  static inline call_path closed;

  [[nodiscard]] std::uint64_t* row(row_name which) const {
    return words + (std::size_t{which} * counts);
  }

  /// For the core or thread that ends a visit which is not its own.
  void lose_visit() { __atomic_store_n(&has_lost_visit, true, __ATOMIC_RELAXED); }

  [[nodiscard]] bool is_open(const call_path& path) const {
    if (path.is_task() || path.is_outside_tree()) {
      return path.is_task();
    }
    const call_path& task = path.task_above();
    const call_path* open = open_path;
    open = &task == running && open != nullptr && open != &closed ? open : task.innermost;
    return open->is_within(path);
  }

  /// Children stay in the order in which they were first entered. Without a parent, the path is
  /// only made ready.
  void attach(call_path& path, call_path* parent) {
    path.counts = static_cast<std::uint16_t>(counts);
    path.parent = parent;
    path.resets = resets;
    path.home = path.home != nullptr ? path.home : &path;
    __atomic_store_n(&path.tree, this, is_linux_program ? __ATOMIC_RELEASE : __ATOMIC_RELAXED);
    if (path.is_task()) {
      path.innermost = &path;
      path.frames = nullptr;
    }
    if (parent != nullptr) {
      call_path** end = &parent->first_child;
      while (*end != nullptr) {
        end = &(*end)->next;
      }
      *end = &path;
    }
  }

  /// Null when the spare paths have run out. With a null `home`, the path is its own.
  call_path* add_path(const char* name, call_path::kind_name kind, call_path* home,
                      call_path& parent) {
    if (spare_used == shape->spare) {
      return nullptr;
    }
    call_path& added = shape->spare_path(*this, spare_used++);
    added.name = name;
    added.kind = kind;
    added.home = home;
    attach(added, &parent);
    return &added;
  }

  /// Gives a region or a task its home, at its first use.
  void adopt(call_path& member, std::uint64_t* its_words, call_path& parent) {
    member.words = its_words;
    member.is_lasting = member.kind == call_path::trial || outlasts(&member, this);
    member.home = member.is_lasting ? &member : add_path(member.name, member.kind, nullptr, parent);
    attach(member, member.is_lasting ? &parent : nullptr);
    if (const status earlier = member.misuse(); is_linux_program && earlier != status::ok) {
      member.note_misuse(status::ok);
      member.home->note_misuse(earlier);
    }
  }

  /// Puts the mark where this profile's reports and resets will find it. Any thread may call it.
  void blame(call_path& member, status cause) const {
    const bool is_ours = __atomic_load_n(&member.tree, __ATOMIC_ACQUIRE) == this;
    (is_ours ? *member.home : member).note_misuse(cause);
  }
};

}  // namespace pmu::detail
