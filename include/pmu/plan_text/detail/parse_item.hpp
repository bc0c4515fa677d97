// From a word such as "l1d_cache_refill:u" to the item of a plan that it names.
#pragma once

#include <cstdint>

#include <pmu/base/status.hpp>
#include <pmu/cpu/detail/names.hpp>
#include <pmu/cpu/encode.hpp>
#include <pmu/plan/metrics.hpp>
#include <pmu/plan/top_down.hpp>
#include <pmu/plan_text/detail/perf_words.hpp>
#include <pmu/plan_text/detail/words.hpp>

namespace pmu::detail {

/// A fraction of the size of its `item_facts`, since a program holds all of them.
struct named_metric {
  const char* name;
  named_event events[2 * most_terms]{};
  unsigned numerator_terms;
  unsigned terms;
  unsigned decimals;

  template <class Metric>
  constexpr named_metric(Metric metric)
      : name{name_of(metric)},
        numerator_terms{facts_of_item<Metric>.numerator_terms},
        terms{facts_of_item<Metric>.terms},
        decimals{facts_of_item<Metric>.decimals} {
    for (unsigned i = 0; i < terms; ++i) {
      const event_choice& one = facts_of_item<Metric>.events[i];
      events[i] = {static_cast<unsigned>(one.number), one.origin};
    }
  }
};

inline constexpr named_metric named_metrics[] = {
#define PMU_DETAIL_NAME(name, ...) metric::name,
    PMU_DETAIL_RATIOS(PMU_DETAIL_NAME)
#undef PMU_DETAIL_NAME
    // These stay last, in the order of `slot_use`.
    metric::frontend_bound,
    metric::backend_bound,
    metric::retiring,
    metric::bad_speculation,
};

inline constexpr unsigned no_metric = sizeof(named_metrics) / sizeof(named_metric);

inline constexpr unsigned first_top_down = no_metric - 4;

template <class Core, slot_use Use>
constexpr const item_facts& share_facts() {
  return facts_of_item<on_core<Core, top_down_item<Use>>>;
}

template <class Core>
constexpr const item_facts& top_down_facts_on([[maybe_unused]] slot_use use) {
  if constexpr (top_down_fault<Core>() == plan_fault::none) {
    switch (use) {
      case slot_use::frontend_bound: return share_facts<Core, slot_use::frontend_bound>();
      case slot_use::backend_bound: return share_facts<Core, slot_use::backend_bound>();
      case slot_use::retiring: return share_facts<Core, slot_use::retiring>();
      case slot_use::bad_speculation: break;
    }
  }
  // A core that refuses one share refuses all four alike.
  return share_facts<Core, slot_use::bad_speculation>();
}

/// A metric, or else an event.
struct named_item {
  unsigned metric = no_metric;  ///< Its row in `named_metrics`.
  named_event event{};
  unsigned contexts = plans_filter;
  status cause = status::unknown_name;

  template <class Core>
  [[nodiscard]] constexpr item_facts facts() const {
    item_facts all = facts_on_any_core();  // The only one, to spare the stack.
    if (metric >= first_top_down && metric != no_metric) {
      all = top_down_facts_on<Core>(static_cast<slot_use>(metric - first_top_down));
      all.valid = cause == status::ok;
      all.contexts = contexts;
    }
    return all;
  }

  [[nodiscard]] constexpr item_facts facts_on_any_core() const {
    item_facts all{cause == status::ok, {event.choice()}, 1, 1, 0, contexts};
    if (metric != no_metric) {
      const named_metric& known = named_metrics[metric];
      all.numerator_terms = known.numerator_terms;
      all.terms = known.terms;
      all.decimals = known.decimals;
      for (unsigned i = 0; i < known.terms; ++i) {
        all.events[i] = known.events[i].choice();
      }
    }
    return all;
  }
};

constexpr named_item item_of(named_event what) {
  return {no_metric, what, plans_filter, status::ok};
}

constexpr bool has_digit(substring text) {
  bool found = false;
  for (const char c : text) {
    found = found || (c >= '0' && c <= '9');
  }
  return found;
}

constexpr bool has_named_event(const profile& cpu, const describe::core_facts& model,
                               unsigned number) {
  const describe::event_facts known = facts_of_event(number, model);
  return known.name != nullptr &&
         event_fault(cpu, model, named_event{number, known.origin}.choice()) == setup_fault::none;
}

constexpr named_item item_called(const profile& cpu, const describe::core_facts& model,
                                 substring name) {
  for (const describe::event_facts& own : model.own_events) {
    if (spells(name, own.name)) {
      return item_of({own.number, own.origin});
    }
  }
  for (const generated::event_facts& one : generated::events<>) {
    if (spells(name, one.name)) {
      return item_of({one.number, one.cores});
    }
  }
  for (unsigned i = 0; i < no_metric; ++i) {
    if (spells(name, named_metrics[i].name)) {
      return {i, {}, plans_filter, status::ok};
    }
  }
  const found_event aliased = aliased_event(cpu, model, name);
  if (aliased.exists) {
    return item_of(aliased.event);
  }
  // "read" and "ref" spell numbers too, so letters alone must give an event that the core has.
  const found_event raw = raw_event_called(name);
  const bool is_meant = has_digit(name) || has_named_event(cpu, model, raw.event.number);
  return raw.exists && is_meant ? item_of(raw.event) : named_item{};
}

/// Whether the core can count the item is for the plan's rules to say.
constexpr named_item parse_item(const profile& cpu, const describe::core_facts& model,
                                substring text) {
  const char* colon = text.first;
  while (colon != text.last && *colon != ':') {
    ++colon;
  }
  named_item item = item_called(cpu, model, {text.first, colon});
  if (item.cause != status::ok || text.last - colon < 2) {
    return item;
  }
  perf_levels levels{};
  for (const char c : substring{colon + 1, text.last}) {
    item.cause = add_modifier(levels, c) ? item.cause : status::unknown_modifier;
  }
  item.contexts = levels.contexts();
  return item;
}

}  // namespace pmu::detail
