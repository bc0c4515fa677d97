// A group of perf events that runs for as long as a profiler does.
#pragma once

#include <cstdint>
#include <optional>

#include <pmu/measure/detail/call_tree.hpp>
#include <pmu/perf/detail/meter.hpp>

namespace pmu::detail {

/// Linux keeps 64 bits and guards the counters. What is left to watch for is time in which the
/// group did not run, and readings that took other steps than the calibrated ones.
template <class Plan>
class free_running<perf_events, Plan> {
  using layout = typename Plan::Layout;
  static constexpr unsigned N = layout::count_total;

 public:
  explicit free_running(const perf_events& source) : source_{source} {}

  status start(std::uint16_t (&caveats)[N]) {
    meter<perf_events>& opened = meter_.emplace(source_);
    const status cause =
        opened.set_up(layout::counts_of(0), model_of<typename layout::core_type>{}, nullptr);
    if (cause != status::ok) {
      meter_.reset();
      return cause;
    }
    const read_steps steps = opened.group_.read(totals_);
    usual_steps_ = steps.hash;
    missed_ = opened.group_.time_missed(totals_, steps);
    for (unsigned i = 0; i < N; ++i) {
      caveats[i] = static_cast<std::uint16_t>(
          opened.doubts_about(layout::counts.at[i], totals_.counts[i] > 0));
    }
    faults_ = 0;
    return status::ok;
  }

  void stop() { meter_.reset(); }

  [[nodiscard]] static bool is_as_planned() { return true; }
  [[nodiscard]] static bool is_shared(unsigned) { return false; }
  [[nodiscard]] PMU_INLINE bool serves_caller() const {
    return !meter_ || meter_->group_.is_reader();
  }
  [[nodiscard]] PMU_INLINE static std::uint64_t mask_interrupts() { return 0; }
  PMU_INLINE static void restore_interrupts(std::uint64_t) {}

  PMU_INLINE std::uint64_t read_at_entry(per_count<N>& raw) {
    read(raw);
    return faults_;
  }

  PMU_INLINE std::uint64_t read_at_exit(per_count<N>& raw) { return read_at_entry(raw); }

  [[gnu::noinline]] void read(per_count<N>& raw) {
    if (meter_) {
      const read_steps steps = meter_->group_.read(totals_);
      const std::uint64_t missed = meter_->group_.time_missed(totals_, steps);
      faults_ |= (steps.hash != usual_steps_ ? flag(caveat::uncalibrated) : 0) |
                 (missed != missed_ || !steps.succeeded ? flag(caveat::disturbed) : 0);
      missed_ = missed;
    }
    PMU_DETAIL_EACH_COUNT(i) { raw[i] = totals_.counts[i]; }
  }

  [[nodiscard]] unsigned inspect(unsigned, std::uint64_t&) const { return faults_; }
  std::uint64_t accept_state() { return faults_ = 0; }

 private:
  std::optional<meter<perf_events>> meter_;
  unsigned faults_ = 0;
  std::uint64_t usual_steps_ = 0;
  std::uint64_t missed_ = 0;
  perf_totals totals_;
  perf_events source_;
};

}  // namespace pmu::detail
