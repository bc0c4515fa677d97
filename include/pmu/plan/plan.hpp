// A plan: what to count, laid out on counters and passes by the compiler.
#pragma once

#include <boost/hana/basic_tuple.hpp>
#include <cstdint>
#include <type_traits>

#include <pmu/plan/detail/lookup.hpp>
#include <pmu/plan/detail/schedule.hpp>
#include <pmu/plan/items.hpp>

namespace pmu {

template <class Plan>
class results;

template <class Core, class Bus>
class unit;

namespace detail {

/// Compilers limit the steps of one constant expression, so each stage of planning is its own.
/// Each is written with `=`, since GCC would run a constructor in braces twice.
template <class Core, unsigned Contexts, class... Items>
struct request_of {
  static constexpr unsigned items = sizeof...(Items) + 1;
  static constexpr item_facts listed[items] = {facts_of_item<on_core<Core, Items>>...,
                                               item_facts{true}};
  static constexpr demand<items> wanted =
      demand<items>(profile_of<Core>, model_of<Core>::facts, Contexts, listed);
  static constexpr packing<items> start = wanted.to_pack();
};

template <class Core, unsigned Contexts, class... Items>
struct layout_of : request_of<Core, Contexts, Items...> {
  using request = request_of<Core, Contexts, Items...>;
  using request::items;
  using request::listed;
  using request::wanted;

  using core_type = Core;
  static constexpr profile cpu = profile_of<Core>;
  static constexpr schedule<items> planned = schedule<items>(wanted, finished_packing<request>());
  static constexpr unsigned passes = planned.passes;
  static constexpr unsigned count_total = planned.count_total;
  static constexpr count_table<count_total> counts = table_of<count_total>(planned);
  static constexpr std::uint64_t chain_type = chain_number | filter_bits(cpu, context::all);

  using Refusal = either<setup_refusal<wanted.setup_cause>, plan_refusal<wanted.cause>>;

  template <class Key>
  static constexpr found_counts found =
      look_up(cpu, Contexts, listed, planned, facts_of_item<on_core<Core, Key>>);

  static constexpr plan_view whole{counts.at, count_total, passes, planned.left};

  // What code for any kind of plan asks. Only a plan from text needs its value.
  template <class Plan>
  static constexpr const plan_view& view(const Plan&) {
    return whole;
  }
  template <class Plan, class Key>
  static constexpr const found_counts& find(const Plan&, Key) {
    return found<Key>;
  }

  static constexpr std::uint64_t programmed(unsigned pass, unsigned slot) {
    for (const planned_count& one : whole.pass(pass).as_listed()) {
      if ((one.counters() & bit_of(slot)) != 0) {
        return one.slot == slot ? one.type_on(slot) : chain_type;
      }
    }
    return 0;
  }
};

template <class Core, unsigned Contexts, class... Items>
struct plan_t {
  using Layout = layout_of<Core, Contexts, Items...>;
  using results = pmu::results<plan_t>;

  /// How many times the work runs.
  static constexpr unsigned passes = Layout::passes;

  /// What a pass writes to these registers for the plan's items; 0 for a counter without one.
  static constexpr std::uint64_t pmcntenset(unsigned pass) {
    return Layout::whole.pass(pass).counters();
  }
  static constexpr std::uint64_t pmccfiltr(unsigned pass) {
    return Layout::programmed(pass, cycle_slot);
  }
  static constexpr std::uint64_t pmevtyper(unsigned pass, unsigned index) {
    return index < cycle_slot ? Layout::programmed(pass, index) : 0;
  }

  template <class Key>
  static constexpr unsigned pass_of(Key) {
    require<plan_refusal<Layout::template found<Key>.cause>>();
    return Layout::template found<Key>.pass;
  }

  boost::hana::basic_tuple<Items...> items;  ///< As listed, since a metric carries its name.
};

/// A plan from text knows its passes, and so its registers, only at run time.
template <class Plan>
inline constexpr bool is_from_text = std::is_member_function_pointer_v<decltype(&Plan::passes)>;

template <class T>
inline constexpr bool is_core = false;
template <unsigned Model, std::uint64_t Features, unsigned Counters>
inline constexpr bool is_core<core<Model, Features, Counters>> = true;

template <class Core, class Filter, class... Items>
constexpr auto unchecked_plan(Core, Filter, Items... items) {
  return plan_t<Core, contexts_in<Filter>, Items...>{boost::hana::basic_tuple<Items...>{items...}};
}

/// What a plan without its core probably meant, so that its uses add no errors.
template <class Core, class Bus, class Filter, class... Items>
constexpr auto likely_plan(const unit<Core, Bus>&, Filter where, Items... items) {
  return unchecked_plan(Core{}, where, items...);
}

template <class First, class... Items>
constexpr auto likely_plan(const First& first, Items... items) {
  if constexpr (names_contexts<First>) {
    return unchecked_plan(cortex_a53, first, items...);
  } else {
    return unchecked_plan(cortex_a53, everywhere, first, items...);
  }
}

template <class T>
inline constexpr plan_fault missing_core = plan_fault::no_core;

}  // namespace detail

/// `items` are events, metrics, `only_in` and `wide` of those, `leaving` and `revision`.
template <class Core, class Filter, class... Items,
          std::enable_if_t<detail::is_core<Core>, int> = 0>
constexpr auto plan(Core cpu, Filter where, Items... items) {
  using layout = detail::layout_of<Core, detail::contexts_in<Filter>, Items...>;
  detail::require<typename layout::Refusal>();
  return detail::unchecked_plan(cpu, where, items...);
}

template <class First, class... Rest,
          std::enable_if_t<!detail::is_core<First> || sizeof...(Rest) == 0, int> = 0>
constexpr auto plan(First first, Rest... rest) {
  detail::require<detail::plan_refusal<detail::missing_core<First>>>();
  return detail::likely_plan(first, rest...);
}

}  // namespace pmu
