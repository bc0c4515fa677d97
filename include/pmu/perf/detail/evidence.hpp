// What shows that a count from perf is of the event that was asked for, and that a zero is true.
//
// Linux opens any event. One that the core lacks may stay at 0, or count as another whose number
// has the same low bits. And firmware may stop every event counter without telling the kernel.
#pragma once

#include <algorithm>
#include <bitset>
#include <cstdint>

#include <pmu/cpu/detail/names.hpp>
#include <pmu/perf/detail/group.hpp>
#include <pmu/perf/detail/kernel_pmu.hpp>

namespace pmu::detail {

class perf_evidence {
 public:
  explicit perf_evidence(const describe::core_facts& planned_core) : planned_core_{&planned_core} {}

  /// False if the counts need the plan's core, and this is another.
  bool check_core(const kernel_pmu& pmu, const plan_view& counts) {
    const auto any = [&](auto holds) { return std::any_of(counts.begin(), counts.end(), holds); };
    const bool needs_core = any([](const planned_count& one) { return one.needs_core; });
    if (needs_core ||
        any([&](const planned_count& one) { return pmu.lists(one.number()) != answer::yes; })) {
      const answer same = pmu.is_of_model(planned_core_->identity);
      if (same == answer::no && needs_core) {
        return false;
      }
      is_planned_core_ = same == answer::yes;
    }
    if (any([](const planned_count& one) { return one.revision_flags() != 0; })) {
      revision_flags_ = pmu.revision_flags(*planned_core_);
    }
    return true;
  }

  /// Counts, under each of the filters, an event that reading a counter must cause. The PMUv3
  /// driver would give cycles to the cycle counter, and the Cortex-A9 counts no instructions.
  void try_filters(const kernel_pmu& pmu, const plan_view& counts, perf_group& group) {
    const std::uint64_t certain =
        pmu.is_armv7 ? number_of_event<event::cpu_cycles> : number_of_event<event::inst_retired>;
    filter_set tried;
    for (const planned_count& one : counts) {
      if (!tried[filter_of(one)]) {
        tried.set(filter_of(one));
        planned_count trial{};
        trial.type = one.type - one.number() + certain;
        perf_totals totals;
        filter_counts_[filter_of(one)] = group.open(pmu, {&trial, 1}, false) == status::ok &&
                                         group.ask_kernel(totals) && totals.counts[0] > 0;
        group.close();
      }
    }
  }

  [[nodiscard]] unsigned caveats_of(const kernel_pmu& pmu, const planned_count& one,
                                    bool has_counted) const {
    const perf_levels levels = levels_of(one.type);
    // A kernel at EL2 leaves EL2 out along with itself, and does not tell a process where it runs.
    const bool may_lack_el2 = levels.hypervisor && !levels.kernel && levels.user;
    const bool could_count = has_counted || filter_counts_[filter_of(one)];
    const unsigned of_event = caveats_of_event(pmu, one.number(), has_counted);
    const bool of_filter = of_event == 0 && (may_lack_el2 || !could_count);
    return of_event | (of_filter ? flag(caveat::unconfirmed) : 0) |
           (one.has_erratum ? flag(caveat::erratum) : 0) |
           revision_caveats(one.revision_flags(), revision_flags_);
  }

 private:
  using filter_set = std::bitset<8>;

  static std::size_t filter_of(const planned_count& one) {
    const perf_levels levels = levels_of(one.type);
    return (levels.user ? 1U : 0U) | (levels.kernel ? 2U : 0U) | (levels.hypervisor ? 4U : 0U);
  }

  [[nodiscard]] unsigned caveats_of_event(const kernel_pmu& pmu, std::uint64_t number,
                                          bool has_counted) const {
    constexpr std::uint64_t armv7_events = generated::constants::largest_event_before_v3;
    if (pmu.is_armv7 && number > armv7_events) {
      return flag(caveat::not_implemented);
    }
    const answer listed = pmu.lists(number);
    const describe::event_facts facts = facts_of_event(number, *planned_core_);
    const bool core_has_it = is_planned_core_ && lists_event(*planned_core_, number, facts.origin);
    // A number without a name promises only to be itself. Armv7's last stands for cycles.
    const bool is_itself =
        facts.name == nullptr && (pmu.is_armv7 ? number < armv7_events : number <= narrow_events);
    // An old kernel does not list the events that it has no name for.
    if (listed == answer::yes ||
        (has_counted && (core_has_it || is_itself || pmu.means_the_same_everywhere(number)))) {
      return 0;
    }
    if (listed == answer::no) {
      return flag(caveat::not_implemented);
    }
    return core_has_it && !planned_core_->doubts_event(number) ? 0 : flag(caveat::unconfirmed);
  }

  const describe::core_facts* planned_core_;
  bool is_planned_core_ = false;
  unsigned revision_flags_ = either_revision;
  filter_set filter_counts_;
};

}  // namespace pmu::detail
