// Taking a profiler's counters and checking them, in code that all plans share.
#pragma once

#include <cstdint>
#include <utility>

#include <pmu/measure/detail/call_tree.hpp>
#include <pmu/measure/detail/verdict.hpp>

namespace pmu::detail {

struct running_count {
  placement place{};
  bool was_ours = false;  ///< At the last check.
};

/// A 32-bit counter is kept near `profiler_origin`, so that a wrap means a visit that was too long
/// for it and not merely one that came at a bad time. It is written once in 2^27 events or more.
template <class Core, class Bus>
class held_counters {
  using access = slots<Core, Bus>;

 public:
  void stop() {
    release_counters(cpu_, held_);
    held_ = {};
  }

  /// Whether the counters are where the plan put them, which the short way relies on.
  [[nodiscard]] PMU_INLINE bool is_as_planned() const { return is_as_planned_; }

 protected:
  constexpr explicit held_counters(const unit<Core, Bus>& given_cpu) : cpu_{given_cpu} {}

  static constexpr bool is_narrow(unsigned slot) { return access::largest(slot) + 1 != 0; }

  /// `tallies` is room to work in. The last three have one element for each count.
  [[gnu::noinline]] status take(pass_counts counts, std::uint64_t left, tally* tallies,
                                running_count* running, std::uint16_t* caveats) {
    held_ = claim_counters(cpu_, counts, left, tallies);
    if (held_.outcome != status::ok) {
      return held_.outcome;
    }
    for (unsigned i = 0; i < counts.count; ++i) {
      const placement& at = running[i].place = tallies[i].place;
      // Another user's counter could not be moved back to the origin.
      if (at.use == placement::missing ||
          (at.use == placement::shared && (at.slot != cycle_slot || is_narrow(cycle_slot)))) {
        stop();
        return status::counter_in_use;
      }
    }
    const std::uint64_t taken = taken_by(tallies, counts.count);
    is_as_planned_ = true;
    for (unsigned i = 0; i < counts.count; ++i) {
      const planned_count& one = counts.first[i];
      const placement& at = running[i].place;
      const bool moves = at.use == placement::shared &&
                         access::count(cpu_.bus(), at.slot) != access::count(cpu_.bus(), at.slot);
      caveats[i] = static_cast<std::uint16_t>((moves ? 0 : judge_zero(cpu_, one, at, taken)) |
                                              lasting_caveats(cpu_, one, at));
      go_to_origin(at);
      running[i].was_ours = true;
      is_as_planned_ = is_as_planned_ && at.slot == one.slot;
    }
    cpu_.synchronize();
    cpu_.enable(counter_set<Core>{Core{}, taken});
    cpu_.synchronize();
    return status::ok;
  }

  /// The caveats of what has been counted since the last check. It may add carries to `raw`.
  unsigned check(running_count& one, std::uint64_t& raw) const {
    placement at = one.place;
    const bool is_shared = at.use == placement::shared;
    at.ran_to_the_end = (at.counters() & ~cpu_.enabled().bits()) == 0;
    const bool narrow = is_narrow(at.slot) && !is_shared;
    const std::uint64_t count = access::count(cpu_.bus(), at.slot);
    const bool wrapped = narrow && (cpu_.overflows().bits() & bit_of(at.slot)) != 0;
    const bool borrowed = narrow && !wrapped && count >= narrow_origin && count < profiler_origin;
    const bool was_ours = std::exchange(one.was_ours, kept_its_set_up(cpu_, at) && !borrowed);
    if (!one.was_ours) {
      return flag(caveat::disturbed);
    }
    const bool was_reset = !is_shared && !wrapped && count < origin_of<Core, Bus>(at.slot);
    unsigned caveats = (was_reset || !was_ours ? flag(caveat::disturbed) : 0) |
                       (is_frozen(cpu_) ? flag(caveat::blocked) : 0);
    // The hardware may have 64 bits though the profile does not.
    if (wrapped && count <= access::largest(at.slot)) {
      caveats |= add_carries(at, count, raw) ? 0 : flag(caveat::wrapped);
    }
    if (was_reset || wrapped || (narrow && count >= profiler_limit)) {
      go_to_origin(at);
    }
    return caveats;
  }

  unit<Core, Bus> cpu_;

 private:
  bool add_carries(const placement& at, std::uint64_t count, std::uint64_t& raw) const {
    if (!at.chained || is_absent(cpu_, chain_number)) {
      return false;
    }
    constexpr std::uint64_t range = access::largest(0) + 1;
    const std::uint64_t high = access::count(cpu_.bus(), at.slot + 1U);
    const bool wrapped_since_raw = is_negative(count - raw) && raw - count > range / 2;
    raw += (high - narrow_origin - (wrapped_since_raw ? 1 : 0)) * range;
    return high > narrow_origin;
  }

  void go_to_origin(const placement& at) const {
    if (at.use == placement::taken) {
      access::set_count(cpu_.bus(), at.slot, is_narrow(at.slot) ? profiler_origin : wide_origin);
      if (at.chained) {
        access::set_count(cpu_.bus(), at.slot + 1U, narrow_origin);
      }
      cpu_.clear_overflows(counter_set<Core>{Core{}, at.counters()});
    }
  }

  bool is_as_planned_ = false;
  claim<Core> held_{};
};

}  // namespace pmu::detail
