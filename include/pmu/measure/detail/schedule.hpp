// From a plan's wishes to which counter counts what, in which pass.
#pragma once

#include <cstdint>

#include <pmu/detail/slots.hpp>
#include <pmu/encode.hpp>
#include <pmu/measure/detail/packing.hpp>
#include <pmu/measure/items.hpp>

namespace pmu::detail {

/// One count that is taken.
struct cell {
  std::uint64_t type = 0;  ///< As in PMEVTYPER, also where the cycle counter takes it.
  std::uint8_t pass = 0;
  std::uint8_t slot = 0;
  bool chained = false;
  bool has_erratum = false;
  std::uint16_t excluded = 0;  ///< The core's contexts that its filter leaves out.

  [[nodiscard]] constexpr std::uint64_t number() const { return type & wide_events; }
  [[nodiscard]] constexpr std::uint64_t counters() const {
    return bit_of(slot) * (chained ? 3 : 1);
  }
  [[nodiscard]] constexpr std::uint64_t programmed() const {
    return slot == cycle_slot ? type - number() : type;
  }
};

/// Cortex-A53 erratum 855827.
constexpr bool has_erratum(const profile& cpu, std::uint64_t number) {
  return cpu.model == generated::core_bit::cortex_a53 &&
         (number == number_of_event<event::inst_retired> ||
          number == number_of_event<event::st_retired> ||
          number == number_of_event<event::unaligned_ldst_retired> ||
          number == number_of_event<event::exc_taken> ||
          number == number_of_event<event::exc_return>);
}

template <unsigned Items>
class schedule {
 public:
  setup_fault setup_cause = setup_fault::none;
  plan_fault cause = plan_fault::none;
  unsigned passes = 0;
  unsigned cell_count = 0;
  cell cells[Items * 2 * most_terms]{};  ///< In order of pass.

  constexpr schedule(const profile& given_cpu, unsigned given_contexts,
                     const wish (&given_wishes)[Items])
      : cpu_{given_cpu}, free_{ones(given_cpu.counters) | cycle_counter_bit} {
    std::uint64_t groups[Items]{};
    setup_cause = filter_fault(given_cpu, given_contexts);
    for (unsigned i = 0; i < Items; ++i) {
      groups[i] = admit(given_wishes[i], given_wishes[i].contexts == plans_filter
                                             ? given_contexts
                                             : given_wishes[i].contexts);
    }
    refuse_if(events_ == 0, plan_fault::empty);
    measure_room();
    for (const std::uint64_t group : groups) {
      check_fit(group);
    }
    if (cause == plan_fault::none && setup_cause == setup_fault::none) {
      const packing<Items> packed{room_, groups};
      for (passes = 0; passes < packed.passes; ++passes) {
        place(packed.members[passes]);
      }
    }
  }

 private:
  constexpr void refuse_if(bool wrong, plan_fault why) {
    cause = cause == plan_fault::none && wrong ? why : cause;
  }

  constexpr std::uint64_t admit(const wish& item, unsigned contexts) {
    refuse_if(!item.valid, plan_fault::not_an_item);
    setup_cause = first_of(setup_cause, fault_if(item.left.event_counters > ones(cpu_.counters),
                                                 setup_fault::no_such_counter));
    setup_cause = first_of(setup_cause, filter_fault(cpu_, contexts));
    free_ &= ~item.left.bits();
    const std::uint64_t filter = filter_bits(cpu_, contexts);
    std::uint64_t group = 0;
    for (unsigned i = 0; item.valid && i < item.terms; ++i) {
      const event_choice& what = item.events[i];
      setup_cause = first_of(setup_cause, event_fault(cpu_, what));
      refuse_if(what.number == chain_number || (what.needs & feature_bit::th2) != 0,
                plan_fault::placed_by_hand);
      const std::uint64_t one = find_or_add(what.number | what.qualifiers | filter);
      room_.cycles |=
          what.number == number_of_event<event::cpu_cycles> && what.qualifiers == 0 ? one : 0;
      room_.chained |= item.wide && !cpu_.has(feature_bit::p5) ? one : 0;
      group |= one;
    }
    return group;
  }

  constexpr std::uint64_t find_or_add(std::uint64_t type) {
    for (unsigned i = 0; i < events_; ++i) {
      if (types_[i] == type) {
        return bit_of(i);
      }
    }
    if (events_ == most_events) {
      refuse_if(true, plan_fault::too_many_events);
      return 0;
    }
    types_[events_] = type;
    return bit_of(events_++);
  }

  /// The even counters whose odd neighbour is also among `counters`.
  static constexpr std::uint64_t pairs_in(std::uint64_t counters) {
    counters &= ~cycle_counter_bit;
    return counters & (counters >> 1) & 0x5555'5555;
  }

  constexpr void measure_room() {
    room_.counters = size_of(free_ & ~cycle_counter_bit);
    room_.pairs = size_of(pairs_in(free_));
    room_.cycles = (free_ & cycle_counter_bit) != 0 ? room_.cycles : 0;
  }

  constexpr void check_fit(std::uint64_t group) {
    if (!room_.holds(group)) {
      refuse_if(room_.counters == 0, plan_fault::no_counter_left);
      refuse_if(size_of(group) == 1, plan_fault::no_pair_left);
      refuse_if(true, plan_fault::metric_too_large);
    }
  }

  /// Pairs go first, as a single counter could break one up.
  constexpr void place(std::uint64_t members) {
    const std::uint64_t cycles = room_.on_cycle_counter(members);
    std::uint64_t left = free_;
    const auto add_all = [&](std::uint64_t set, bool chained) {
      for (; set != 0; set &= set - 1) {
        const std::uint64_t type = types_[lowest_slot(set)];
        const unsigned slot =
            set == cycles ? cycle_slot : lowest_slot(chained ? pairs_in(left) : left);
        cells[cell_count] = {
            type,
            static_cast<std::uint8_t>(passes),
            static_cast<std::uint8_t>(slot),
            chained,
            has_erratum(cpu_, type & wide_events),
            static_cast<std::uint16_t>(contexts_of(cpu_) & ~counted_contexts(cpu_, type))};
        left &= ~cells[cell_count++].counters();
      }
    };
    add_all(members & ~cycles & room_.chained, true);
    add_all(members & ~cycles & ~room_.chained, false);
    add_all(cycles, false);
  }

  profile cpu_;
  std::uint64_t free_;
  capacity room_{};
  std::uint64_t types_[most_events]{};
  unsigned events_ = 0;
};

/// Only this much of a schedule reaches the program's read-only data.
template <unsigned Count>
struct cell_table {
  cell at[Count > 0 ? Count : 1];
};

template <unsigned Count, class Schedule>
constexpr cell_table<Count> table_of(const Schedule& planned) {
  cell_table<Count> table{};
  for (unsigned i = 0; i < Count; ++i) {
    table.at[i] = planned.cells[i];
  }
  return table;
}

/// The cells of one pass.
struct cell_span {
  const cell* first = nullptr;
  unsigned count = 0;

  [[nodiscard]] constexpr const cell* begin() const { return first; }
  [[nodiscard]] constexpr const cell* end() const { return first + count; }

  [[nodiscard]] constexpr std::uint64_t counters() const {
    std::uint64_t all = 0;
    for (const cell& one : *this) {
      all |= one.counters();
    }
    return all;
  }
};

}  // namespace pmu::detail
