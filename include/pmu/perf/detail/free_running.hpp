// A group of perf events that runs for as long as a profiler does.
#pragma once

#include <pthread.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <csignal>
#include <cstdint>
#include <optional>
#include <utility>

#include <pmu/perf/detail/meter.hpp>
#include <pmu/perf/detail/thread_owner.hpp>
#include <pmu/source/detail/lease.hpp>

namespace pmu::detail {

/// A signal's handler may add to them at any time. GCC takes longer to load a `std::atomic`.
class pending_caveats {
 public:
  void add(unsigned more) { __atomic_fetch_or(&flags_, more, __ATOMIC_RELAXED); }
  std::uintptr_t take() { return __atomic_exchange_n(&flags_, 0, __ATOMIC_RELAXED); }
  [[nodiscard]] PMU_INLINE std::uintptr_t peek() const { return flags_; }

 private:
  std::uintptr_t flags_ = 0;
};

/// Linux keeps 64 bits and guards the counters. What is left to watch for is other threads, time in
/// which the group did not run, and readings that took another way than the calibrated one.
template <>
class free_running<perf_events> {
 public:
  static constexpr bool has_threads = true;

  explicit free_running(const perf_events& source) : source_{source} {}

  template <class Layout>
  status start(std::uint64_t* caveats) {
    owner_.become_caller();
    const status cause = open(meter_.emplace(source_, model_of<typename Layout::core_type>{}),
                              Layout::whole, caveats);
    if (cause == status::ok && is_direct_) {
      calibrate_detours<Layout::count_total>();
    }
    caveats_ = {};
    reported_caveats_ = 0;
    return cause;
  }

  /// A calibration that was itself disturbed leaves every visit in doubt.
  unsigned end_calibration() {
    is_running_ = 1;
    pthread_sigmask(SIG_SETMASK, &blocked_signals_, nullptr);
    return (caveats_.take() | reported_caveats_) != 0 ? flag(caveat::uncalibrated) : 0;
  }

  void stop() {
    is_running_ = 0;
    is_direct_ = false;
    pages_[0] = {};
    meter_.reset();
  }

  static std::uint64_t core_identity() { return 0; }
  static constexpr std::uint64_t rewound_to = 0;
  static std::uint32_t rewound() { return 0; }
  [[nodiscard]] static bool is_as_planned() { return true; }
  [[nodiscard]] PMU_INLINE bool serves_caller() const { return owner_.is_caller(); }

  /// Blocking signals would take system calls. A handler finds instead that the profiler is busy,
  /// by a result that is not 0, and must then keep out.
  [[nodiscard]] PMU_INLINE std::uint64_t mask_interrupts() {
    const std::uint32_t was_busy = is_busy_;
    is_busy_ = is_running_;
    std::atomic_signal_fence(std::memory_order_seq_cst);
    return was_busy;
  }

  PMU_INLINE void restore_interrupts(std::uint64_t was_busy) {
    std::atomic_signal_fence(std::memory_order_seq_cst);
    is_busy_ = static_cast<std::uint32_t>(was_busy);
  }

  /// For a handler that kept out. What that cost it is in the visits that are open.
  void skip_visit() { caveats_.add(flag(caveat::uncalibrated)); }

  [[nodiscard]] PMU_INLINE bool owns(const std::uint32_t& owner) const {
    return __atomic_load_n(&owner, __ATOMIC_RELAXED) == lease_.number();
  }

  /// Of two threads that race for a region, one gets it. `take_over` runs if it had another owner.
  template <class TakeOver>
  [[nodiscard]] bool own(std::uint32_t& owner, TakeOver take_over) {
    std::uint32_t found = __atomic_load_n(&owner, __ATOMIC_RELAXED);
    if ((found == 0 || has_expired(found)) && !has_expired(lease_.number()) &&
        __atomic_compare_exchange_n(&owner, &found, lease_.number(), false, __ATOMIC_ACQUIRE,
                                    __ATOMIC_RELAXED) &&
        found != 0) {
      take_over();
    }
    was_denied_ = was_denied_ || !owns(owner);
    return owns(owner);
  }

  void release_regions() { lease_.end(); }

  [[nodiscard]] bool is_forked() const { return owner_.is_forked(); }
  [[nodiscard]] bool was_denied_a_region() const { return was_denied_; }

  /// Any thread may stop a profiler, but a direct read would kill it.
  void read(std::uint64_t* counts) {
    bool is_whole = false;
    while (!is_whole && serves_caller() && reload()) {
      synchronize_direct_reads();
      for (unsigned i = 0; i < size_; ++i) {
        counts[i] = pages_[i].count();
      }
      is_whole = std::none_of(pages_, pages_ + size_, [](auto& one) { return one.is_stale(); });
    }
    if (!is_whole) {
      ask_kernel(counts);
    }
  }

  template <class Mark>
  std::uint64_t inspect(std::uint64_t*, Mark mark) {
    const auto found = static_cast<unsigned>(caveats_.take());
    reported_caveats_ |= found;
    for (unsigned i = 0; i < size_ && found != 0; ++i) {
      mark(i, found);
    }
    return 0;
  }

  template <class Layout>
  PMU_INLINE void read(std::uint64_t* counts) {
    const auto all = take_reading<Layout::count_total>();
#pragma GCC unroll 8
    for (unsigned i = 0; i < Layout::count_total; ++i) {
      std::uint64_t one = all[i];
      __asm__("" : "+r"(one));  // Else GCC takes them through the stack into a vector.
      counts[i] = one;
    }
  }

  template <class Layout>
  PMU_INLINE std::uint64_t is_due(const std::uint64_t* counts) const {
    return state<Layout>(counts);
  }

  template <class Layout>
  PMU_INLINE std::uint64_t state(const std::uint64_t*) const {
    return caveats_.peek();
  }

 private:
  using numbers = std::array<std::uint64_t, most_perf_events>;

  struct detour_cost {
    numbers head;  ///< Until the counters are read.
    numbers tail;  ///< The way back, which only later readings have counted.
  };

  status open(meter<perf_events>& opened, const plan_view& plan, std::uint64_t* caveats) {
    status cause = opened.take(plan, nullptr);
    if (cause == status::ok && (has_expired(lease_.number()) || !owner_.notices_forks() ||
                                !opened.group_.ask_kernel(totals_))) {
      cause = status::perf_failed;
    }
    if (cause != status::ok) {
      meter_.reset();
      return cause;
    }
    // Until `end_calibration`: a handler could find the calibration in the middle of a visit.
    sigset_t every_signal;
    sigfillset(&every_signal);
    pthread_sigmask(SIG_BLOCK, &every_signal, &blocked_signals_);
    size_ = plan.size;
    missed_ = 0;
    is_direct_ = true;
    for (unsigned i = 0; i < size_; ++i) {
      caveats[i] = opened.caveats_of(plan.counts[i], totals_.counts[i] > 0);
      is_direct_ = is_direct_ && opened.group_.page(i) != nullptr;
    }
    is_direct_ = reload();  // The first reading shows which way is the usual one.
    return status::ok;
  }

  /// It has the same instructions whichever counters the kernel chose. After a context switch it
  /// takes a detour, whose cost is taken off the counts.
  template <unsigned N>
  [[gnu::noinline]] std::array<std::uint64_t, N> take_reading() {
    synchronize_direct_reads();
    // The group comes and goes as a whole, so its leader says whether the registers can be read.
    if (PMU_UNLIKELY(!pages_[0].is_readable())) {
      return take_detour<N>(reload_cost_);
    }
    std::array<std::uint64_t, N> counts;
#pragma GCC unroll 8
    for (unsigned i = 0; i < N; ++i) {
      counts[i] = pages_[i].count();
    }
    std::uint64_t changes = 0;
#pragma GCC unroll 8
    for (unsigned i = 0; i < N; ++i) {
      changes |= pages_[i].changes();
    }
    __asm__("" : "+r"(changes));  // Else Clang tests each page, and the detour's cost varies.
    if (PMU_UNLIKELY(changes != 0)) {
      return take_detour<N>(reread_cost_);
    }
    return counts;
  }

  template <unsigned N>
  [[gnu::noinline]] std::array<std::uint64_t, N> take_detour(const detour_cost& cost) {
    for (unsigned i = 0; i < N && is_direct_; ++i) {
      detours_[i] += cost.head[i] + cost.tail[i];
    }
    std::array<std::uint64_t, N> counts{};
    if (reload()) {
      counts = take_reading<N>();
    } else {
      ask_kernel(counts.data());
    }
    for (unsigned i = 0; i < N && is_direct_; ++i) {
      counts[i] += cost.tail[i];
    }
    return counts;
  }

  /// False if the kernel grants no register now.
  bool reload() {
    bool is_granted = is_direct_;
    for (unsigned i = 0; i < size_ && is_granted; ++i) {
      is_granted = pages_[i].load(*meter_->group_.page(i), detours_[i]);
    }
    if (is_granted) {
      note_missed_time(pages_[0].missed_time());
    } else {
      pages_[0] = {};
    }
    return is_granted;
  }

  [[gnu::noinline]] void ask_kernel(std::uint64_t* counts) {
    const bool failed = meter_ && !meter_->group_.ask_kernel(totals_);
    for (unsigned i = 0; i < size_; ++i) {
      counts[i] = totals_.counts[i] - detours_[i];
    }
    if (is_direct_ || failed) {  // An atomic change may retry, so the usual reading makes none.
      caveats_.add((is_direct_ ? flag(caveat::uncalibrated) : 0) |
                   (failed ? flag(caveat::disturbed) : 0));
    }
    note_missed_time(totals_.enabled - totals_.running);
  }

  /// For how long the thread has run without the group.
  void note_missed_time(std::uint64_t missed) {
    if (PMU_UNLIKELY(std::exchange(missed_, missed) != missed)) {
      caveats_.add(flag(caveat::disturbed));
    }
  }

  /// The least that three readings differ by, if the second is made to take a detour.
  template <unsigned N>
  [[gnu::noinline]] detour_cost between_readings(page_copy::age_name age) {
    constexpr unsigned rounds = 4;
    __asm__("" : "+r"(age));  // So that there is one copy for all values.
    detour_cost least;
    least.head.fill(~std::uint64_t{0});
    least.tail = least.head;
#pragma GCC unroll 1
    for (unsigned round = 0; round < rounds; ++round) {
      const auto before = take_reading<N>();
      pages_[0].age(age);
      const auto aged = take_reading<N>();
      const auto after = take_reading<N>();
      for (unsigned i = 0; i < N; ++i) {
        least.head[i] = std::min(least.head[i], aged[i] - before[i]);
        least.tail[i] = std::min(least.tail[i], after[i] - aged[i]);
      }
    }
    return least;
  }

  template <unsigned N>
  void calibrate_detours() {
    reload_cost_ = reread_cost_ = {};
    const detour_cost usual = between_readings<N>(page_copy::fresh);
    const detour_cost reloaded = between_readings<N>(page_copy::unreadable);
    const detour_cost reread = between_readings<N>(page_copy::stale);
    const auto excess = [](std::uint64_t a, std::uint64_t b) { return a - std::min(a, b); };
    for (unsigned i = 0; i < N; ++i) {
      reload_cost_.head[i] = excess(reloaded.head[i], usual.head[i]);
      reload_cost_.tail[i] = excess(reloaded.tail[i], usual.tail[i]);
      reread_cost_.head[i] = excess(reread.head[i], usual.head[i]);
      reread_cost_.tail[i] = excess(reread.tail[i], usual.tail[i]);
    }
  }

  // What a visit loads comes first, and GCC needs the fewest registers for this order.
  std::uint32_t is_busy_ = 0;
  std::uint32_t is_running_ = 0;  ///< And calibrated.
  pending_caveats caveats_;
  lease lease_;
  thread_owner owner_;
  page_copy pages_[most_perf_events];
  unsigned size_ = 0;
  unsigned reported_caveats_ = 0;
  bool is_direct_ = false;  ///< Whether that is the way of reading that was calibrated.
  bool was_denied_ = false;
  std::uint64_t missed_ = 0;
  numbers detours_{};  ///< What all of them have counted.
  detour_cost reload_cost_{};
  detour_cost reread_cost_{};
  sigset_t blocked_signals_{};
  perf_totals totals_;
  std::optional<meter<perf_events>> meter_;
  perf_events source_;
};

}  // namespace pmu::detail
