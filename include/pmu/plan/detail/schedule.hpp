// Which counter counts what, in which pass.
#pragma once

#include <cstdint>

#include <pmu/plan/detail/demand.hpp>

namespace pmu::detail {

/// `Counts` must be at least the packing's `count_total()`. Any further room takes witnesses.
template <unsigned Items, unsigned Counts = Items * ((2 * most_terms) + 1)>
class schedule {
 public:
  unsigned passes = 0;
  unsigned count_total = 0;
  std::uint32_t left = 0;             ///< The counters that no pass may use.
  planned_count counts[Counts]{};     ///< In order of pass.
  std::uint64_t members[Items]{};     ///< Each pass's events.
  unsigned first_count[Items + 1]{};  ///< Of each pass, and then the end.

  constexpr schedule() = default;

  constexpr schedule(const demand<Items>& wanted, const packing<Items>& packed)
      : left{~static_cast<std::uint32_t>(wanted.free)} {
    unsigned room = packed.passes > 1 ? Counts - packed.count_total() : 0;
    for (; passes < packed.passes; ++passes) {
      members[passes] = packed.members[passes];
      const std::uint64_t unused = place(wanted, members[passes]);
      if (packed.passes > 1) {
        add_witness(wanted, unused, room);
      }
      first_count[passes + 1] = count_total;
    }
  }

 private:
  /// It costs no pass, since it takes only a counter that the pass leaves `unused`.
  constexpr void add_witness(const demand<Items>& wanted, std::uint64_t unused, unsigned& room) {
    planned_count witness = wanted.witness();
    for (unsigned i = first_count[passes]; i < count_total; ++i) {
      if (counts[i].type == witness.type) {
        counts[i].is_witness = true;
        return;
      }
    }
    unused &= wanted.has_cycles_event() ? unused : cycle_counter_bit;
    if (unused != 0 && room > 0) {
      witness.pass = static_cast<std::uint8_t>(passes);
      witness.slot = static_cast<std::uint8_t>(
          (unused & cycle_counter_bit) != 0 ? cycle_slot : lowest_slot(unused));
      witness.is_witness = witness.is_extra = true;
      counts[count_total++] = witness;
      --room;
    }
  }

  /// Pairs go first, as a single counter could break one up. Returns the counters that are unused.
  constexpr std::uint64_t place(const demand<Items>& wanted, std::uint64_t events) {
    const std::uint64_t cycles = wanted.room.on_cycle_counter(events);
    std::uint64_t unused = wanted.free;
    const auto add_all = [&](std::uint64_t set, bool chained) {
      for (; set != 0; set &= set - 1) {
        planned_count& next = counts[count_total++];
        next = wanted.events[lowest_slot(set)];
        next.pass = static_cast<std::uint8_t>(passes);
        next.slot = static_cast<std::uint8_t>(
            set == cycles ? cycle_slot : lowest_slot(chained ? pairs_in(unused) : unused));
        next.chained = chained;
        unused &= ~std::uint64_t{next.counters()};
      }
    };
    add_all(events & ~cycles & wanted.room.chained, true);
    add_all(events & ~cycles & ~wanted.room.chained, false);
    add_all(cycles, false);
    return unused;
  }
};

/// Only this much of a schedule reaches the program's read-only data.
template <unsigned Count>
struct count_table {
  planned_count at[Count > 0 ? Count : 1];
};

template <unsigned Count, class Schedule>
constexpr count_table<Count> table_of(const Schedule& planned) {
  count_table<Count> table{};
  for (unsigned i = 0; i < Count; ++i) {
    table.at[i] = planned.counts[i];
  }
  return table;
}

}  // namespace pmu::detail
