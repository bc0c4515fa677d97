// A plan that is laid out at run time, by the rules that the compiler applies to any other.
#pragma once

#include <cstddef>
#include <cstdint>
#include <type_traits>

#include <pmu/plan/detail/label.hpp>
#include <pmu/plan/plan.hpp>
#include <pmu/plan_text/detail/parse_item.hpp>

namespace pmu {
namespace detail {

template <class Core, unsigned Contexts, class Left, unsigned Room>
class parsed_plan;

/// A plan's items, which grow to `item_facts` only one at a time, to spare the stack.
template <class Core, class Left, unsigned Room>
struct named_items {
  named_item at[Room > 0 ? Room : 1]{};
  unsigned size = 0;

  constexpr item_facts operator[](unsigned i) const {
    return i < size ? at[i].template facts<Core>() : facts_of_item<Left>;
  }
};

template <unsigned Items>
constexpr status status_of(const demand<Items>& wanted) {
  switch (wanted.setup_cause) {
    case setup_fault::none: break;
    case setup_fault::only_absent_contexts: return status::counts_nowhere;
    case setup_fault::no_filter:
    case setup_fault::secure_el1_with_el3: return status::filter_not_expressible;
    default: return status::event_not_implemented;
  }
  switch (wanted.cause) {
    case plan_fault::none: return status::ok;
    case plan_fault::empty: return status::empty_plan;
    case plan_fault::too_many_events: return status::list_too_long;
    case plan_fault::placed_by_hand: return status::chain_in_plan;
    case plan_fault::top_down_unknown: return status::unknown_name;
    case plan_fault::only_stall_shares:
    case plan_fault::only_stalled_cycles:
    case plan_fault::no_stall_metrics: return status::event_not_implemented;
    default: return status::needs_more_counters;
  }
}

constexpr count_table<1> table_with(std::uint64_t filter) {
  count_table<1> table{};
  table.at[0].type = filter;
  return table;
}

/// Answers what `layout_of` answers, mostly from the plan's value.
template <class Core, unsigned Contexts, class Left, unsigned Room>
struct parsed_layout {
  using plan = parsed_plan<Core, Contexts, Left, Room>;
  using core_type = Core;
  static constexpr profile cpu = profile_of<Core>;
  static constexpr unsigned items = Room + 1;
  static constexpr unsigned listed_counts = 2 * Room;
  static constexpr unsigned count_total = listed_counts + (Room / 2) + 1;  ///< With witnesses.

  // What the compiler knows, and so can check: the counters to leave, and the plan's filter.
  static constexpr item_facts listed[] = {facts_of_item<Left>};
  static constexpr count_table<1> counts = table_with(filter_bits(cpu, Contexts));
  static constexpr unsigned passes = 1;

  static constexpr setup_fault setup_cause =
      demand<1>(cpu, model_of<Core>::facts, Contexts, listed).setup_cause;
  static constexpr plan_fault size_cause =
      Room > most_items ? plan_fault::too_many_items : plan_fault::none;
  static constexpr plan_fault cause = listed[0].valid ? size_cause : plan_fault::not_an_item;
  using Refusal = either<setup_refusal<setup_cause>, plan_refusal<cause>>;

  struct key_check {
    plan_fault cause;
  };
  template <class Key>
  static constexpr key_check found{
      is_run_time_key<Key> || (facts_of_item<Key>.valid && facts_of_item<Key>.terms > 0)
          ? facts_of_item<on_core<Core, Key>>.cause
          : plan_fault::not_in_plan};

  static constexpr plan_view view(const plan& one) {
    const auto& planned = one.planned_;
    return {planned.counts, planned.count_total, planned.passes, planned.left, one.outcome_};
  }

  template <class Key>
  static constexpr found_counts find(const plan& one, [[maybe_unused]] Key key) {
    if constexpr (std::is_integral_v<Key>) {
      const auto position = static_cast<std::uint64_t>(key);
      return find_item(one, position < one.size() ? one.items_.at[position] : named_item{});
    } else if constexpr (is_run_time_key<Key>) {
      word_reader words{key};
      const named_item item = parse_item(cpu, model_of<Core>::facts, words.next());
      return find_item(one, words.next().empty() ? item : named_item{});
    } else {
      return look_up(cpu, Contexts, one.items_, one.planned_, facts_of_item<on_core<Core, Key>>);
    }
  }

  static label label_of(const plan& one, unsigned position) {
    const named_item& item = one.items_.at[position];
    const unsigned contexts = item.contexts == plans_filter ? 0 : item.contexts & contexts_of(cpu);
    if (item.metric != no_metric) {
      return {named_metrics[item.metric].name, 0, contexts, true};
    }
    const describe::event_facts known = facts_of_event(item.event.number, model_of<Core>::facts);
    return {known.name, known.origin == no_origin ? item.event.number : 0, contexts, false};
  }

 private:
  static constexpr found_counts find_item(const plan& one, const named_item& item) {
    return look_up(cpu, Contexts, one.items_, one.planned_, item.facts<Core>());
  }
};

/// It holds all that it needs, so the text may go.
template <class Core, unsigned Contexts, class Left, unsigned Room>
class parsed_plan {
 public:
  using Layout = parsed_layout<Core, Contexts, Left, Room>;
  using results = pmu::results<parsed_plan>;

  constexpr parsed_plan() = default;

  constexpr explicit parsed_plan(const char* text) : outcome_{status::ok} {
    word_reader words{text};
    for (substring next = words.next(); !next.empty(); next = words.next()) {
      const named_item item = parse_item(Layout::cpu, model_of<Core>::facts, next);
      if (item.cause != status::ok || items_.size == Room) {
        refuse(item.cause != status::ok ? item.cause : status::list_too_long, text, items_.size);
        return;
      }
      items_.at[items_.size++] = item;
    }
    lay_out(text);
  }

  /// Why the text was refused. `measure` then counts nothing, and has the same outcome.
  [[nodiscard]] constexpr status outcome() const { return outcome_; }

  /// The word that was refused, or "". A very long one is cut, and ends in "...".
  [[nodiscard]] constexpr const char* refused_word() const { return refused_; }

  /// How many events and metrics it lists.
  [[nodiscard]] constexpr unsigned size() const { return items_.size; }

  /// How many times the work runs.
  [[nodiscard]] constexpr unsigned passes() const { return planned_.passes; }

 private:
  friend Layout;

  using plan_schedule = schedule<Layout::items, Layout::count_total>;

  static constexpr std::ptrdiff_t longest_word = 47;

  constexpr void lay_out(const char* text) {
    const demand<Layout::items> wanted{Layout::cpu, model_of<Core>::facts, Contexts, items_};
    if (!wanted.possible()) {
      refuse(status_of(wanted), text, wanted.culprit);
      return;
    }
    packing<Layout::items> packed = wanted.to_pack();
    while (!packed.done) {
      packed.step();
    }
    if (packed.count_total() > Layout::listed_counts) {
      refuse(status::list_too_long, text, items_.size - 1);
      return;
    }
    planned_ = plan_schedule{wanted, packed};
  }

  constexpr void refuse(status cause, const char* text, unsigned position) {
    outcome_ = cause;
    items_.size = 0;
    word_reader words{text};
    for (; position > 0; --position) {
      words.next();
    }
    const substring culprit = words.next();
    const std::ptrdiff_t length = culprit.last - culprit.first;
    for (std::ptrdiff_t i = 0; i < length && i < longest_word; ++i) {
      refused_[i] = length > longest_word && i >= longest_word - 3 ? '.' : culprit.first[i];
    }
  }

  named_items<Core, Left, Room> items_{};
  plan_schedule planned_{};
  status outcome_ = status::empty_plan;
  char refused_[longest_word + 1]{};
};

template <class Core, unsigned Contexts, class Left, unsigned Room, class Visit>
void for_each_label(const parsed_plan<Core, Contexts, Left, Room>& planned, Visit visit) {
  for (unsigned i = 0; i < planned.size(); ++i) {
    visit(parsed_layout<Core, Contexts, Left, Room>::label_of(planned, i), i);
  }
}

struct no_counters {};

template <>
inline constexpr item_facts facts_of_item<left_counters<no_counters>>{true};

template <class Left, unsigned Number>
struct left_and_revision {};

template <class Left, unsigned Number>
inline constexpr item_facts facts_of_item<left_and_revision<Left, Number>>{
    facts_of_item<Left>.valid, {}, 0, 0, 0, plans_filter, false, facts_of_item<Left>.left, Number};

template <class Core, class Filter, class Left, unsigned Room>
constexpr auto checked_parse(const char* text) {
  using parsed = parsed_plan<Core, contexts_in<Filter>, Left, Room>;
  require<typename parsed::Layout::Refusal>();
  return parsed{text};
}

}  // namespace detail

/// A plan from a list such as "cycles,l1d_cache_refill:u,ipc", of at most `Room` words. `where` is
/// the filter of those without a modifier, and the last argument may be `leaving(counters)`.
template <unsigned Room = 16, class Core, class Filter, class Counters = detail::no_counters,
          std::enable_if_t<detail::is_core<Core>, int> = 0>
[[nodiscard]] constexpr auto parse_plan(Core, Filter /*where*/, const char* text,
                                        detail::left_counters<Counters> = {}) {
  return detail::checked_parse<Core, Filter, detail::left_counters<Counters>, Room>(text);
}

/// The same, with the core's `revision`.
template <unsigned Room = 16, class Core, class Filter, unsigned Number,
          class Counters = detail::no_counters, std::enable_if_t<detail::is_core<Core>, int> = 0>
[[nodiscard]] constexpr auto parse_plan(Core, Filter /*where*/, const char* text,
                                        detail::stated_revision<Number>,
                                        detail::left_counters<Counters> = {}) {
  using stated = detail::left_and_revision<detail::left_counters<Counters>, Number>;
  return detail::checked_parse<Core, Filter, stated, Room>(text);
}

}  // namespace pmu
