// From a plan's items to the different events that they need.
#pragma once

#include <cstdint>

#include <pmu/cpu/detail/implemented.hpp>
#include <pmu/plan/detail/packing.hpp>
#include <pmu/plan/detail/view.hpp>
#include <pmu/plan/items.hpp>

namespace pmu::detail {

constexpr bool is_listed(const describe::core_facts& model, std::uint64_t number) {
  bool found = lists_event(model, number, common_origin);
  for (const auto* own = model.own_events.begin(); !found && own != model.own_events.end(); ++own) {
    found = own->number == number;
  }
  return found && !model.doubts_event(number);
}

/// Outside PMCEID's range, a number may mean something else on another core. Stalled slots would
/// go into a top-down formula with the wrong constants.
constexpr bool needs_core(const describe::core_facts& model, std::uint64_t number) {
  return !is_covered_by_pmceid(number) ||
         (model.top_down.slots != 0 && (number == number_of_event<event::stall_slot> ||
                                        number == number_of_event<event::stall_slot_frontend> ||
                                        number == number_of_event<event::stall_slot_backend>));
}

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

  /// `listed[i]` is an `item_facts`. The last one counts nothing.
  template <class Listed>
  constexpr demand(const profile& cpu, const describe::core_facts& model, unsigned contexts,
                   const Listed& listed)
      : free{ones(cpu.counters) | cycle_counter_bit}, cpu_{&cpu}, model_{&model} {
    setup_cause = filter_fault(cpu, contexts);
    refuse_if(Items - 1 > most_items, plan_fault::too_many_items);
    constexpr unsigned admitted = Items <= most_items ? Items : most_items + 1;
    for (unsigned i = 0; i < admitted; ++i) {
      const item_facts& item = listed[i];
      culprit = possible() ? i : culprit;
      groups[i] = admit(item, item.contexts == plans_filter ? contexts : item.contexts);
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

  /// Cycles, wherever any of the plan's events is counted.
  [[nodiscard]] constexpr planned_count witness() const {
    unsigned counted = 0;
    for (unsigned i = 0; i < count_; ++i) {
      counted |= contexts_of(*cpu_) & ~unsigned{events[i].excluded};
    }
    for (unsigned i = 0; i < count_; ++i) {
      if (events[i].number() == number_of_event<event::cpu_cycles> &&
          (counted & events[i].excluded) == 0) {
        return events[i];
      }
    }
    return count_of(number_of_event<event::cpu_cycles> | filter_bits(*cpu_, counted));
  }

  [[nodiscard]] constexpr bool has_cycles_event() const {
    return detail::has_cycles_event(*cpu_, *model_);
  }

 private:
  [[nodiscard]] constexpr planned_count count_of(std::uint64_t type) const {
    planned_count one{};
    one.type = type;
    one.excluded = static_cast<std::uint16_t>(contexts_of(*cpu_) & ~counted_contexts(*cpu_, type));
    one.has_erratum = has_erratum(*model_, one.number());
    one.is_listed = is_listed(*model_, one.number());
    one.needs_core = needs_core(*model_, one.number());
    return one;
  }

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

  constexpr void refuse(setup_fault why) {
    setup_cause = setup_cause == setup_fault::none ? why : setup_cause;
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
    refuse(fault_if(item.left.event_counters > ones(cpu_->counters), setup_fault::no_such_counter));
    refuse(filter_fault(*cpu_, contexts));
    free &= ~item.left.bits();
    const std::uint64_t filter = filter_bits(*cpu_, contexts);
    std::uint64_t group = 0;
    for (unsigned i = 0; item.valid && i < item.terms; ++i) {
      const event_choice& what = item.events[i];
      const bool is_cycles =
          what.number == number_of_event<event::cpu_cycles> && what.qualifiers == 0;
      refuse(is_cycles ? setup_fault::none : event_fault(*cpu_, *model_, what));
      refuse(fault_if(item.wide && !cpu_->has(feature_bit::v3), setup_fault::no_chain));
      refuse_if((what.number == chain_number && cpu_->has(feature_bit::v3)) ||
                    (what.needs & feature_bit::th2) != 0,
                plan_fault::placed_by_hand);
      const std::uint64_t one = find_or_add(what.number | what.qualifiers | filter);
      room.cycles |= is_cycles ? one : 0;
      room.chained |= item.wide && !cpu_->has(feature_bit::p5) ? one : 0;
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
    events[count_] = count_of(type);
    events[count_].event = static_cast<std::uint8_t>(count_);
    buckets_[bucket_of(type)] |= bit_of(count_);
    return bit_of(count_++);
  }

  constexpr void note_revision() {
    for (unsigned i = 0; model_->overcount_fixed_in != 0 && i < count_; ++i) {
      if (is_overcounted(*model_, events[i].number())) {
        events[i].revisions = static_cast<std::uint8_t>(
            revision_flags(revision_, model_->overcount_fixed_in) / early_revision);
      }
    }
  }

  constexpr void measure_room() {
    room.counters = size_of(free & ~cycle_counter_bit);
    room.pairs = size_of(pairs_in(free));
    const bool stranded =
        room.cycles != 0 && (free & cycle_counter_bit) == 0 && !has_cycles_event();
    refuse(fault_if(stranded, setup_fault::cycles_need_cycle_counter));
    room.cycles = (free & cycle_counter_bit) != 0 ? room.cycles : 0;
  }

  constexpr void check_fit(std::uint64_t group) {
    if (!room.holds(group)) {
      refuse_if(room.counters == 0, plan_fault::no_counter_left);
      refuse_if(size_of(group) == 1, plan_fault::no_pair_left);
      refuse_if(true, plan_fault::metric_too_large);
    }
  }

  // Pointers to constants, so that GCC can reuse the answers for one item for the next.
  const profile* cpu_;
  const describe::core_facts* model_;
  std::uint64_t buckets_[bucket_count]{};
  unsigned count_ = 0;
  unsigned revision_ = no_revision;
};

}  // namespace pmu::detail
