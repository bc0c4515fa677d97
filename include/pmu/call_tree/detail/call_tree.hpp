// A profile's data: its paths, and which of them are open.
#pragma once

#include <cstddef>
#include <cstdint>

#include <pmu/call_tree/detail/call_path.hpp>
#include <pmu/plan/detail/view.hpp>
#include <pmu/timeline/detail/ring.hpp>

namespace pmu::detail {

/// What differs between profilers, as plain data.
struct tree_shape {
  plan_view plan;
  unsigned time;  ///< The count that says when, and which visit is the worst.
  unsigned spare;
  call_path& (*spare_path)(call_tree&, unsigned);
};

/// It begins as zeros, so that a profiler takes no flash. Its rows come just before it in memory,
/// where a short offset reaches them however large the source's state is.
struct alignas(8) call_tree {
  enum row_name : unsigned {
    excluded,    ///< A counter less this is the running task's clock.
    now,         ///< That clock, as the fast path hands it on. Later, what a visit has spent.
    own_share,   ///< What an empty visit counts. The costs are calibrated in this order.
    visit_cost,  ///< What a visit adds to those around it.
    known_tail,  ///< What each slow path adds after its last reading.
    entry_tail,
    exit_tail,
    caveats,  ///< Those of the counters themselves.
    no_tail,  ///< All zeros.
    whole,    ///< All that was counted until the clock last stopped, the library's own work too.
    origin,   ///< A counter less this is the whole.
    rows
  };

  /// The innermost open path while visits may be fast, `closed` while none may, and null while the
  /// counters must not even be read.
  call_path* open_path = nullptr;
  std::uint64_t expected_state = 0;  ///< Loaded as a pair with the above.
  call_path* current = nullptr;      ///< The innermost interrupt, or else `scheduled`.
  call_path* running = nullptr;      ///< That whose clock runs: `current`, a trial's, or none.
  call_path* scheduled = nullptr;    ///< The task that was last switched to.
  bool is_counting = false;
  bool has_counted = false;
  bool has_lost_visit = false;
  bool has_tried = false;        ///< To start, or to merge.
  status started = status::ok;   ///< What `start` last returned.
  status shortage = status::ok;  ///< Since the last reset, for a region or task that has no row.
  status misuse = status::ok;    ///< It spoils the whole profile.
  status merged = status::ok;    ///< The first failure of a profile that was added to it.
  call_path* root = nullptr;     ///< It runs until the first switch, and is the tasks' parent.
  const tree_shape* shape = nullptr;
  unsigned counts = 0;
  unsigned spare_used = 0;
  timeline_ring* timeline = nullptr;
  /// Null without a timeline, so that only a program with one has that code.
  void (*recorder)(call_tree&, timeline_record::kind, const call_path&, const call_path*) = nullptr;
  void (*catch_up)(call_tree&) = nullptr;  ///< Brings the running task's clock up to date.
  /// Enters a handler's region, or with null leaves it. Only a program with one has that code.
  void (*interrupt)(call_tree&, visit_frame&, call_path*) = nullptr;
  void* mutex = nullptr;  ///< Of a profile that other threads add to.
  void (*lock)(void*, bool) = nullptr;
  std::uint64_t elapsed = 0;  ///< In the last visit that was left the slow way.
  std::uint16_t resets = 0;
  unsigned stops = 0;  ///< Of a clock, in a round of the calibration.

  static inline call_path closed;

  [[nodiscard]] PMU_INLINE unsigned size() const { return known_size(counts); }
  [[nodiscard]] PMU_INLINE unsigned time() const { return is_cortex_m ? 0 : shape->time; }

  [[nodiscard]] PMU_INLINE std::uint64_t* row(row_name which) const {
    return reinterpret_cast<std::uint64_t*>(const_cast<call_tree*>(this)) -
           (std::size_t{rows - which} * size());
  }

  [[nodiscard, gnu::noinline]] status outcome() const {
    const status since = shortage != status::ok ? shortage : misuse;
    const status first = started != status::ok ? started : merged;
    return !has_tried ? status::profiler_not_started : first != status::ok ? first : since;
  }

  /// It is small, which saves a 32-bit core some code.
  [[nodiscard]] PMU_INLINE std::uintptr_t share(unsigned i) const {
    return static_cast<std::uintptr_t>(row(own_share)[i]);
  }

  /// `task` is that of an entry or an exit. An exit's counts are in the row `now`.
  [[gnu::noinline]] void record(timeline_record::kind what, const call_path& path,
                                const call_path* task = nullptr) {
    if (recorder != nullptr) {
      recorder(*this, what, path, task);
    }
  }

  /// For the core or thread that ends a visit which is not its own.
  void lose_visit() { store_shared(has_lost_visit, true); }

  [[nodiscard]] bool is_open(const call_path& path) const {
    if (path.is_task() || path.is_outside_tree()) {
      return path.is_task();
    }
    const call_path& task = path.task_above();
    const call_path* open = is_cortex_m ? nullptr : open_path;
    open = &task == running && open != nullptr && open != &closed ? open : task.innermost;
    return open->is_within(path);
  }

  /// Children stay in the order in which they were first entered. Without a parent, the path is
  /// only made ready.
  [[gnu::noinline]] void attach(call_path& path, call_path* parent) {
    path.counts = static_cast<std::uint8_t>(size());
    path.parent = parent;
    path.lease.note_resets(resets);
    path.home = path.home != nullptr ? path.home : &path;
    store_shared(path.tree, this);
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
    added.limit = home != nullptr ? home->limit : 0;
    attach(added, &parent);
    return &added;
  }

  /// Gives a region or a task its home, at its first use.
  void adopt(call_path& member, call_path& parent) {
    const bool lasts = member.kind == call_path::trial || outlasts(&member, this);
    member.home = lasts ? &member : add_path(member.name, member.kind, nullptr, parent);
    attach(member, lasts ? &parent : nullptr);
    if constexpr (is_linux_program) {
      const status earlier = member.misuse();
      member.note_misuse(status::ok);
      member.home->note_misuse(earlier);
      member.home->limit = member.limit;
    }
  }

  /// Puts the mark where this profile's reports and resets will find it. Any thread may call it.
  void blame(call_path& member, status cause) const {
    (load_shared(member.tree) == this ? *member.home : member).note_misuse(cause);
  }
};

}  // namespace pmu::detail
