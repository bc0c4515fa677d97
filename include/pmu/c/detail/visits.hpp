// A visit from C: the engine's own, in a wrapper of constant length whose cost is calibrated.
#pragma once

#include <cstddef>
#include <cstdint>
#include <type_traits>

#include <pmu/c/types.h>
#include <pmu/profile/profiler.hpp>

extern "C" void PMU_DETAIL_SIZED(enter)(pmu_visit*, pmu_region*);
extern "C" void pmu_detail_leave(pmu_visit*);

namespace pmu::detail {

template <auto& Profile>
struct c_visits {
  using tree = std::remove_reference_t<decltype(private_access::state(Profile))>;
  using path = typename tree::path;
  using frame = typename tree::frame;
  using plan_type = std::decay_t<decltype(Profile.plan())>;
  static constexpr unsigned counts = plan_type::Layout::count_total;

  static constexpr bool belongs_to_core = !tree::has_threads;
  static constexpr bool has_room = !belongs_to_core || counts <= PMU_MOST_COUNTS;
  static constexpr bool fits_structures =
      counts > PMU_MOST_COUNTS ||
      (sizeof(path) <= sizeof(pmu_region) && sizeof(frame) <= sizeof(pmu_visit) &&
       offsetof(call_path, name) == offsetof(pmu_region, name) &&
       offsetof(call_path, recent_caller) == offsetof(pmu_region, recent_caller));

  PMU_INLINE static tree& state() { return private_access::state(Profile); }
  PMU_INLINE static path& path_of(pmu_region* region) { return *reinterpret_cast<path*>(region); }
  PMU_INLINE static frame& frame_of(pmu_visit* visit) { return *reinterpret_cast<frame*>(visit); }

  /// It takes out the exit's wrapper too, so that the exit needs no mask.
  PMU_INLINE static void enter(pmu_visit* visit, pmu_region* region) {
    tree& all = *pin(&state());
    const auto mask = all.counters.mask_interrupts();
    all.leave_out(extra.around);
    tree::enter(frame_of(visit), all, path_of(region));
    all.leave_out(extra.inside);
    all.counters.restore_interrupts(mask);
  }

  PMU_INLINE static void enter_interrupt(pmu_visit* visit, pmu_region* region) {
    if (PMU_UNLIKELY(!path_of(region).is_handler)) {
      make_handler(state(), path_of(region));
    }
    PMU_DETAIL_SIZED(enter)(visit, region);
  }

  /// The trial is compiled with this file, and fits no caller unless that is optimized.
  PMU_INLINE static void leave(pmu_visit* visit) {
    return is_optimized() ? tree::leave(frame_of(visit)) : leave_uncalibrated(visit);
  }

  static void leave_uncalibrated(pmu_visit* visit) {
    tree::leave(frame_of(visit));
    mark_uncalibrated(frame_of(visit));
  }

  /// The engine's own costs are already taken out, so its trial now finds only the wrappers'.
  static void calibrate(call_tree& any, const trial_paths& paths, const std::uint64_t* share) {
    if (&any != &state()) {
      return;
    }
    const trial_paths trial{paths.task, paths.outer, paths.inner, visit_both<through_c>};
    std::uint64_t* const cost = any.row(call_tree::visit_cost);
    std::uint64_t found[counts];
    for (unsigned i = 0; i < counts; ++i) {
      extra.inside[i] = extra.around[i] = 0;
      found[i] = share[i];
    }
    find_cost(any, trial, call_tree::own_share, found);
    std::uint64_t engines[counts];
    for (unsigned i = 0; i < counts; ++i) {
      extra.inside[i] = found[i];
      found[i] = share[i];
      engines[i] = cost[i];
    }
    find_cost(any, trial, call_tree::visit_cost, found);
    for (unsigned i = 0; i < counts; ++i) {
      extra.around[i] = cost[i];
      cost[i] = engines[i];
    }
  }

 private:
  struct through_c : tree {
    PMU_INLINE static void enter(frame& visit, call_tree&, path& region) {
      PMU_DETAIL_SIZED(enter)
      (reinterpret_cast<pmu_visit*>(&visit), reinterpret_cast<pmu_region*>(&region));
    }
    PMU_INLINE static void leave(frame& visit) {
      pmu_detail_leave(reinterpret_cast<pmu_visit*>(&visit));
    }
  };

  /// What the wrappers add to their own visit, and what more they add to those around it.
  struct shares {
    std::uint64_t inside[counts];
    std::uint64_t around[counts];
  };
  static inline shares extra;
};

}  // namespace pmu::detail
