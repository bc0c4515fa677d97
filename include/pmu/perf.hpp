// Running a plan under Linux, whose kernel owns the PMU. Unlike the rest, this needs the C library.
#pragma once

#include <sys/ioctl.h>

#include <cstdint>

#include <pmu/measure.hpp>
#include <pmu/perf/detail/event.hpp>
#include <pmu/perf/source.hpp>

namespace pmu::detail {

/// The group runs throughout, and a window is the difference of two readings.
template <>
class meter<perf_events> {
 public:
  template <class Layout>
  using Refusal = plan_refusal<perf_fault<Layout>()>;

  struct readings {
    meter* owner;

    PMU_INLINE void open(std::uint64_t) const { owner->read_into(owner->before_); }
    PMU_INLINE void close(std::uint64_t) const { owner->read_into(owner->after_); }
  };

  explicit meter(const perf_events& source) : pmu_{source.pmu_} {}

  status set_up(cell_span cells, unsigned model) {
    if (!pmu_.type) {
      return status::no_pmu;
    }
    for (const cell& one : cells) {
      // Outside PMCEID's range, a number may mean something else on another core.
      if (!is_covered_by_pmceid(one.number()) && !may_be_running_on(model)) {
        return status::other_core;
      }
    }
    for (unsigned i = 0; i < cells.count; ++i) {
      if (const status cause = events_[i].open(*pmu_.type, cells.first[i], events_[0].file());
          cause != status::ok) {
        return cause;
      }
    }
    if (ioctl(events_[0].file(), PERF_EVENT_IOC_ENABLE, PERF_IOC_FLAG_GROUP) != 0) {
      return status::perf_failed;
    }
    cells_ = cells;
    return status::ok;
  }

  std::uint64_t arm() {
    started_ = cells_.count > 0 ? events_[0].totals() : perf_totals{};
    return 0;
  }

  readings door() { return {this}; }

  status collect(tally* into) const {
    const perf_totals ended = cells_.count > 0 ? events_[0].totals() : perf_totals{};
    const std::uint64_t enabled = ended.enabled - started_.enabled;
    const std::uint64_t running = ended.running - started_.running;
    const bool ran = ended.running > 0 && (running > 0 || enabled == 0);
    const bool shared = running < enabled;
    for (unsigned i = 0; i < cells_.count; ++i) {
      into[i].gross = after_[i] - before_[i];
      if (ran && shared) {
        const double scale = static_cast<double>(enabled) / static_cast<double>(running);
        into[i].gross = static_cast<std::uint64_t>(static_cast<double>(into[i].gross) * scale);
      }
      into[i].caveats = (ran ? 0 : flag(caveat::not_measured)) |
                        (shared ? flag(caveat::multiplexed) : 0) |
                        (pmu_.lacks(cells_.first[i].number()) ? flag(caveat::not_implemented) : 0) |
                        (cells_.first[i].has_erratum ? flag(caveat::erratum) : 0);
    }
    return status::ok;
  }

 private:
  static constexpr unsigned most = most_counters + 1;

  [[gnu::noinline]] void read_into(std::uint64_t (&counts)[most]) {
    for (unsigned i = 0; i < cells_.count; ++i) {
      counts[i] = events_[i].count();
    }
  }

  kernel_pmu pmu_;  // A copy, since a scope may be given a temporary.
  cell_span cells_;
  perf_event events_[most];
  perf_totals started_;
  std::uint64_t before_[most]{};
  std::uint64_t after_[most]{};
};

}  // namespace pmu::detail
