// A group of perf events that runs for as long as a profiler does.
#pragma once

#include <pthread.h>

#include <algorithm>
#include <atomic>
#include <csignal>
#include <cstdint>
#include <optional>
#include <utility>

#include <pmu/profile/detail/call_tree.hpp>
#include <pmu/perf/detail/meter.hpp>
#include <pmu/perf/detail/thread_owner.hpp>

namespace pmu::detail {

/// Linux keeps 64 bits and guards the counters. What is left to watch for is other threads, time in
/// which the group did not run, and readings that took another way than the calibrated one.
template <class Plan>
class free_running<perf_events, Plan> {
  using layout = typename Plan::Layout;
  static constexpr unsigned N = layout::count_total;

 public:
  static constexpr bool has_threads = true;

  explicit free_running(const perf_events& given_source) : source_{given_source} {}

  status start(std::uint16_t (&caveats)[N]) {
    owner_.become_caller();
    meter<perf_events>& opened = meter_.emplace(source_);
    status cause =
        opened.set_up(layout::counts_of(0), model_of<typename layout::core_type>{}, nullptr);
    if (cause == status::ok && !(owner_.notices_forks() && opened.group_.ask_kernel(totals_))) {
      cause = status::perf_failed;
    }
    if (cause != status::ok) {
      meter_.reset();
      return cause;
    }
    // Until `end_calibration`: a handler's visit would join the calibration's own regions.
    sigset_t every_signal;
    sigfillset(&every_signal);
    pthread_sigmask(SIG_BLOCK, &every_signal, &blocked_signals_);
    handler_faults_.store(0);
    has_pages_ = true;
    for (unsigned i = 0; i < N; ++i) {
      caveats[i] = static_cast<std::uint16_t>(
          opened.doubts_about(layout::counts.at[i], totals_.counts[i] > 0));
      pages_[i] = opened.group_.page(i);
      has_pages_ = has_pages_ && pages_[i] != nullptr;
    }
    // The first reading shows which way is the usual one.
    per_count<N> first;
    direct_faults_ = faults_ = 0;
    kernel_faults_ = flag(caveat::uncalibrated);
    if ((take_reading(first) & kernel_faults_) != 0) {
      std::swap(direct_faults_, kernel_faults_);
    }
    faults_ = 0;
    calibrate_retry();
    accepted_faults_ = 0;
    return status::ok;
  }

  /// A calibration that was itself disturbed leaves every visit in doubt.
  void end_calibration() {
    if ((faults_ | accepted_faults_) != 0) {
      direct_faults_ = kernel_faults_ = flag(caveat::uncalibrated);
    }
    is_running_ = true;
    pthread_sigmask(SIG_SETMASK, &blocked_signals_, nullptr);
  }

  void stop() {
    is_running_ = false;
    has_pages_ = false;
    meter_.reset();
  }

  [[nodiscard]] static bool is_as_planned() { return true; }
  [[nodiscard]] static bool is_shared(unsigned) { return false; }
  [[nodiscard]] PMU_INLINE bool serves_caller() const { return owner_.is_caller(); }

  /// Blocking signals would take system calls. A handler finds instead that the profiler is busy,
  /// by a result that is not 0, and must then keep out.
  [[nodiscard]] PMU_INLINE std::uint64_t mask_interrupts() {
    const std::uint32_t was_busy = is_busy_.load(std::memory_order_relaxed);
    is_busy_.store(is_running_, std::memory_order_relaxed);
    std::atomic_signal_fence(std::memory_order_seq_cst);
    return was_busy;
  }

  PMU_INLINE void restore_interrupts(std::uint64_t was_busy) {
    std::atomic_signal_fence(std::memory_order_seq_cst);
    is_busy_.store(static_cast<std::uint32_t>(was_busy), std::memory_order_relaxed);
  }

  /// For a handler that kept out. What that cost it is in the visits that are open.
  void skip_visit() { handler_faults_.store(flag(caveat::uncalibrated)); }

  [[nodiscard]] PMU_INLINE bool owns(const region_state<N>& region) const {
    return __atomic_load_n(&region.owner, __ATOMIC_RELAXED) == serial_;
  }

  /// Of two threads that race for a region, one gets it.
  [[nodiscard]] bool claim(region_state<N>& region) {
    std::uintptr_t nobody = 0;
    const bool won = __atomic_compare_exchange_n(&region.owner, &nobody, serial_, false,
                                                 __ATOMIC_ACQUIRE, __ATOMIC_RELAXED);
    was_denied_ = was_denied_ || !won;
    return won;
  }

  [[nodiscard]] bool is_forked() const { return owner_.is_forked(); }
  [[nodiscard]] bool was_denied_a_region() const { return was_denied_; }

  /// For the thread that ends a visit which is not its own.
  void lose_visit() { lost_visit_.store(true); }
  [[nodiscard]] bool take_lost_visit() {
    return lost_visit_.load(std::memory_order_relaxed) && lost_visit_.exchange(false);
  }

  PMU_INLINE std::uint64_t read_at_entry(per_count<N>& raw) { return take_reading(raw); }
  PMU_INLINE std::uint64_t read_at_exit(per_count<N>& raw) { return take_reading(raw); }

  /// Any thread may stop a profiler, but a direct read would kill it.
  void read(per_count<N>& raw) { serves_caller() ? take_reading(raw) : ask_kernel(raw); }

  [[nodiscard]] unsigned inspect(unsigned, std::uint64_t&) const {
    return faults_ | handler_faults_.load(std::memory_order_relaxed);
  }

  std::uint64_t accept_state() {
    accepted_faults_ |= std::exchange(faults_, 0);
    handler_faults_.store(0, std::memory_order_relaxed);
    return 0;
  }

 private:
  /// It has the same instructions whichever counters the kernel chose. A
  /// context switch within it costs one more round, which is taken off the counts.
  [[gnu::noinline]] unsigned take_reading(per_count<N>& raw) {
    while (has_pages_) {
      std::uint32_t versions[N];
      synchronize_direct_reads();
      PMU_DETAIL_EACH_COUNT(i) {
        std::uint64_t count = 0;
        if (!read_page(*pages_[i], versions[i], count)) {
          return ask_kernel(raw);
        }
        raw[i] = count - retries_[i];
      }
      const std::uint64_t missed = pages_[0]->time_enabled - pages_[0]->time_running;
      std::uint32_t changed = forces_retry_;
      PMU_DETAIL_EACH_COUNT(i) { changed |= changes_since(*pages_[i], versions[i]); }
      if (!PMU_UNLIKELY(changed != 0)) {
        return note(direct_faults_, missed);
      }
      forces_retry_ = 0;
      PMU_DETAIL_EACH_COUNT(i) { retries_[i] += retry_cost_[i]; }
    }
    return ask_kernel(raw);
  }

  [[gnu::noinline]] unsigned ask_kernel(per_count<N>& raw) {
    const bool failed = meter_ && !meter_->group_.ask_kernel(totals_);
    PMU_DETAIL_EACH_COUNT(i) { raw[i] = totals_.counts[i] - retries_[i]; }
    return note(kernel_faults_ | (failed ? flag(caveat::disturbed) : 0),
                totals_.enabled - totals_.running);
  }

  /// `missed` is for how long the thread has run without the group.
  PMU_INLINE unsigned note(unsigned faults, std::uint64_t missed) {
    if (PMU_UNLIKELY(missed != missed_)) {
      missed_ = missed;
      faults |= flag(caveat::disturbed);
    }
    return faults_ |= faults | handler_faults_.load(std::memory_order_relaxed);
  }

  [[gnu::noinline]] per_count<N> least_between_readings(std::uint32_t retries) {
    constexpr unsigned rounds = 4;
    per_count<N> least{};
    for (unsigned round = 0; round < rounds; ++round) {
      const per_count<N> spent = between_readings(retries);
      for (unsigned i = 0; i < N; ++i) {
        least[i] = round == 0 ? spent[i] : std::min(least[i], spent[i]);
      }
    }
    return least;
  }

  [[gnu::noinline]] per_count<N> between_readings(std::uint32_t retries) {
    per_count<N> before;
    per_count<N> after;
    __asm__("" : "+r"(retries));  // So that there is one copy of this for both values.
    take_reading(before);
    forces_retry_ = retries;
    take_reading(after);
    forces_retry_ = 0;
    PMU_DETAIL_EACH_COUNT(i) { after[i] -= before[i]; }
    return after;
  }

  void calibrate_retry() {
    retry_cost_ = {};
    const per_count<N> without = least_between_readings(0);
    const per_count<N> with = least_between_readings(1);
    for (unsigned i = 0; i < N && direct_faults_ == 0; ++i) {
      retry_cost_[i] = with[i] > without[i] ? with[i] - without[i] : 0;
    }
  }

  thread_owner owner_;
  std::uintptr_t serial_ = ++last_serial;
  perf_page* pages_[N]{};
  per_count<N> retries_{};  ///< What all repeated rounds have counted.
  per_count<N> retry_cost_{};
  std::uint64_t missed_ = 0;
  std::uint32_t forces_retry_ = 0;
  unsigned faults_ = 0;
  unsigned accepted_faults_ = 0;
  unsigned direct_faults_ = 0;  ///< What each way of reading brings with it.
  unsigned kernel_faults_ = 0;
  std::atomic<unsigned> handler_faults_{0};
  std::atomic<std::uint32_t> is_busy_{0};
  bool is_running_ = false;  ///< And calibrated.
  bool has_pages_ = false;
  bool was_denied_ = false;
  std::atomic<bool> lost_visit_{false};
  sigset_t blocked_signals_{};
  perf_totals totals_;
  std::optional<meter<perf_events>> meter_;
  perf_events source_;
};

}  // namespace pmu::detail
