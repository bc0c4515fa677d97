// A plan: what to count, laid out on counters and passes by the compiler.
#pragma once

#include <boost/hana/basic_tuple.hpp>
#include <cstdint>

#include <pmu/measure/detail/lookup.hpp>
#include <pmu/measure/detail/schedule.hpp>
#include <pmu/measure/items.hpp>

namespace pmu {

template <class Plan>
class results;

namespace detail {

template <class Core, unsigned Contexts, class... Items>
struct layout_of {
  using core_type = Core;
  static constexpr profile cpu = profile_of<Core>;
  static constexpr unsigned items = sizeof...(Items) + 1;
  static constexpr wish wishes[items] = {wish_of<Items>..., wish{true}};
  static constexpr schedule<items> planned{cpu, Contexts, wishes};
  static constexpr unsigned passes = planned.passes;
  static constexpr unsigned cell_count = planned.cell_count;
  static constexpr cell_table<cell_count> cells = table_of<cell_count>(planned);
  static constexpr std::uint64_t chain_type = chain_number | filter_bits(cpu, context::all);

  using Refusal = either<setup_refusal<planned.setup_cause>, plan_refusal<planned.cause>>;

  template <class Key>
  static constexpr found_cells found = look_up(cpu, Contexts, wishes, planned, wish_of<Key>);

  static constexpr cell_span cells_of(unsigned pass) {
    cell_span span{cells.at, 0};
    for (unsigned i = 0; i < cell_count; ++i) {
      span.first += cells.at[i].pass < pass ? 1 : 0;
      span.count += cells.at[i].pass == pass ? 1U : 0U;
    }
    return span;
  }

  static constexpr std::uint64_t programmed(unsigned pass, unsigned slot) {
    for (const cell& one : cells_of(pass)) {
      if ((one.counters() & bit_of(slot)) != 0) {
        return one.slot == slot ? one.programmed() : chain_type;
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

  /// What a pass writes to these registers; 0 for a counter that it does not use.
  static constexpr std::uint64_t pmcntenset(unsigned pass) {
    return Layout::cells_of(pass).counters();
  }
  static constexpr std::uint64_t pmccfiltr(unsigned pass) {
    return Layout::programmed(pass, cycle_slot);
  }
  static constexpr std::uint64_t pmevtyper(unsigned pass, unsigned index) {
    return index < cycle_slot ? Layout::programmed(pass, index) : 0;
  }

  template <class Key>
  static constexpr unsigned pass_of(Key) {
    static_cast<void>(accepted<plan_refusal<Layout::template found<Key>.cause>>);
    return Layout::template found<Key>.pass;
  }

  boost::hana::basic_tuple<Items...> items;  ///< As listed, since a metric carries its name.
};

}  // namespace detail

/// `items` are events, metrics, `only_in` and `wide` of those, and `leaving`.
template <class Core, class Filter, class... Items>
constexpr auto plan(Core, Filter, Items... items) {
  using result = detail::plan_t<Core, detail::contexts_in<Filter>, Items...>;
  static_cast<void>(detail::accepted<typename result::Layout::Refusal>);
  return result{boost::hana::basic_tuple<Items...>{items...}};
}

}  // namespace pmu
