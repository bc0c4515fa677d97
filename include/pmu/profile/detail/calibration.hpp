// Finds what each way of visiting a region costs, by visiting an empty one inside another.
#pragma once

#include <cstdint>

#include <pmu/profile/detail/visits.hpp>
#include <pmu/measure/window.hpp>

namespace pmu::detail {

/// Open until its end. It has no member that the short way would have to initialize.
template <class Visits>
class open_visit {
 public:
  PMU_INLINE open_visit(Visits& given_state, region_state<Visits::counts>& given_region) {
    Visits::enter(frame_, given_state, given_region);
  }
  PMU_INLINE ~open_visit() { Visits::leave(frame_); }

  open_visit(const open_visit&) = delete;
  open_visit& operator=(const open_visit&) = delete;

 private:
  mutable typename Visits::frame frame_;
};

// These are static for the same reason as `window`.

template <class Visits, unsigned N>
[[gnu::noinline]] static void visit_nested(Visits& state, region_state<N>& outer,
                                           region_state<N>& inner) {
#ifdef __OPTIMIZE__
  // With the frames' addresses ready, no caller's visit can take fewer instructions than this one.
  typename Visits::frame frames[2];
  auto* const first = pin(&frames[0]);
  auto* const second = pin(&frames[1]);
  Visits::enter(*first, state, outer);
  Visits::enter(*second, state, inner);
  Visits::leave(*second);
  Visits::leave(*first);
#else
  const open_visit<Visits> first{state, outer};
  const open_visit<Visits> second{state, inner};
#endif
}

enum class way { short_both, long_entry, long_exit, frame };

template <unsigned N>
struct nested_costs {
  per_count<N> inner;
  per_count<N> outer;
};

/// The first round makes the paths and warms the caches. Of the others, the least is kept.
template <class Visits, unsigned N = Visits::counts>
static nested_costs<N> try_way(Visits& state, way taken) {
  constexpr unsigned rounds = 5;
  task_state<N> task{nullptr};
  region_state<N> outer{nullptr};
  region_state<N> inner{nullptr};
  task_state<N>* const running = state.switched_to;
  const per_count<N> clock = state.latest;
  const bool allowed = state.allows_short_way;
  state.with_clock_stopped([&] {
    state.switched_to = &task;
    state.allows_short_way = allowed && taken != way::frame;
  });
  nested_costs<N> least{};
  for (unsigned round = 0; round < rounds; ++round) {
    outer.first.sums = inner.first.sums = {};
    for (unsigned i = 0; i < N; ++i) {
      outer.first.sums.width[i] = ~std::uint64_t{0};
      inner.first.sums.width[i] = taken == way::long_exit ? 0 : ~std::uint64_t{0};
    }
    inner.recent_caller = taken == way::long_entry ? &inner.first : inner.recent_caller;
    visit_nested(state, outer, inner);
    for (unsigned i = 0; i < N; ++i) {
      const auto keep = [&](std::uint64_t& kept, std::uint64_t found) {
        kept = round <= 1 || found < kept ? found : kept;
      };
      keep(least.inner[i], inner.first.sums.total[i]);
      keep(least.outer[i], outer.first.sums.total[i]);
    }
  }
  state.with_clock_stopped([&] {
    state.switched_to = running;
    state.allows_short_way = allowed;
    state.latest = clock;
  });
  return least;
}

template <class Visits, unsigned N = Visits::counts>
static void calibrate_visits(Visits& state) {
  state.visit_cost = {};
  state.long_way = {};
  const nested_costs<N> usual = try_way(state, way::short_both);
  const nested_costs<N> entry = try_way(state, way::long_entry);
  const nested_costs<N> exit = try_way(state, way::long_exit);
  const nested_costs<N> frame = try_way(state, way::frame);
  for (unsigned i = 0; i < N; ++i) {
    long_way_costs<N>& extra = state.long_way;
    state.own_share[i] = usual.inner[i];
    state.visit_cost[i] = usual.outer[i] - usual.inner[i];
    extra.entry_tail[i] = entry.inner[i] - usual.inner[i];
    extra.entry_head[i] = entry.outer[i] - usual.outer[i] - extra.entry_tail[i];
    extra.exit_tail[i] = exit.outer[i] - usual.inner[i];
    extra.frame_exit_head[i] = frame.inner[i] - entry.inner[i];
    extra.frame_exit_tail[i] = frame.outer[i] - frame.inner[i] - extra.entry_head[i] -
                               extra.entry_tail[i] - extra.frame_exit_head[i];
  }
}

}  // namespace pmu::detail
