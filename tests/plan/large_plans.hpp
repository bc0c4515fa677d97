// Plans of many metrics, whose events are drawn from 64 as if at random.
#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>

#include <pmu/measure.hpp>

namespace large_plans {

/// An odd stride keeps the events of one metric apart.
constexpr std::uint64_t event_number(std::size_t item, std::size_t term) {
  const std::uint64_t mixed = (item + 1) * 0x9E37'79B9'7F4A'7C15;
  return 0x100 + (((mixed >> 40) + (term * ((mixed >> 20) | 1))) % 64);
}

template <std::size_t Item, std::size_t First, std::size_t... Term>
constexpr auto side(std::index_sequence<Term...>) {
  return pmu::sum(pmu::raw_event(pmu::constant<event_number(Item, First + Term)>)...);
}

template <std::size_t Above, std::size_t Below, class Core, std::size_t... Item>
constexpr auto of(Core core, std::index_sequence<Item...>) {
  return pmu::plan(core, pmu::everywhere,
                   pmu::ratio("m", side<Item, 0>(std::make_index_sequence<Above>{}),
                              side<Item, Above>(std::make_index_sequence<Below>{}))...);
}

}  // namespace large_plans
