// Counters that run for as long as a profiler does, on the registers themselves.
#pragma once

#include <cstdint>
#include <utility>

#include <pmu/measure/detail/call_tree.hpp>
#include <pmu/measure/detail/meter.hpp>

namespace pmu::detail {

/// A 32-bit counter is kept near `profiler_origin`, so that a wrap means a visit that was too long
/// for it and not merely one that came at a bad time. It is written once in 2^27 events or more.
template <class Core, class Bus, class Plan>
class free_running<unit<Core, Bus>, Plan> {
  using layout = typename Plan::Layout;
  using access = slots<Core, Bus>;
  static constexpr unsigned N = layout::count_total;

 public:
  static constexpr bool has_threads = false;

  constexpr explicit free_running(const unit<Core, Bus>& given_cpu) : cpu_{given_cpu} {}

  /// Gives the caveats that hold for every count, such as that of an event which is absent.
  status start(std::uint16_t (&caveats)[N]) {
    tally tallies[N];
    held_ = claim_counters(cpu_, layout::counts_of(0),
                           meter_choice<unit<Core, Bus>, layout, ending::barrier>::left(), tallies);
    if (held_.outcome != status::ok) {
      return held_.outcome;
    }
    for (unsigned i = 0; i < N; ++i) {
      const placement& at = places_[i] = tallies[i].place;
      // Another user's event counter could not be moved back to the origin.
      if (at.use == placement::missing || (at.use == placement::shared && at.slot != cycle_slot)) {
        stop();
        return status::counter_in_use;
      }
    }
    const std::uint64_t taken = taken_by(tallies, N);
    is_as_planned_ = true;
    for (unsigned i = 0; i < N; ++i) {
      const planned_count& one = layout::counts.at[i];
      const placement& at = places_[i];
      const bool moves =
          is_shared(i) && access::count(cpu_.bus(), at.slot) != access::count(cpu_.bus(), at.slot);
      caveats[i] = static_cast<std::uint16_t>((moves ? 0 : judge_zero(cpu_, one, at, taken)) |
                                              lasting_caveats(cpu_, one, at));
      go_to_origin(at);
      was_ours_[i] = true;
      is_as_planned_ = is_as_planned_ && at.slot == one.slot;
    }
    cpu_.synchronize();
    cpu_.enable(counter_set<Core>{Core{}, taken});
    cpu_.synchronize();
    return status::ok;
  }

  void stop() {
    release_counters(cpu_, held_);
    held_ = {};
  }

  /// Whether the counters are where the plan put them, which the short way relies on.
  [[nodiscard]] bool is_as_planned() const { return is_as_planned_; }

  [[nodiscard]] bool is_shared(unsigned i) const { return places_[i].use == placement::shared; }
  [[nodiscard]] PMU_INLINE static bool serves_caller() { return true; }

  [[nodiscard]] PMU_INLINE std::uint64_t mask_interrupts() const {
    if constexpr (can_mask) {
      return cpu_.bus().mask_interrupts();
    }
    return 0;
  }

  PMU_INLINE void restore_interrupts([[maybe_unused]] std::uint64_t old) const {
    if constexpr (can_mask) {
      cpu_.bus().restore_interrupts(old);
    }
  }

  /// Not 0 if a counter must go back to the origin first.
  PMU_INLINE std::uint64_t read_at_entry(per_count<N>& raw) const {
    read_planned(raw, std::make_index_sequence<N>{});
    std::uint64_t high = cpu_.overflows().bits() & narrow_counters();
    PMU_DETAIL_EACH_COUNT(i) {
      high |= (narrow_counters() & bit_of(layout::counts.at[i].slot)) != 0 ? raw[i] / profiler_limit
                                                                           : 0;
    }
    return high;
  }

  /// Returns what `accept_state` did, unless something has changed.
  PMU_INLINE std::uint64_t read_at_exit(per_count<N>& raw) const {
    read_planned(raw, std::make_index_sequence<N>{});
    return state(std::make_index_sequence<N>{});
  }

  void read(per_count<N>& raw) const {
    if (is_as_planned_) {
      return read_planned(raw, std::make_index_sequence<N>{});
    }
    for (unsigned i = 0; i < N; ++i) {
      raw[i] = access::count(cpu_.bus(), places_[i].slot);
    }
  }

  /// The caveats of what has been counted since the last check. It may add carries to `raw`.
  unsigned inspect(unsigned i, std::uint64_t& raw) {
    placement at = places_[i];
    at.ran_to_the_end = (at.counters() & ~cpu_.enabled().bits()) == 0;
    const bool narrow = is_narrow(at.slot) && !is_shared(i);
    const std::uint64_t count = access::count(cpu_.bus(), at.slot);
    const bool wrapped = narrow && (cpu_.overflows().bits() & bit_of(at.slot)) != 0;
    const bool borrowed = narrow && !wrapped && count >= narrow_origin && count < profiler_origin;
    const bool was_ours = std::exchange(was_ours_[i], kept_its_set_up(cpu_, at) && !borrowed);
    if (!was_ours_[i]) {
      return flag(caveat::disturbed);
    }
    const bool was_reset = !is_shared(i) && !wrapped && count < origin_of<Core, Bus>(at.slot);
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

  /// While a counter is not ours, no state is accepted, so that each visit is marked.
  [[nodiscard]] std::uint64_t accept_state() const {
    std::uint64_t expected = state(std::make_index_sequence<N>{});
    for (const bool ours : was_ours_) {
      expected += ours ? 0 : 1;
    }
    return expected;
  }

 private:
  /// EL0 cannot, and neither can a bus that was written without that in mind.
  static constexpr bool can_mask =
      level_of<Bus> > 0 && requiring<bus_member::mask, mask_call, Bus>::none;

  template <std::size_t Index, unsigned Slot = layout::counts.at[Index].slot>
  using planned =
      registers_of<Core, Bus, conditional<Slot == cycle_slot, cycle_counter_t, counter_t<Slot>>>;

  static constexpr bool is_narrow(unsigned slot) { return access::largest(slot) + 1 != 0; }

  PMU_INLINE static constexpr std::uint64_t narrow_counters() {
    constexpr std::uint64_t all = layout::counts_of(0).counters();
    constexpr std::uint64_t narrow = is_narrow(0) ? ~cycle_counter_bit : 0;
    return all & narrow;
  }

  template <std::size_t... Index>
  PMU_INLINE void read_planned(per_count<N>& raw, std::index_sequence<Index...>) const {
    ((raw[Index] = planned<Index>::count::load(usable_bus<Bus>{cpu_.bus()})), ...);
  }

  /// All that could stop or redirect the counters, folded into one word to compare.
  template <std::size_t... Index>
  PMU_INLINE std::uint64_t state(std::index_sequence<Index...>) const {
    constexpr auto ours = static_cast<std::uint32_t>(layout::counts_of(0).counters());
    auto running = static_cast<std::uint32_t>(cpu_.enabled().bits() & ~cpu_.overflows().bits());
    __asm__("" : "+r"(running));
    running &= ours;
    __asm__("" : "+r"(running));  // With 32 bits the mask is an immediate.
    std::uint64_t all = cpu_.read(regs::pmcr_el0).bits() + (std::uint64_t{running} << 32);
    __asm__("" : "+r"(all));
    const auto fold = [&](std::uint64_t bits, std::size_t shift) __attribute__((always_inline)) {
      all += bits << shift;
      __asm__("" : "+r"(all));  // Regrouped, the sum takes more instructions.
    };
    if constexpr (sees_el2_controls<Core, Bus>) {
      fold(cpu_.read(regs::mdcr_el2).bits(), 3);
    }
    (fold(planned<Index>::type::load(usable_bus<Bus>{cpu_.bus()}), 7 + Index), ...);
    return all;
  }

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

  unit<Core, Bus> cpu_;
  placement places_[N]{};
  bool was_ours_[N]{};
  bool is_as_planned_ = false;
  claim<Core> held_{};
};

}  // namespace pmu::detail
