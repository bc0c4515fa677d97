// Adds one profile to another, path by path and by name.
#pragma once

#include <cstdint>

#include <pmu/profile/region.hpp>

namespace pmu::detail {

template <unsigned N>
call_path<N>* child_named(const call_path<N>* parent, const char* name) {
  call_path<N>* child = parent != nullptr ? parent->first_child : nullptr;
  while (child != nullptr && !same_name(child->name, name)) {
    child = child->next;
  }
  return child;
}

/// At most how many paths a merge adds below `into`, which is null if it is itself new.
template <unsigned N>
unsigned paths_to_add(const call_path<N>* into, const call_path<N>& from) {
  unsigned count = into == nullptr ? 1 : 0;
  for (const call_path<N>* child = from.first_child; child != nullptr; child = child->next) {
    count += paths_to_add(child_named(into, child->name), *child);
  }
  return count;
}

template <class Visits, unsigned N>
void merge_children(Visits& state, call_path<N>& parent, const call_path<N>& from_parent) {
  for (const call_path<N>* from = from_parent.first_child; from != nullptr; from = from->next) {
    call_path<N>* into = child_named(&parent, from->name);
    into = into != nullptr ? into : state.take_spare(from->name, nullptr, parent);
    const call_tree<N>& theirs = *from->tree;
    visit_sums<N>& sums = into->sums;
    sums.calls += theirs.calls(*from);
    sums.has_other_callers |= from->sums.has_other_callers;
    for (unsigned i = 0; i < N; ++i) {
      const tally total = theirs.read(*from, statistic::total, i);
      sums.total[i] += total.gross + (into->is_task ? 0 : theirs.calls(*from) * state.own_share[i]);
      sums.moved[i] += from->sums.moved[i];
      sums.caveats[i] = static_cast<std::uint16_t>(sums.caveats[i] | total.caveats);
      if (from->sums.width[i] != 0) {
        sums.widen(i, theirs.read(*from, statistic::minimum, i).gross + state.own_share[i]);
        sums.widen(i, theirs.read(*from, statistic::maximum, i).gross + state.own_share[i]);
      }
    }
    merge_children(state, *into, *from);
  }
}

}  // namespace pmu::detail
