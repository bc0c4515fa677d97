// Applies steps among which some need an ISB or may time out.
#pragma once

#include <cstddef>
#include <utility>

#include <pmu/setup/step.hpp>

namespace pmu::detail {

template <std::size_t Count>
struct isb_places {
  bool after[Count];
};

/// Puts each ISB off for as long as the steps allow, so that a run of writes shares one.
template <std::size_t Count>
constexpr isb_places<Count> place_isbs(const ordering (&steps)[Count]) {
  isb_places<Count> places{};
  bool owed = false;
  for (std::size_t at = 0; at < Count; ++at) {
    const ordering next = at + 1 < Count ? steps[at + 1] : ordering_of(describe::isb::none);
    owed = steps[at].owes || (owed && !steps[at].pays);
    places.after[at] = owed && !next.pays && (steps[at].urgent || next.relies);
    owed = owed && !places.after[at];
  }
  return places;
}

/// `mapping` is one object, or none where the peripherals stay in place.
template <class Step, bool Isb, class... Mapping>
PMU_INLINE bool apply_step(Mapping&... mapping) {
  using facts = step_facts<Step>;
  if constexpr (facts::waits) {
    return facts::apply(mapping...) == status::ok;
  } else {
    facts::apply(mapping...);
    if constexpr (Isb) {
      facts::reach(mapping...).synchronize();
    }
    return true;
  }
}

template <class Indexes, class... Steps>
struct sequence;

template <std::size_t... Index, class... Steps>
struct sequence<std::index_sequence<Index...>, Steps...> {
  static constexpr auto isbs = place_isbs<sizeof...(Steps)>({step_facts<Steps>::order...});

  template <class... Mapping>
  PMU_INLINE static auto apply(Mapping&... mapping) {
    if constexpr ((step_facts<Steps>::waits || ...)) {
      return (apply_step<Steps, isbs.after[Index]>(mapping...) && ...) ? status::ok
                                                                       : status::timed_out;
    } else {
      (apply_step<Steps, isbs.after[Index]>(mapping...), ...);
    }
  }
};

}  // namespace pmu::detail
