// A profile's data: one path for each chain of callers that has led to a region.
//
// A visit adds only to its own path's total. The rest, self included, is worked out when it is
// read.
#pragma once

#include <cstdint>

#include <pmu/base/detail/compiler.hpp>
#include <pmu/results/results.hpp>

// A visit's cost must not depend on whether the compiler would unroll a loop.
// NOLINTNEXTLINE(bugprone-macro-parentheses): it declares the name.
#define PMU_DETAIL_EACH_COUNT(i) _Pragma("GCC unroll 8") for (unsigned i = 0; (i) < N; ++(i))

namespace pmu::detail {

/// One number for each count of a plan. Differences wrap, and are signed when they are read.
template <unsigned N>
struct per_count {
  std::uint64_t at[N];

  PMU_INLINE constexpr std::uint64_t& operator[](unsigned i) { return at[i]; }
  PMU_INLINE constexpr std::uint64_t operator[](unsigned i) const { return at[i]; }
};

constexpr bool is_negative(std::uint64_t number) { return static_cast<std::int64_t>(number) < 0; }

template <unsigned N>
struct call_tree;
template <unsigned N>
struct region_state;

/// What the visits of a path add up to. Each visit here still holds the library's own share.
template <unsigned N>
struct visit_sums {
  std::uint64_t calls = 0;
  per_count<N> total{};
  per_count<N> least{};
  per_count<N> width{};  ///< How many numbers lie from the least to the most; 0 at first.
  per_count<N> moved{};  ///< Corrects self for visits that were charged to another path.
  std::uint16_t caveats[N]{};
  bool has_other_callers = false;

  void widen(unsigned i, std::uint64_t visit) {
    visit = is_negative(visit) ? 0 : visit;
    const std::uint64_t end = least[i] + width[i];
    least[i] = width[i] == 0 || visit < least[i] ? visit : least[i];
    width[i] = (visit >= end ? visit + 1 : end) - least[i];
  }

  void mark(unsigned with) {
    for (std::uint16_t& one : caveats) {
      one = static_cast<std::uint16_t>(one | with);
    }
  }
};

template <unsigned N>
struct call_path {
  call_tree<N>* tree = nullptr;
  call_path* parent = nullptr;  ///< Loaded as a pair with `sums.calls`.
  visit_sums<N> sums{};
  per_count<N> start{};  ///< Of the visit that is open, on its task's clock.
  const char* name = nullptr;
  region_state<N>* region = nullptr;  ///< Null for a task, and for what a merge has added.
  call_path* first_child = nullptr;
  call_path* next = nullptr;
  bool is_task = false;

  /// The path after this one, parents first.
  [[nodiscard]] call_path* following() const {
    const call_path* done = this;
    while (first_child == nullptr && done->next == nullptr && done->parent != nullptr) {
      done = done->parent;
    }
    return first_child != nullptr ? first_child : done->next;
  }
};

/// A thread may mark a region that is not its own.
class atomic_status {
 public:
  atomic_status& operator=(status cause) {
    __atomic_store_n(&number_, static_cast<unsigned>(cause), __ATOMIC_RELAXED);
    return *this;
  }
  operator status() const {  // NOLINT(google-explicit-constructor)
    return static_cast<status>(__atomic_load_n(&number_, __ATOMIC_RELAXED));
  }

 private:
  unsigned number_ = static_cast<unsigned>(status::ok);
};

/// A path that no profiler ever has open.
template <unsigned N>
inline call_path<N> no_caller{};

/// It starts with no pointer into itself, or GCC would give an array of them a static constructor.
template <unsigned N>
struct region_state {
  call_path<N>* recent = nullptr;  ///< Most visits come from the same caller as the last one.
  call_path<N>* recent_caller = &no_caller<N>;
  call_path<N> first;  ///< So that no region is ever left without a path.
  atomic_status misuse;
  std::uintptr_t owner = 0;  ///< Under Linux, the serial number of its profiler.

  constexpr explicit region_state(const char* given_name)
      : first{nullptr, nullptr, {}, {}, given_name} {}
};

template <unsigned N>
struct task_state;

/// A visit keeps its start in its path. One that recurses, or has no path of its own, keeps it
/// here.
template <unsigned N>
struct visit_frame {
  call_path<N>* own_path;  ///< If it is set, only `tree` is set too.
  call_tree<N>* tree;      ///< Loaded as a pair with `own_path`.
  call_path<N>* charged;   ///< Null for a visit that is not measured.
  task_state<N>* task;
  visit_frame* outer;
  per_count<N> start;
  per_count<N> children;
  bool recurses;
};

/// A task is a path that is always open, with a clock that runs only while the task does.
template <unsigned N>
struct task_state : call_path<N> {
  call_path<N>* innermost = nullptr;  ///< The open path; null stands for the task itself.
  visit_frame<N>* frames = nullptr;   ///< The visits within it that have no path of their own.
  per_count<N> clock{};

  constexpr explicit task_state(const char* given_name) {
    this->name = given_name;
    this->is_task = true;
  }

  call_path<N>& as_path() { return *this; }
  [[nodiscard]] const call_path<N>& as_path() const { return *this; }
};

enum class statistic { total, self, minimum, maximum };

template <unsigned N>
struct call_tree {
  call_path<N>* open_path = nullptr;  ///< The innermost, while a visit may take the short way.
  std::uint64_t counter_state =
      0;                       ///< What the short way expects. Loaded as a pair with the above.
  per_count<N> latest{};       ///< The running task's clock when a region was last left.
  per_count<N> own_share{};    ///< What an empty visit counts.
  std::uint16_t caveats[N]{};  ///< Those of the counters themselves.
  task_state<N>* switched_to = nullptr;
  task_state<N> root{nullptr};  ///< It runs until the first switch, and has the tasks as children.
  bool counting = false;

  task_state<N>& running() { return switched_to != nullptr ? *switched_to : root; }

  [[nodiscard]] bool is_running(const task_state<N>& task) const {
    return &task == (switched_to != nullptr ? switched_to : &root);
  }

  template <class Path>
  static auto& task_of(Path& path) {
    using task = conditional<is_same<Path, call_path<N>>, task_state<N>, const task_state<N>>;
    return path.is_task ? static_cast<task&>(path) : static_cast<task&>(*task_above(path));
  }

  [[nodiscard]] const call_path<N>& innermost(const task_state<N>& task) const {
    const call_path<N>* path =
        is_running(task) && open_path != nullptr ? open_path : task.innermost;
    return path != nullptr ? *path : task;
  }

  [[nodiscard]] bool is_open(const call_path<N>& path) const {
    const call_path<N>* open = &innermost(task_of(path));
    while (open != &path && !open->is_task) {
      open = open->parent;
    }
    return open == &path;
  }

  /// Children stay in the order in which they were first entered.
  void attach(call_path<N>& path, call_path<N>& parent) {
    path.tree = this;
    path.parent = &parent;
    call_path<N>** end = &parent.first_child;
    while (*end != nullptr) {
      end = &(*end)->next;
    }
    *end = &path;
  }

  [[nodiscard]] std::uint64_t calls(const call_path<N>& path) const {
    return path.sums.calls + (!path.is_task && is_open(path) ? 1 : 0);
  }

  /// The number is signed: on hardware, the calibration may take out too much. A handler or another
  /// task may change its parts meanwhile, so it is read until it comes out the same twice.
  [[nodiscard]] tally read(const call_path<N>& path, statistic what, unsigned i) const {
    for (tally earlier = read_once(path, what, i);;) {
      __atomic_signal_fence(__ATOMIC_SEQ_CST);
      const tally again = read_once(path, what, i);
      if (again.gross == earlier.gross && again.caveats == earlier.caveats) {
        return again;
      }
      earlier = again;
    }
  }

 private:
  [[nodiscard]] tally read_once(const call_path<N>& path, statistic what, unsigned i) const {
    const visit_sums<N>& sums = path.sums;
    tally one{0, 0, unsigned{caveats[i]} | sums.caveats[i]};
    if (path.region != nullptr && path.region->misuse != status::ok) {
      one.caveats |= flag(caveat::not_measured);
    }
    if (what == statistic::minimum || what == statistic::maximum) {
      one.gross =
          sums.least[i] + (what == statistic::maximum ? sums.width[i] - 1 : 0) - own_share[i];
      one.caveats |= sums.width[i] == 0 ? flag(caveat::not_measured) : 0;
      return one;
    }
    one.gross = sums.total[i] - (path.is_task ? 0 : calls(path) * own_share[i]);
    if (is_open(path)) {
      const task_state<N>& task = task_of(path);
      one.gross += clock(task, i) - path.start[i];
      const bool goes_on =
          !path.is_task || task.frames != nullptr || (counting && is_running(task));
      one.caveats |= goes_on ? flag(caveat::unfinished) : 0;
    }
    if (what == statistic::self) {
      one.gross += sums.moved[i];
      for (const call_path<N>* child = path.first_child; child != nullptr; child = child->next) {
        const tally inner = read_once(*child, statistic::total, i);
        one.gross -= inner.gross;
        one.caveats |= inner.caveats;
      }
    }
    return one;
  }

  static call_path<N>* task_above(const call_path<N>& path) {
    return path.parent->is_task ? path.parent : task_above(*path.parent);
  }

  /// When the task last entered or left a region, or was switched out.
  [[nodiscard]] std::uint64_t clock(const task_state<N>& task, unsigned i) const {
    const std::uint64_t entered = innermost(task).start[i];
    const std::uint64_t left = is_running(task) ? latest[i] : task.clock[i];
    return is_negative(left - entered) ? entered : left;
  }
};

}  // namespace pmu::detail
