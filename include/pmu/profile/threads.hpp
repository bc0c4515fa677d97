// One profile for all the threads of a Linux program.
#pragma once

#include <cstdint>
#include <mutex>
#include <utility>

#include <pmu/perf/detail/free_running.hpp>
#include <pmu/profile/profiler.hpp>

namespace pmu {

template <class Plan, std::uint64_t Paths>
class thread_profiler;

/// The sum of the threads that have finished, which is `unfinished` while any other has a profiler.
/// It has room for `Paths` chains of callers. Of a thread it keeps only the pointers to its
/// regions' names. Any thread may read it.
template <class Plan, std::uint64_t Paths = 256>
class shared_profile : public profiler<perf_events, Plan, Paths> {
  using base = profiler<perf_events, Plan, Paths>;

 public:
  shared_profile(const perf_events& source, const Plan& planned, constant_t<Paths> = {})
      : base{source, planned}, source_{source} {
    auto& tree = detail::private_access::state(*this);
    tree.bind();
    tree.mutex = &mutex_;
    tree.lock = [](void* any, bool on) {
      auto& mutex = *static_cast<std::recursive_mutex*>(any);
      on ? mutex.lock() : mutex.unlock();
    };
  }

  [[nodiscard]] status outcome() const {
    const std::lock_guard lock{mutex_};
    return base::outcome();
  }

  void reset() {
    const std::lock_guard lock{mutex_};
    base::reset();
    set_caveat(caveat::not_measured, false);
  }

  template <class Other>
  status merge(const Other& other) {
    const std::lock_guard lock{mutex_};
    return base::merge(other);
  }

 private:
  friend class thread_profiler<Plan, Paths>;

  void expect_thread() {
    const std::lock_guard lock{mutex_};
    if (running_++ == 0) {
      set_caveat(caveat::unfinished, true);
    }
  }

  void add(const base& thread, status cause) {
    const std::lock_guard lock{mutex_};
    const status merged = base::merge(thread);
    this->keep_first_failure(cause != status::ok ? cause : merged);
    if (merged != status::ok) {
      set_caveat(caveat::not_measured, true);  // Any sum may lack what did not fit.
    }
    if (--running_ == 0) {
      set_caveat(caveat::unfinished, false);
    }
  }

  void set_caveat(caveat with, bool holds) {
    detail::call_tree& tree = detail::private_access::state(*this);
    for (unsigned i = 0; i < tree.counts; ++i) {
      std::uint64_t& caveats = tree.row(detail::call_tree::caveats)[i];
      caveats = holds ? caveats | detail::flag(with) : caveats & ~detail::flag(with);
    }
  }

  perf_events source_;
  mutable std::recursive_mutex mutex_;  ///< A report's `put` may read the profile.
  unsigned running_ = 0;                ///< The threads that have yet to add their counts.
};

/// A profiler that starts at once, and adds itself to a shared profile at its end. Its regions are
/// then free for another thread's.
template <class Plan, std::uint64_t Paths>
class thread_profiler : public profiler<perf_events, Plan, Paths> {
 public:
  explicit thread_profiler(shared_profile<Plan, Paths>& all)
      : profiler<perf_events, Plan, Paths>{all.source_, all.plan()}, all_{&all} {
    if constexpr (detail::regions_enabled) {
      all_->expect_thread();
    }
    static_cast<void>(this->start());  // `finish` passes it on.
  }

  ~thread_profiler() { finish(); }

  thread_profiler(const thread_profiler&) = delete;
  thread_profiler& operator=(const thread_profiler&) = delete;

  /// Stops, and moves the counts to the shared profile, for a thread that outlives the report. Call
  /// it with no region open. Only the first call counts.
  void finish() {
    auto& state = detail::private_access::state(*this);
    // A forked child has nothing of its own to add, and may find the mutex locked for good.
    if (!detail::regions_enabled || all_ == nullptr || state.counters.is_forked()) {
      return;
    }
    this->stop();
    const bool was_denied = this->outcome() == status::ok && state.counters.was_denied_a_region();
    std::exchange(all_, nullptr)->add(*this, was_denied ? status::other_profiler : this->outcome());
    state.root->first_child = nullptr;
    state.root->innermost = state.root;
    state.counters.release_regions();
  }

 private:
  shared_profile<Plan, Paths>* all_;
};

}  // namespace pmu
