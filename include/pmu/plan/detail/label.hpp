// What the events and metrics of a plan are called.
#pragma once

#include <boost/hana/basic_tuple.hpp>
#include <cstddef>
#include <cstdint>
#include <utility>

#include <pmu/base/detail/writer.hpp>
#include <pmu/cpu/detail/names.hpp>
#include <pmu/plan/plan.hpp>

namespace pmu::detail {

/// `context_names` in a fifth of the flash, since it has no pointers and no long names.
struct brief_contexts {
  struct {
    std::uint16_t contexts;
    char name[sizeof "NS-EL0"];
  } all[sizeof context_names / sizeof(context_name)]{};

  constexpr brief_contexts() {
    auto* into = all;
    for (const context_name& one : context_names) {
      into->contexts = static_cast<std::uint16_t>(one.contexts);
      for (unsigned i = 0; one.brief[i] != '\0'; ++i) {
        into->name[i] = one.brief[i];
      }
      ++into;
    }
  }
};
inline constexpr brief_contexts brief_context_names;

inline void put_filter(writer& out, unsigned contexts) {
  const char* separator = " in ";
  for (const auto& one : brief_context_names.all) {
    if ((contexts & one.contexts) != 0) {
      out << separator << one.name;
      separator = "+";
    }
  }
}

struct label {
  const char* name;     ///< Null for an event without one.
  std::uint64_t event;  ///< Printed where the name does not say it all.
  unsigned contexts;    ///< Its own filter, or 0.
  bool is_metric;
  /// Null without a filter of its own, so that most programs link no names of contexts.
  void (*put_filter)(writer&, unsigned) = contexts != 0 ? detail::put_filter : nullptr;
  const char* per = nullptr;  ///< What the count was divided by, such as "byte".
};

/// What the work handled.
struct amount {
  std::uint64_t count = 1;
  const char* unit = nullptr;
};

template <class Item>
constexpr const char* metric_name(Item) {
  return nullptr;
}
template <class Numerator, class Denominator, unsigned Decimals>
constexpr const char* metric_name(ratio_item<Numerator, Denominator, Decimals> metric) {
  return name_of(metric);
}
template <class Expression>
constexpr const char* metric_name(formula_item<Expression> metric) {
  return name_of(metric);
}
template <class Item>
constexpr const char* metric_name(wide_item<Item> outer) {
  return metric_name(outer.item);
}
template <class Item, unsigned Contexts>
constexpr const char* metric_name(filtered_item<Item, Contexts> outer) {
  return metric_name(outer.item);
}

template <class Layout, class Item>
label label_for([[maybe_unused]] Item item) {
  constexpr const item_facts& wanted = facts_of_item<Item>;
  constexpr unsigned contexts =
      wanted.contexts == plans_filter ? 0 : wanted.contexts & contexts_of(Layout::cpu);
  if constexpr (wanted.is_metric()) {
    return {metric_name(item), 0, contexts, true};
  } else {
    constexpr event_choice what =
        numbered_for(describe::model<Layout::cpu.model>::facts, wanted.events[0]);
    // At compile time, so that a program holds only the names that it prints.
    constexpr describe::event_facts known =
        facts_of_event(what.number, describe::model<Layout::cpu.model>::facts);
    return {known.name,
            known.origin == no_origin || what.qualifiers != 0 ? what.number | what.qualifiers : 0,
            contexts, false};
  }
}

/// `hana::for_each` would slow every file that includes this.
template <class Items, class Visit, std::size_t... Index>
void for_each_item(const Items& items, Visit visit, std::index_sequence<Index...>) {
  (visit(boost::hana::at_c<Index>(items)), ...);
}

/// Calls `visit(label, key)` for each event and metric. Other kinds of plan overload this.
template <class Core, unsigned Contexts, class... Items, class Visit>
void for_each_label(const plan_t<Core, Contexts, Items...>& planned, Visit visit) {
  const auto labelled = [&](auto item) {
    if constexpr (facts_of_item<decltype(item)>.terms > 0) {
      visit(label_for<layout_of<Core, Contexts, Items...>>(item), item);
    }
  };
  for_each_item(planned.items, labelled, std::index_sequence_for<Items...>{});
}

}  // namespace pmu::detail
