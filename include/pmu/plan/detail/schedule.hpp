// From a plan's items to which counter counts what, in which pass.
#pragma once

#include <cstdint>

#include <pmu/base/status.hpp>
#include <pmu/cpu/detail/slots.hpp>
#include <pmu/cpu/encode.hpp>
#include <pmu/plan/detail/packing.hpp>
#include <pmu/plan/items.hpp>

namespace pmu::detail {

/// One count that is taken.
struct planned_count {
  std::uint64_t type = 0;  ///< As in PMEVTYPER, also where the cycle counter takes it.
  std::uint8_t pass = 0;
  std::uint8_t slot = 0;
  bool chained = false;
  bool has_erratum = false;
  std::uint16_t excluded = 0;  ///< The core's contexts that its filter leaves out.
  std::uint8_t event = 0;      ///< Its bit in a set of the plan's events.
  std::uint8_t revisions = 0;  ///< The upper byte of `revision_flags`.

  /// What the plan knows of the core's revision, or 0 if that does not matter to this event.
  [[nodiscard]] constexpr unsigned revision_flags() const { return unsigned{revisions} << 8; }
  [[nodiscard]] constexpr std::uint64_t number() const { return type & wide_events; }
  [[nodiscard]] constexpr std::uint64_t counters() const {
    return bit_of(slot) * (chained ? 3 : 1);
  }
  [[nodiscard]] constexpr std::uint64_t programmed() const {
    return slot == cycle_slot ? type - number() : type;
  }
};

constexpr bool has_erratum(const describe::core_facts& model, std::uint64_t number) {
  bool found = false;
  for (const describe::erratum_facts& one : model.errata) {
    found = found || one.event == number;
  }
  return found;
}

/// A count's pass has 8 bits, and Clang folds over no more arguments than this.
inline constexpr unsigned most_items = 256;

/// The even counters whose odd neighbour is also among `counters`.
constexpr std::uint64_t pairs_in(std::uint64_t counters) {
  counters &= ~cycle_counter_bit;
  return counters & (counters >> 1) & 0x5555'5555;
}

/// The different events of a plan, which of them go together, and whether they can be counted.
template <unsigned Items>
class demand {
 public:
  setup_fault setup_cause = setup_fault::none;
  plan_fault cause = plan_fault::none;
  unsigned culprit = 0;  ///< The first item that was refused.
  std::uint64_t free;
  capacity room{};
  planned_count events[most_events]{};  ///< Not yet placed.
  std::uint64_t groups[Items]{};        ///< Each item's events.

  /// `given_listed[i]` is an `item_facts`. The last one counts nothing.
  template <class Listed>
  constexpr demand(const profile& given_cpu, const describe::core_facts& given_model,
                   unsigned given_contexts, const Listed& given_listed)
      : free{ones(given_cpu.counters) | cycle_counter_bit}, cpu_{given_cpu}, model_{&given_model} {
    setup_cause = filter_fault(given_cpu, given_contexts);
    refuse_if(Items - 1 > most_items, plan_fault::too_many_items);
    constexpr unsigned admitted = Items <= most_items ? Items : most_items + 1;
    for (unsigned i = 0; i < admitted; ++i) {
      const item_facts& item = given_listed[i];
      culprit = possible() ? i : culprit;
      groups[i] = admit(item, item.contexts == plans_filter ? given_contexts : item.contexts);
    }
    refuse_if(count_ == 0, plan_fault::empty);
    note_revision();
    measure_room();
    for (unsigned i = 0; i < Items && possible(); ++i) {
      culprit = i;
      check_fit(groups[i]);
    }
  }

  [[nodiscard]] constexpr bool possible() const {
    return cause == plan_fault::none && setup_cause == setup_fault::none;
  }

  [[nodiscard]] constexpr packing<Items> to_pack() const {
    return possible() ? packing<Items>{room, groups} : packing<Items>{};
  }

 private:
  /// The event's bit, or 0.
  [[nodiscard]] constexpr std::uint64_t find(std::uint64_t type) const {
    // One comparison a step would pass Clang's limit, so each bucket holds a few candidates.
    for (std::uint64_t left = buckets_[bucket_of(type)]; left != 0; left &= left - 1) {
      if (events[lowest_slot(left)].type == type) {
        return lowest_of(left);
      }
    }
    return 0;
  }

  constexpr void refuse_if(bool wrong, plan_fault why) {
    cause = cause == plan_fault::none && wrong ? why : cause;
  }

  constexpr std::uint64_t admit(const item_facts& item, unsigned contexts) {
    refuse_if(!item.valid, plan_fault::not_an_item);
    cause = cause == plan_fault::none ? item.cause : cause;
    if (item.revision != no_revision) {
      refuse_if(revision_ != no_revision && revision_ != item.revision, plan_fault::two_revisions);
      revision_ = item.revision;
    }
    setup_cause = first_of(setup_cause, fault_if(item.left.event_counters > ones(cpu_.counters),
                                                 setup_fault::no_such_counter));
    setup_cause = first_of(setup_cause, filter_fault(cpu_, contexts));
    free &= ~item.left.bits();
    const std::uint64_t filter = filter_bits(cpu_, contexts);
    std::uint64_t group = 0;
    for (unsigned i = 0; item.valid && i < item.terms; ++i) {
      const event_choice& what = item.events[i];
      const bool is_cycles =
          what.number == number_of_event<event::cpu_cycles> && what.qualifiers == 0;
      setup_cause =
          first_of(setup_cause, is_cycles ? setup_fault::none : event_fault(cpu_, *model_, what));
      setup_cause = first_of(
          setup_cause, fault_if(item.wide && !cpu_.has(feature_bit::v3), setup_fault::no_chain));
      refuse_if((what.number == chain_number && cpu_.has(feature_bit::v3)) ||
                    (what.needs & feature_bit::th2) != 0,
                plan_fault::placed_by_hand);
      const std::uint64_t one = find_or_add(what.number | what.qualifiers | filter);
      room.cycles |= is_cycles ? one : 0;
      room.chained |= item.wide && !cpu_.has(feature_bit::p5) ? one : 0;
      group |= one;
    }
    return group;
  }

  static constexpr unsigned bucket_count = 67;  // A prime, so that every bit of a type matters.
  static constexpr std::uint64_t bucket_of(std::uint64_t type) { return type % bucket_count; }

  constexpr std::uint64_t find_or_add(std::uint64_t type) {
    if (const std::uint64_t known = find(type); known != 0) {
      return known;
    }
    if (count_ == most_events) {
      refuse_if(true, plan_fault::too_many_events);
      return 0;
    }
    events[count_].type = type;
    events[count_].event = static_cast<std::uint8_t>(count_);
    events[count_].has_erratum = has_erratum(*model_, type & wide_events);
    events[count_].excluded =
        static_cast<std::uint16_t>(contexts_of(cpu_) & ~counted_contexts(cpu_, type));
    buckets_[bucket_of(type)] |= bit_of(count_);
    return bit_of(count_++);
  }

  constexpr void note_revision() {
    for (unsigned i = 0; model_->overcount_fixed_in != 0 && i < count_; ++i) {
      if (is_overcounted(*model_, events[i].number())) {
        events[i].revisions =
            static_cast<std::uint8_t>(revision_flags(revision_, model_->overcount_fixed_in) >> 8);
      }
    }
  }

  constexpr void measure_room() {
    room.counters = size_of(free & ~cycle_counter_bit);
    room.pairs = size_of(pairs_in(free));
    const bool stranded =
        room.cycles != 0 && (free & cycle_counter_bit) == 0 && !has_cycles_event(cpu_, *model_);
    setup_cause = first_of(setup_cause, fault_if(stranded, setup_fault::cycles_need_cycle_counter));
    room.cycles = (free & cycle_counter_bit) != 0 ? room.cycles : 0;
  }

  constexpr void check_fit(std::uint64_t group) {
    if (!room.holds(group)) {
      refuse_if(room.counters == 0, plan_fault::no_counter_left);
      refuse_if(size_of(group) == 1, plan_fault::no_pair_left);
      refuse_if(true, plan_fault::metric_too_large);
    }
  }

  profile cpu_;
  const describe::core_facts* model_;
  std::uint64_t buckets_[bucket_count]{};
  unsigned count_ = 0;
  unsigned revision_ = no_revision;
};

/// `Counts` must be at least the packing's `count_total()`.
template <unsigned Items, unsigned Counts = Items * 2 * most_terms>
class schedule {
 public:
  unsigned passes = 0;
  unsigned count_total = 0;
  planned_count counts[Counts]{};     ///< In order of pass.
  std::uint64_t members[Items]{};     ///< Each pass's events.
  unsigned first_count[Items + 1]{};  ///< Of each pass, and then the end.

  constexpr schedule() = default;

  constexpr schedule(const demand<Items>& given_wanted, const packing<Items>& given_packed) {
    for (; passes < given_packed.passes; ++passes) {
      members[passes] = given_packed.members[passes];
      place(given_wanted, members[passes]);
      first_count[passes + 1] = count_total;
    }
  }

 private:
  /// Pairs go first, as a single counter could break one up.
  constexpr void place(const demand<Items>& wanted, std::uint64_t events) {
    const std::uint64_t cycles = wanted.room.on_cycle_counter(events);
    std::uint64_t left = wanted.free;
    const auto add_all = [&](std::uint64_t set, bool chained) {
      for (; set != 0; set &= set - 1) {
        planned_count& next = counts[count_total++];
        next = wanted.events[lowest_slot(set)];
        next.pass = static_cast<std::uint8_t>(passes);
        next.slot = static_cast<std::uint8_t>(
            set == cycles ? cycle_slot : lowest_slot(chained ? pairs_in(left) : left));
        next.chained = chained;
        left &= ~next.counters();
      }
    };
    add_all(events & ~cycles & wanted.room.chained, true);
    add_all(events & ~cycles & ~wanted.room.chained, false);
    add_all(cycles, false);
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

/// The counts of one pass.
struct pass_counts {
  const planned_count* first = nullptr;
  unsigned count = 0;
  status refusal = status::ok;  ///< Why a plan that was made at run time has none to give.

  [[nodiscard]] constexpr const planned_count* begin() const { return first; }
  [[nodiscard]] constexpr const planned_count* end() const { return first + count; }

  [[nodiscard]] constexpr std::uint64_t counters() const {
    std::uint64_t all = 0;
    for (const planned_count& one : *this) {
      all |= one.counters();
    }
    return all;
  }
};

/// Of a plan's `total` counts, which are in order of pass.
[[gnu::noinline]] constexpr pass_counts counts_in_pass(const planned_count* all, unsigned total,
                                                       unsigned pass) {
  pass_counts span{all, 0};
  for (unsigned i = 0; i < total; ++i) {
    span.first += all[i].pass < pass ? 1 : 0;
    span.count += all[i].pass == pass ? 1U : 0U;
  }
  return span;
}

}  // namespace pmu::detail
