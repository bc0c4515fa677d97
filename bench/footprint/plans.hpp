#pragma once

#include <pmu/measure.hpp>

constexpr auto plan =
    pmu::plan(pmu::cortex_a53, pmu::everywhere, pmu::event::inst_retired, pmu::metric::ipc);

/// It differs in its filter, its events, their number and its first counter.
constexpr auto second_plan =
    pmu::plan(pmu::cortex_a53, pmu::el1, pmu::leaving(pmu::counter<0>), pmu::event::inst_retired,
              pmu::event::exc_taken, pmu::metric::cpi);

template <class Results>
bool counted(const Results& all) {
  return all.outcome() == pmu::status::ok && all[pmu::event::inst_retired].value() > 0;
}
