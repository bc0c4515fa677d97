// Counters that run for as long as a profiler does, on the registers themselves.
#pragma once

#include <cstdint>
#include <utility>

#include <pmu/profile/detail/call_tree.hpp>
#include <pmu/measure/detail/held_counters.hpp>
#include <pmu/source/detail/register_meter.hpp>

namespace pmu::detail {

template <class Core, class Bus, class Plan>
class free_running<unit<Core, Bus>, Plan> : public held_counters<Core, Bus> {
  using base = held_counters<Core, Bus>;
  using base::cpu_;
  using layout = typename Plan::Layout;
  using access = slots<Core, Bus>;
  static constexpr unsigned N = layout::count_total;

 public:
  static constexpr bool has_threads = false;

  constexpr explicit free_running(const unit<Core, Bus>& given_cpu) : base{given_cpu} {}

  /// Gives the caveats that hold for every count, such as that of an event which is absent.
  status start(std::uint16_t (&caveats)[N]) {
    tally tallies[N];
    return this->take({layout::counts.at, N},
                      meter_choice<unit<Core, Bus>, layout, ending::barrier>::left(), tallies,
                      counts_, caveats);
  }

  [[nodiscard]] bool is_shared(unsigned i) const {
    return counts_[i].place.use == placement::shared;
  }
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
    if (this->is_as_planned()) {
      return read_planned(raw, std::make_index_sequence<N>{});
    }
    for (unsigned i = 0; i < N; ++i) {
      raw[i] = access::count(cpu_.bus(), counts_[i].place.slot);
    }
  }

  unsigned inspect(unsigned i, std::uint64_t& raw) { return this->check(counts_[i], raw); }

  /// While a counter is not ours, no state is accepted, so that each visit is marked.
  [[nodiscard]] std::uint64_t accept_state() const {
    std::uint64_t expected = state(std::make_index_sequence<N>{});
    for (const running_count& one : counts_) {
      expected += one.was_ours ? 0 : 1;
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

  PMU_INLINE static constexpr std::uint64_t narrow_counters() {
    constexpr std::uint64_t all = layout::counts_of(0).counters();
    constexpr std::uint64_t narrow = (base::is_narrow(0) ? ~cycle_counter_bit : 0) |
                                     (base::is_narrow(cycle_slot) ? cycle_counter_bit : 0);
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

  running_count counts_[N]{};
};

}  // namespace pmu::detail
