// The loop of a Google Benchmark, with a plan's counters around it.
#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <utility>

#include <pmu/benchmark/detail/timer.hpp>
#include <pmu/measure/run.hpp>
#include <pmu/perf/detail/meter.hpp>
#include <pmu/report/results.hpp>

namespace pmu {

/// Stands in for the state: `for (auto _ : pmu::counted(state, plan))`. The passes share the
/// iterations between them, and counters are set up and judged while the timer stands still.
template <class Plan, class Source = perf_events>
class counted {
 public:
  struct [[gnu::unused]] iteration {};
  struct sentinel {};

  /// It counts down in a register, as the state's own does.
  struct iterator {
    counted* loop;
    std::uint64_t left;

    PMU_INLINE iteration operator*() const { return {}; }
    PMU_INLINE void operator++() { --left; }
    PMU_INLINE bool operator!=(sentinel) {
      if (__builtin_expect(static_cast<long>(left == 0), 0) != 0) {
        left = loop->next_pass();
      }
      return left != 0;
    }
  };

  counted(benchmark::State& state, const Plan& planned, Source source = Source{})
      : state_{&state}, source_{std::move(source)} {
    detail::require<detail::run_refusal<Source, Plan>>();
    found().plan = planned;
  }

  ~counted() {
    if (run_) {
      run_->abandon();
    }
  }

  counted(const counted&) = delete;
  counted& operator=(const counted&) = delete;

  PMU_INLINE iterator begin() {
    run_.emplace(source_, detail::model_of<typename layout::core_type>{}, view(), found().tallies,
                 &detail::window<detail::edges_of<Source>, detail::no_work>);
    run_->note_calibration(detail::is_optimized());
    return {this, first_pass()};
  }
  static sentinel end() { return {}; }

 private:
  using layout = typename Plan::Layout;

  detail::results_state<Plan>& found() { return detail::private_access::state(results_); }
  detail::plan_view view() { return layout::view(found().plan); }

  [[gnu::noinline]] std::uint64_t first_pass() {
    left_ = static_cast<std::uint64_t>(state_->max_iterations);
    run_->next_pass();
    // One batch of all the iterations. It is refused if the benchmark was skipped.
    const detail::timer_stamp at_rest = detail::last_start_of(*state_);
    if (!state_->KeepRunningBatch(state_->max_iterations)) {
      return 0;
    }
    sees_pauses_ = detail::last_start_of(*state_) != at_rest;
    return open();
  }

  /// Returns its iterations, or 0 after the last pass.
  [[gnu::noinline]] std::uint64_t next_pass() {
    if (iterations_[pass_] == 0) {
      return 0;
    }
    if (run_->is_counting()) {
      run_->edges().close(run_->word());
      was_paused_ = was_paused_ || detail::last_start_of(*state_) != timer_start_;
    }
    if (left_ == 0) {
      state_->KeepRunningBatch(state_->max_iterations);  // It stops the timer.
      const bool has_more = run_->next_pass();
      run_->abandon();
      found().outcome =
          run_->outcome() == status::ok && has_more ? status::too_few_runs : run_->outcome();
      compare_passes();
      publish();
      return 0;
    }
    state_->PauseTiming();
    run_->next_pass();
    ++pass_;
    state_->ResumeTiming();
    return open();
  }

  /// A pass without counters takes all the iterations that are left.
  PMU_INLINE std::uint64_t open() {
    const std::uint64_t shares = run_->is_counting() ? view().passes - pass_ : 1;
    const std::uint64_t share = (left_ + shares - 1) / shares;
    iterations_[pass_] = share;
    left_ -= share;
    timer_start_ = detail::last_start_of(*state_);
    if (run_->is_counting()) {
      run_->edges().open(run_->word());
    }
    return share;
  }

  /// The passes may have had different numbers of iterations.
  void compare_passes() {
    detail::compare_passes(view(), found().tallies, [&](unsigned pass, std::uint64_t cycles) {
      const double more =
          static_cast<double>(iterations_[0]) / static_cast<double>(iterations_[pass]);
      return static_cast<std::uint64_t>(static_cast<double>(cycles) * more);
    });
  }

  void publish() {
    if (was_paused_) {
      found().mark_all(caveat::not_measured);
    }
    std::string notes;
    for_each_label(found().plan, [&](const detail::label& title, auto key) {
      publish(title, results_[key], layout::find(found().plan, key).pass, notes);
    });
    const auto add = [&](const char* sentence) {
      (notes += notes.empty() ? "" : ". ") += sentence;
    };
    if (results_.outcome() != status::ok) {
      add(message(results_.outcome()));
    } else if (was_paused_) {
      add("The loop pauses its timer, and the counters cannot pause: count a region instead.");
    } else if (!sees_pauses_) {
      add("The counts include any work while the timer is paused.");
    }
    if (!notes.empty()) {
      state_->SetLabel(notes);
    }
  }

  void publish(const detail::label& title, const detail::reading& one, unsigned pass,
               std::string& notes) {
    const std::string name = text_of([&](detail::writer& out) { put_label(out, title); });
    if (one.valid()) {
      const double divisor = title.is_metric ? 1e6 : static_cast<double>(iterations_[pass]);
      const double size = static_cast<double>(detail::magnitude_of(one)) / divisor;
      state_->counters[name] = {detail::is_below_zero(one) ? -size : size,
                                benchmark::Counter::kAvgThreads};
    } else if (state_->threads() > 1 && !fails_in_every_thread(one)) {
      // Left out, it would count as 0 in the mean of the threads.
      state_->counters[name] = std::numeric_limits<double>::quiet_NaN();
    }
    // The outcome speaks once for all that was not measured.
    if (!one.exact() && !one.has(caveat::not_measured)) {
      notes += (notes.empty() ? "" : ", ") + name + text_of([&](detail::writer& out) {
                 put_caveats(out, detail::private_access::caveats(one), ": ");
               });
    }
  }

  [[nodiscard]] bool fails_in_every_thread(const detail::reading& one) const {
    return one.has(caveat::not_implemented) || results_.outcome() == status::no_pmu ||
           results_.outcome() == status::perf_not_permitted;
  }

  template <class Write>
  static std::string text_of(Write write) {
    std::string text;
    auto put = [&](char c) { text += c; };
    detail::writer out{&put};
    write(out);
    return text;
  }

  benchmark::State* state_;
  Source source_;
  results<Plan> results_;
  std::optional<detail::driver<Source>> run_;
  std::uint64_t left_ = 0;
  std::uint64_t iterations_[layout::count_total + 1]{};  ///< Of each pass.
  unsigned pass_ = 0;
  detail::timer_stamp timer_start_{};
  bool sees_pauses_ = false;
  bool was_paused_ = false;
};

}  // namespace pmu
